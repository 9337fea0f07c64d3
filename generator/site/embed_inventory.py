"""Which embeds a site has. Every published embed remains, as its successor or as a notice."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import islice

from syllabridge.site import EmbedRecord, FormerDepartment, FormerEmbeds, FormerJob
from syllabridge.site.context import Site
from syllabridge.site.embed_views import MAX_COURSES
from syllabridge.site.job_page import is_embeddable

MAX_NARROWED_LISTS = 1000  # with an oEmbed URL of their own; each takes two files
MAX_SAMPLED_TITLES = 20  # of a department's courses, in the manifest
MIN_SHARED_TITLES = 0.5  # the share of them that its successor must have


class EmbedInventory:
    """All mappings are keyed by slug. A target of None stands for a notice."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self.jobs = self._list_published_jobs()
        """Each job that has or had its own files."""
        targets: dict[str, int | None] = {slug: job for slug, _, job in site.iterate_moved_jobs()}
        targets |= {site.urls.job_slugs[job]: job for job in range(site.urls.job_page_count)}
        self.job_targets = {slug: targets[slug] for slug, job in self.jobs.items() if job.has_frame}
        """The index of the job that each frame shows."""

        self._titles: dict[str, set[str]] = defaultdict(set)  # of each department's courses
        for course in site.guide.courses:
            for name in course.departments:
                self._titles[site.urls.department_slugs[name]].add(course.title)
        self.departments = dict(site.former_embeds.departments) | {
            slug: FormerDepartment(name, sample_titles(self._titles[slug]))
            for name, slug in site.urls.department_slugs.items()
        }
        self.department_targets = {
            slug: slug if slug in self._titles else self._find_successor(self.departments[slug])
            for slug in sorted(self.departments)
        }
        self.department_aliases: dict[str, list[str]] = {}
        """A department's former slugs."""
        for slug, target in self.department_targets.items():
            if target and target != slug:
                self.department_aliases.setdefault(target, []).append(slug)

        offered = {
            site.urls.job_slugs[job]: job
            for job in range(site.urls.job_page_count)
            if is_embeddable(site, job)
        }
        self.narrowed = self._select_narrowed(offered, site.urls.file_budget.spare_file_count // 2)
        """By job: the departments whose lists have an oEmbed URL."""

    def get_department_name(self, slug: str) -> str:
        department = self.departments.get(self.department_targets.get(slug) or slug)
        return department.name if department else slug

    def describe(self) -> EmbedRecord:
        cards, targets = self._site.cards.jobs, self.department_targets
        moved = {
            f"jobs/{slug}": "" if job is None else cards[job].name
            for slug, job in self.job_targets.items()
            if job is None or cards[job].slug != slug
        }
        moved |= {
            f"departments/{slug}": self.get_department_name(slug) if target else ""
            for slug, target in targets.items()
            if target != slug
        }
        narrowed = [f"{job}/{slug}" for job, slugs in self.narrowed.items() for slug in slugs]
        return EmbedRecord(
            FormerEmbeds(dict(sorted(self.departments.items())), tuple(sorted(narrowed))),
            lists={
                slug: () if job is None else self._list_departments(job)
                for slug, job in self.job_targets.items()
                if self.jobs[slug].was_offered
            },
            moved=moved,
            department_aliases={slug: new for slug, new in targets.items() if new and new != slug},
        )

    def _list_published_jobs(self) -> dict[str, FormerJob]:
        """A job that is gone keeps only the digests of its name and titles."""
        site = self._site
        jobs = {
            slug: replace(job, name="", titles=(), digests=job.list_digests())
            for slug, job in site.former_jobs.items()
        }
        for index, (advice, slug) in enumerate(
            zip(site.guide.jobs, site.urls.job_slugs, strict=True)
        ):
            former, is_offered = jobs.get(slug), is_embeddable(site, index)
            if former or site.urls.has_job_page(index):
                jobs[slug] = FormerJob(
                    advice.job.name,
                    advice.job.titles,
                    has_frame=is_offered or bool(former and former.has_frame),
                    was_offered=is_offered or bool(former and former.was_offered),
                )
        return dict(sorted(jobs.items()))

    def _find_successor(self, department: FormerDepartment) -> str | None:
        """Return the slug of the department that now has most of `department`'s course titles."""
        titles = set(department.course_titles)
        counts = {slug: len(titles & self._titles[slug]) for slug in sorted(self._titles)}
        best = max(counts, key=counts.__getitem__, default=None)
        return best if best and counts[best] > MIN_SHARED_TITLES * len(titles) else None

    def _list_departments(self, job: int) -> tuple[str, ...]:
        """Return the departments of `job`'s embed, by descending number of courses."""
        site = self._site
        counts = Counter(
            site.urls.department_slugs[name]
            for item in site.guide.jobs[job].recommendations[:MAX_COURSES]
            for name in site.guide.courses[item.course].departments
        )
        return tuple(slug for slug, _ in counts.most_common())

    def _select_narrowed(self, offered: dict[str, int], quota: int) -> dict[str, list[str]]:
        """Keep every published list, and add up to `quota`, those of the first jobs first."""
        paths = dict.fromkeys(self._site.former_embeds.narrowed)
        if self._site.base_url:
            candidates = (
                f"{slug}/{department}"
                for slug, job in offered.items()
                for department in self._list_departments(job)
            )
            added = [path for path in islice(candidates, MAX_NARROWED_LISTS) if path not in paths]
            paths |= dict.fromkeys(added[:quota])
        narrowed = defaultdict(list)
        for path in sorted(paths):
            slug, _, department = path.partition("/")
            if slug in self.job_targets:
                narrowed[slug].append(department)
        return narrowed


def sample_titles(titles: set[str]) -> tuple[str, ...]:
    """Return the longest of `titles`, which are the least likely to be in another department."""
    return tuple(sorted(titles, key=lambda title: (-len(title), title))[:MAX_SAMPLED_TITLES])
