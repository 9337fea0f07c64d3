"""Slugs and page URLs. A URL depends only on its own page's name, so it survives a rebuild."""

import base64
import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping

from syllabridge.algorithms.graphs import find_reachable
from syllabridge.records.advice import JobKind
from syllabridge.records.guide import Guide
from syllabridge.records.skills import Origin
from syllabridge.site import FormerEmbeds, FormerJob
from syllabridge.site.file_budget import compute_file_budget

RARE_JOBS_URL = "more/jobs/"  # the page that displays the jobs that have no file
RARE_SKILLS_URL = "more/skills/"  # the same for skills, in a site that reaches `max_files`
MAX_SLUG_LENGTH = 60

_ALPHANUMERIC_WORDS = re.compile(r"[a-z0-9]+( [a-z0-9]+)*")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_SYMBOL_NAMES = str.maketrans({"+": " plus ", "#": " sharp ", "&": " and ", "'": "", "’": ""})


def make_slug(name: str) -> str:
    """Return `name` in lowercase ASCII, with a digest appended if more than case is lost."""
    lowercase = unicodedata.normalize("NFC", name).lower()
    is_short = len(lowercase) <= MAX_SLUG_LENGTH
    is_lossless = is_short and _ALPHANUMERIC_WORDS.fullmatch(lowercase)
    if is_lossless and not _WINDOWS_DEVICE.fullmatch(lowercase):
        return lowercase.replace(" ", "-")
    decomposed = unicodedata.normalize("NFKD", lowercase.translate(_SYMBOL_NAMES))
    ascii_text = decomposed.encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall(r"[a-z0-9]+", ascii_text))[:MAX_SLUG_LENGTH].strip("-")
    # The stem distinguishes most names. Where it may not, a longer digest prevents collisions.
    digest = _hash_text(lowercase, 4 if is_short and stem and lowercase.isascii() else 10)
    return f"{stem}-{digest}" if stem else digest


def assign_slugs(names: Iterable[str]) -> tuple[str, ...]:
    """Return a distinct slug for each name. In a collision, the first in sort order keeps it."""
    names = list(names)
    slugs = [""] * len(names)
    used: set[str] = set()
    for index in sorted(range(len(names)), key=names.__getitem__):
        candidate = make_slug(names[index])
        while candidate in used:
            candidate += "-" + _hash_text(names[index], 4)
        used.add(candidate)
        slugs[index] = candidate
    return tuple(slugs)


def _hash_text(text: str, length: int) -> str:
    return base64.b32encode(hashlib.sha256(text.encode()).digest()[:10]).decode().lower()[:length]


def get_relative_root(url: str) -> str:
    """Return the relative path from the page at `url` to the site root."""
    return "../" * url.count("/") or "./"


def _find_skills_with_pages(guide: Guide, job_count: int) -> set[int]:
    """Return the skills that are taught, assumed or in demand, and all their prerequisites.

    Demand counts only for those of the first `job_count` jobs that the college prepares for,
    unless the skill is one of the college's own.
    """
    jobs = [advice for advice in guide.jobs[:job_count] if advice.readiness.is_route]
    skills = {demand.skill for advice in jobs for demand in advice.demand}
    own = {index for index, skill in enumerate(guide.skills) if skill.origin is Origin.COLLEGE}
    if own:
        skills |= own.intersection(item.skill for advice in guide.jobs for item in advice.demand)
    for syllabus in guide.syllabi:
        skills.update(taught.skill for taught in syllabus.taught)
        skills.update(syllabus.assumed)
    return find_reachable(
        skills, lambda skill: (item.skill for item in guide.concepts[skill].prerequisites)
    )


def _sort_skills_by_use(guide: Guide, skills: set[int], job_count: int) -> list[int]:
    """Sort `skills` by the number of links that course pages and job pages have to them."""
    counts = Counter[int]()
    for syllabus in guide.syllabi:
        counts.update({taught.skill: 3 if taught.main else 1 for taught in syllabus.taught})
    for advice in guide.jobs[:job_count]:
        if advice.readiness.is_route:
            counts.update({subject.skill: 3 for subject in advice.core})
            counts.update(demand.skill for demand in advice.demand if demand.postings)
    return sorted(skills, key=lambda skill: (-counts[skill], guide.skills[skill].name))


class SiteUrls:
    """Slugs and root-relative URLs, with the same indices as the guide's records."""

    def __init__(
        self,
        guide: Guide,
        former_jobs: Mapping[str, FormerJob] = {},
        former_embeds: FormerEmbeds | None = None,
        *,
        has_oembed: bool = False,
    ) -> None:
        self.job_slugs = assign_slugs(advice.job.name for advice in guide.jobs)
        self.course_slugs = assign_slugs(course.key for course in guide.courses)
        self.program_slugs = assign_slugs(program.name for program in guide.programs)
        self.skill_slugs = assign_slugs(skill.name for skill in guide.skills)

        # A guide without any career or specialty has only its titles to list.
        listed_count = sum(advice.job.kind is not JobKind.TITLE for advice in guide.jobs)
        self.job_page_count = min(guide.settings.job_pages, listed_count or len(guide.jobs))
        """The jobs that have their own pages are the first of the guide's."""

        self.jobs = tuple(
            f"jobs/{slug}/" if self.has_job_page(job) else f"{RARE_JOBS_URL}#{slug}"
            for job, slug in enumerate(self.job_slugs)
        )
        self.jobs_by_name = {
            advice.job.name: url for advice, url in zip(guide.jobs, self.jobs, strict=True)
        }
        self.courses = tuple(f"courses/{slug}/" for slug in self.course_slugs)
        self.programs = tuple(f"programs/{slug}/" for slug in self.program_slugs)
        self.departments = _assign_group_urls(
            "departments", (name for course in guide.courses for name in course.departments)
        )
        self.department_slugs = {
            name: url.split("/")[1] for name, url in self.departments.items() if name
        }

        skills_with_pages = _find_skills_with_pages(guide, self.job_page_count)
        self.file_budget = compute_file_budget(
            guide,
            dict(zip(self.job_slugs, guide.jobs[: self.job_page_count], strict=False)),
            self.department_slugs.values(),
            len(skills_with_pages),
            former_jobs,
            former_embeds or FormerEmbeds(),
            has_oembed=has_oembed,
        )
        self.rare_skills = frozenset[int]()
        """The skills whose pages are stored in shards."""
        if (file_count := self.file_budget.skill_file_count) < len(skills_with_pages):
            by_use = _sort_skills_by_use(guide, skills_with_pages, self.job_page_count)
            self.rare_skills = frozenset(by_use[file_count:])
        self.skills = tuple(
            f"{RARE_SKILLS_URL}#{slug}"
            if skill in self.rare_skills
            else f"skills/{slug}/" * (skill in skills_with_pages)
            for skill, slug in enumerate(self.skill_slugs)
        )
        """Empty for a skill that has no page."""

        self.fields = _assign_group_urls(
            "fields", (advice.field for advice in guide.jobs[: self.job_page_count])
        )
        self.topics = _assign_group_urls(
            "topics", (guide.skills[skill].field for skill in skills_with_pages)
        )

    def has_job_page(self, job: int) -> bool:
        """Return whether the job at index `job` has its own HTML file, and so appears in lists."""
        return job < self.job_page_count


def _assign_group_urls(directory: str, names: Iterable[str]) -> dict[str, str]:
    """Map each group name to its list page. The key "" is for items in no group."""
    groups = sorted(set(names) - {""})
    slugs = assign_slugs(groups)
    urls = {name: f"{directory}/{slug}/" for name, slug in zip(groups, slugs, strict=True)}
    return urls | {"": f"{directory}/the--rest/"}
