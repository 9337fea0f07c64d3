"""The home page, the method page and the 404 page."""

from collections import Counter
from dataclasses import dataclass
from urllib.parse import urlsplit

from syllabridge.diagnostics import Problems, SourceLocation, format_suggestion
from syllabridge.site import FormerJob
from syllabridge.site.cards import Link
from syllabridge.site.context import Page, Site
from syllabridge.site.diagrams import Paths, build_job_paths
from syllabridge.site.formatting import format_date_range
from syllabridge.site.list_pages import JobRow, build_job_row, group_jobs_by_field
from syllabridge.site.rare_jobs import get_shard_count
from syllabridge.site.skill_page import count_skill_shards

MAX_FEATURED_JOBS, MAX_FEATURED_PER_FIELD, MAX_FIELDS = 9, 2, 18
MAX_NOT_FOUND_DEPTH = 6


@dataclass(frozen=True, slots=True)
class Totals:
    """`totals`, in home.html and method.html."""

    jobs: int
    """The number of listed jobs."""
    courses: int
    skills: int
    """The number of skills that have pages."""
    programmes: int
    period: str
    """The date range of all postings; empty if they have no dates."""
    wage_sources: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class HomeView:
    """`home`, in home.html."""

    featured: tuple[JobRow, ...]
    """The `featured_careers`, then those that the college prepares for best."""
    fields: tuple[Link, ...]
    """The fields with the most jobs that the college prepares for."""
    paths: Paths | None
    """One job's paths, as an example."""


def write_home_pages(site: Site) -> None:
    """Write the home page and the method page, which share `totals`."""
    jobs, featured_jobs = site.guide.jobs, _select_featured_jobs(site)
    fields = group_jobs_by_field(site)
    route_counts = Counter(
        name for name in fields for job in fields[name] if name and jobs[job].readiness.is_route
    )
    largest_fields = dict(route_counts.most_common(MAX_FIELDS))
    diagrams = (
        build_job_paths(site, site.cards.jobs[job], jobs[job])
        for job in featured_jobs
        if not jobs[job].caution
    )
    home = HomeView(
        featured=tuple(build_job_row(site, job) for job in featured_jobs),
        fields=tuple(
            Link(name, site.urls.fields[name]) for name in fields if name in largest_fields
        ),
        paths=next(filter(None, diagrams), None),
    )
    title, totals = site.guide.settings.title, _compute_totals(site)
    description = f"{title}: pick a job, and see which courses lead there, why, and in what order."
    site.write_page("home.html", Page("", title, description, "home"), home=home, totals=totals)
    description = "Where the advice comes from, which data it rests on, and what it can't tell you."
    page = Page("method/", "How this guide works", description)
    site.write_page("method.html", page, totals=totals)


def _compute_totals(site: Site) -> Totals:
    guide = site.guide
    dates = [day for advice in guide.jobs for day in advice.dates or ()]
    outlooks = [advice.outlook for advice in guide.jobs if advice.outlook]
    sources = {item.source for outlook in outlooks for item in (outlook, outlook.local) if item}
    return Totals(
        jobs=site.urls.job_page_count,
        courses=len(guide.courses),
        skills=sum(map(bool, site.urls.skills)),
        programmes=len(guide.programs),
        period=format_date_range((min(dates), max(dates)) if dates else None),
        wage_sources=tuple(sorted(sources - {""})),
    )


def _find_listed_job(site: Site, name: str) -> int | None:
    """Return the listed job that `name` is the name or a title of, or else that job's career."""
    job = site.find_successor(FormerJob(name))
    if job is None or site.urls.has_job_page(job):
        return job
    career = site.guide.jobs[job].job.career
    return next(iter(site.reverse_index.jobs_by_career[career.name]), None) if career else None


def check_featured_careers(site: Site, problems: Problems) -> None:
    for name in site.guide.settings.featured_careers:
        if _find_listed_job(site, name) is None:
            names = [card.name for card in site.cards.jobs[: site.urls.job_page_count]]
            problems.warn(
                "Unknown featured careers",
                f"featured_careers names {name}, which is not a listed career, so the home page "
                f"omits it.{format_suggestion(name, names)}",
                SourceLocation("catalog.yaml"),
            )


def _select_featured_jobs(site: Site) -> list[int]:
    """After `featured_careers`, prefer jobs of different fields and different best programs."""
    named = (_find_listed_job(site, name) for name in site.guide.settings.featured_careers)
    chosen = list(dict.fromkeys(job for job in named if job is not None))
    preferred: list[int] = []
    fallbacks: list[int] = []
    field_counts: Counter[str] = Counter()
    used_programs: set[int] = set()
    for job, advice in enumerate(site.guide.jobs[: site.urls.job_page_count]):
        if job in chosen or not (advice.readiness.is_route and advice.recommendations):
            continue
        programs = {match.program for match in advice.programs[:1]}
        if field_counts[advice.field] < MAX_FEATURED_PER_FIELD and not programs & used_programs:
            field_counts[advice.field] += 1
            used_programs |= programs
            preferred.append(job)
        else:
            fallbacks.append(job)
    return chosen + sorted((preferred + fallbacks)[: max(MAX_FEATURED_JOBS - len(chosen), 0)])


def write_not_found_page(site: Site) -> None:
    """Write 404.html. A host serves it at any depth, so its links cannot be relative.

    Without a base URL it assumes the domain's root, and requests find-root.js from each ancestor
    directory of the URL. The copy that loads derives the site root and rewrites the links.
    """
    depths = range(0 if site.base_url else MAX_NOT_FOUND_DEPTH)
    site.write_page(
        "404.html",
        Page("404.html", "Page not found", listed=False),
        root=urlsplit(site.base_url).path or "/",
        shards=get_shard_count(site),
        skill_shards=count_skill_shards(site),
        possible_roots=["../" * depth for depth in depths],
    )
