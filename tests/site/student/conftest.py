"""A small college's site, and a student who uses it."""

import pytest
from student_college import TODAY, Student, write_catalog

import syllabridge


@pytest.fixture(scope="session")
def publish_site(host):
    """Return a function that builds or rebuilds the college in a directory, and returns its URL."""
    urls = {}

    def build_site(directory, **changes):
        syllabridge.build(write_catalog(directory / "catalog", **changes), directory / "guide")
        if directory not in urls:
            urls[directory] = f"{host(directory)}guide/"
        return urls[directory]

    return build_site


@pytest.fixture(scope="session")
def college_url(publish_site, tmp_path_factory):
    return publish_site(tmp_path_factory.mktemp("college"))


@pytest.fixture
def student(page, college_url):
    page.clock.set_fixed_time(TODAY)
    return Student(page, college_url)
