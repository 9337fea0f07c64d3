"""The starter's embeds under a sub-path of one origin, and a department's site on another."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from syllabridge.diagnostics import Problems
from syllabridge.resources import STARTER_DIRECTORY
from syllabridge.site import write_site
from syllabridge.site.urls import make_slug

CAUTION = "This job needs a licence."


@pytest.fixture(scope="package")
def guide(starter):
    """The starter guide. Its first job has a caution and many courses in several departments."""
    starter_guide = starter.guide()

    def get_diversity_key(index):
        advice = starter_guide.jobs[index]
        recommendations = advice.recommendations
        departments = {
            name
            for item in recommendations
            for name in starter_guide.courses[item.course].departments
        }
        is_career = advice.job.kind == "career" and bool(advice.programs)
        return is_career, len(recommendations) > 8, len(departments)

    first = max(range(len(starter_guide.jobs)), key=get_diversity_key)
    order = [first, *(job for job in range(len(starter_guide.jobs)) if job != first)]
    jobs = [starter_guide.jobs[job] for job in order]
    jobs[0] = replace(jobs[0], caution=CAUTION)
    return replace(
        starter_guide, jobs=tuple(jobs), plans=tuple(starter_guide.plans[job] for job in order)
    )


@pytest.fixture(scope="package")
def embed_site(guide, host, tmp_path_factory):
    directory = tmp_path_factory.mktemp("published") / "guide"
    url = host(directory.parent) + "guide/"
    write_site(
        guide, directory, catalog_directory=STARTER_DIRECTORY, problems=Problems(), base_url=url
    )
    advice = guide.jobs[0]
    courses = [guide.courses[item.course] for item in advice.recommendations]
    department = next(c for c in courses if c.departments != courses[0].departments).departments[0]
    return SimpleNamespace(
        directory=directory,
        url=url,
        name=advice.job.name,
        caution=CAUTION,
        job=f"jobs/{make_slug(advice.job.name)}",
        titles=[course.title for course in courses],
        department=department,
        department_slug=make_slug(department),
        department_titles=[item.title for item in courses if department in item.departments],
    )


@pytest.fixture
def serve_host_page(host, tmp_path):
    """Return a function that serves `html` on a separate origin and returns its URL."""

    def serve_html(html):
        page = f'<!doctype html><meta charset="utf-8"><title>Department</title>{html}'
        (tmp_path / "index.html").write_text(page, encoding="utf-8")
        return host(tmp_path)

    return serve_html
