"""Jobs without their own page: titles, jobs past `job_pages`, and jobs that were removed.

Rare jobs are rendered with job.html and stored in shards, which one viewer page loads on demand.
"""

from dataclasses import dataclass

from syllabridge.site.cards import JobCard, Link
from syllabridge.site.context import REMOVED_JOB_TITLE, Page, Site
from syllabridge.site.job_page import build_job_view
from syllabridge.site.shards import ShardEntry, ShardPage, count_shards, write_shards
from syllabridge.site.urls import RARE_JOBS_URL, get_relative_root, make_slug

RESERVED_FILE_COUNT = 10  # for the sitemap, the manifest and the list of files

_BREADCRUMBS = (Link("Jobs", "jobs/"),)


@dataclass(frozen=True, slots=True)
class Moved:
    """`moved`, in moved.html: a job whose page was removed."""

    name: str  # the successor's, or a neutral title: a removed job's name is not published
    successor: JobCard | None


def get_shard_count(site: Site) -> int:
    return count_shards(len(site.guide.jobs) - site.urls.job_page_count)


def write_job_shards(site: Site, partition: int, partition_count: int) -> None:
    """Write shards that map each current or former job slug to the job's HTML, or to its URL."""
    jobs = site.jobs_by_slug
    shard_indices = range(partition, get_shard_count(site), partition_count)
    write_shards(
        site, RARE_JOBS_URL, shard_indices, jobs, lambda slug: _build_entry(site, slug, jobs[slug])
    )


def _build_entry(site: Site, slug: str, job: int) -> ShardEntry:
    card = site.cards.jobs[job]
    if site.urls.has_job_page(job) or slug != card.slug:
        return card.url

    def build_variables() -> dict[str, object]:
        view, root = build_job_view(site, job), get_relative_root(RARE_JOBS_URL)
        page = Page(RARE_JOBS_URL, card.name, section="jobs", trail=view.trail, listed=False)
        return {"page": page, "job": view, "root": root, "layout": "bare.html"}

    return ShardPage(card.name, "job.html", site.hash_job(job), build_variables)


def write_viewer_page(site: Site) -> None:
    page = Page(RARE_JOBS_URL, "Job", section="jobs", trail=_BREADCRUMBS, listed=False)
    site.write_page("more-jobs.html", page, shards=get_shard_count(site))


def write_moved_pages(site: Site) -> None:
    """At each previously published job URL, write a redirect to its successor or a notice."""
    for slug, _, successor in site.iterate_moved_jobs():
        _write_moved_page(site, slug, successor)


def write_inferred_redirects(site: Site) -> None:
    """Redirect the URLs that jobs may have had in a site whose manifest is not available.

    Those are the former names and the unlisted titles with the most evidence, within `job_pages`
    and within what `site.written_paths` leaves of `max_files`.
    """
    jobs, settings, urls = site.guide.jobs, site.guide.settings, site.urls
    limit = min(
        settings.job_pages - urls.job_page_count,
        settings.max_files - RESERVED_FILE_COUNT - len(site.written_paths),
    )
    used_slugs = {*urls.job_slugs[: urls.job_page_count], *site.former_jobs}
    by_evidence = sorted(range(len(jobs)), key=lambda job: -jobs[job].evidence)
    for job in by_evidence:
        for name in (jobs[job].job.name, *jobs[job].job.former_names):
            if limit <= 0:
                return
            if (slug := make_slug(name)) not in used_slugs:
                used_slugs.add(slug)
                _write_moved_page(site, slug, job)
                limit -= 1


def _write_moved_page(site: Site, slug: str, successor: int | None) -> None:
    card = None if successor is None else site.cards.jobs[successor]
    moved = Moved(card.name if card else REMOVED_JOB_TITLE, card)
    page = Page(f"jobs/{slug}/", moved.name, "", "jobs", _BREADCRUMBS, listed=False)
    site.write_page("moved.html", page, moved=moved)
