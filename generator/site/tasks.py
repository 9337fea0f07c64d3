"""The independent tasks that write a site, with its data exports and its sitemap."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from syllabridge.diagnostics import Problems
from syllabridge.parallel import disable_gc, parallel_map
from syllabridge.site import RenderDigests, SiteOutput
from syllabridge.site.context import Site, encode_json
from syllabridge.site.course_page import write_course_page
from syllabridge.site.embed_inventory import EmbedInventory
from syllabridge.site.embeds import write_embeds
from syllabridge.site.explore import write_explore_pages
from syllabridge.site.home_page import (
    check_featured_careers,
    write_home_pages,
    write_not_found_page,
)
from syllabridge.site.job_page import write_job_page
from syllabridge.site.list_pages import write_course_lists, write_job_lists, write_skill_lists
from syllabridge.site.program_page import write_program_pages
from syllabridge.site.rare_jobs import (
    write_inferred_redirects,
    write_job_shards,
    write_moved_pages,
    write_viewer_page,
)
from syllabridge.site.search import write_search_files
from syllabridge.site.skill_page import write_skill_page, write_skill_shards
from syllabridge.site.student import write_student_files
from syllabridge.site.templating import check_template_overrides, report_template_errors
from syllabridge.text.csv_output import format_csv

Task = Callable[[Site], None]

PARALLEL_PAGE_THRESHOLD = 1000  # fewer jobs and courses are written before a worker can start
MAX_SITEMAP_URLS = 50_000  # per file, as sitemaps.org specifies


class TaskResult(NamedTuple):
    written_paths: list[str]
    sitemap_urls: list[str]
    render_digests: RenderDigests


def write_assets(site: Site) -> None:
    for url, content in site.assets.files.items():
        site.write_file(url, content)


def write_job_pages(site: Site, partition: int, partition_count: int) -> None:
    for job in range(partition, site.urls.job_page_count, partition_count):
        write_job_page(site, job)


def write_course_pages(site: Site, partition: int, partition_count: int) -> None:
    for course in range(partition, len(site.guide.courses), partition_count):
        write_course_page(site, course)


def write_skill_pages(site: Site, partition: int, partition_count: int) -> None:
    for skill in range(partition, len(site.guide.skills), partition_count):
        if site.urls.skills[skill] and skill not in site.urls.rare_skills:
            write_skill_page(site, skill)


def write_data_exports(site: Site) -> None:
    """Write the machine-readable list of jobs and the table of all recommendations."""
    guide, courses = site.guide, site.cards.courses
    jobs = [
        {"name": card.name, "url": card.url, "postings": card.postings, "titles": advice.job.titles}
        for card, advice in zip(site.cards.jobs, guide.jobs, strict=True)
    ]
    site.write_file("data/jobs.json", encode_json(jobs))

    header = ("job", "rank", "code", "title", "score", "explanation")
    rows = (
        (
            advice.job.name,
            rank,
            courses[recommendation.course].code,
            courses[recommendation.course].title,
            f"{recommendation.score:.6g}",
            recommendation.explanation,
        )
        for advice in guide.jobs
        for rank, recommendation in enumerate(advice.recommendations, 1)
    )
    site.write_file("data/recommendations.csv", format_csv(header, rows, byte_order_mark=False))


def write_sitemap(site: Site, urls: Sequence[str]) -> None:
    """Write a sitemap of `urls`. It needs absolute URLs, so there is none without a base URL."""
    if not site.base_url:
        return
    render_sitemap = partial(site.render_template, "sitemap.xml")
    sitemap_names = []
    if len(urls) > MAX_SITEMAP_URLS:
        for number, start in enumerate(range(0, len(urls), MAX_SITEMAP_URLS), 1):
            name, batch = f"sitemap-{number}.xml", urls[start : start + MAX_SITEMAP_URLS]
            site.write_file(name, render_sitemap(addresses=batch, index=False))
            sitemap_names.append(name)
    content = render_sitemap(addresses=sitemap_names or urls, index=bool(sitemap_names))
    site.write_file("sitemap.xml", content)
    if urlsplit(site.base_url).path == "/":  # crawlers read robots.txt only at a domain's root
        rules = f"User-agent: *\nAllow: /\nSitemap: {site.base_url}sitemap.xml\n"
        site.write_file("robots.txt", rules)


def _partition_task(task: Callable[..., None], count: int) -> list[Task]:
    return [partial(task, partition=index, partition_count=count) for index in range(count)]


# Tasks are independent. Two processes take them from opposite ends, so that each renders its own
# kinds of fragment. The tasks where they can meet are short, so that neither idles for long.
TASKS: Sequence[Task] = (
    *(write_embeds, write_program_pages, write_explore_pages),
    *(write_student_files, write_data_exports),
    *_partition_task(write_job_pages, 2),
    *_partition_task(write_job_shards, 8),
    *(write_job_lists, write_moved_pages, write_viewer_page, write_home_pages),
    *(write_not_found_page, write_assets, write_course_lists),
    *_partition_task(write_course_pages, 16),
    write_skill_lists,
    *_partition_task(write_skill_shards, 2),
    *_partition_task(write_skill_pages, 8),
    write_search_files,
)


def run_tasks(site: Site, problems: Problems) -> SiteOutput:
    """Run all `TASKS`, then write the sitemap of their pages."""
    check_template_overrides(site.catalog_directory, problems)
    check_featured_careers(site, problems)
    page_count = len(site.cards.jobs) + len(site.cards.courses)  # both processes need the cards
    use_workers = page_count > PARALLEL_PAGE_THRESHOLD
    results = parallel_map(_run_task, site, TASKS, use_workers=use_workers, from_both_ends=True)
    site.written_paths = [path for result in results for path in result.written_paths]
    site.render_digests = dict(item for result in results for item in result.render_digests.items())
    with report_template_errors(site.catalog_directory):
        write_inferred_redirects(site)
        write_sitemap(site, sorted(url for result in results for url in result.sitemap_urls))
    return _describe_output(site)


def _run_task(site: Site, task: Task) -> TaskResult:
    site.written_paths, site.sitemap_urls, site.render_digests = [], [], {}
    with disable_gc(), report_template_errors(site.catalog_directory):
        task(site)
    return TaskResult(site.written_paths, site.sitemap_urls, site.render_digests)


def _describe_output(site: Site) -> SiteOutput:
    inventory = EmbedInventory(site)
    return SiteOutput(
        files=tuple(sorted(set(site.written_paths))),
        job_urls={job.name: job.url for job in site.cards.jobs},
        job_slugs={job.name: job.slug for job in site.cards.jobs},
        published_jobs=inventory.jobs,
        embeds=inventory.describe(),
        render_digests=site.render_digests,
    )
