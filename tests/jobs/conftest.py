import pytest

from syllabridge import Adviser
from syllabridge.jobs.job_lookup import JobLookup

COURSES = [{"code": "CS 1", "title": "Databases", "description": "Covers SQL and data modeling."}]


class IndexedCatalog:
    """The job index of a catalog, with lookups by name."""

    def __init__(self, directory):
        self.pipeline = Adviser(directory).pipeline
        self.index = self.pipeline.jobs.index
        self.jobs = {job.name: job for job in self.index.jobs}
        self.posted_jobs = {job.name: job for job in self.index.jobs if job.postings}
        self.warnings = [str(warning) for warning in self.pipeline.problems.warnings]
        skills = self.pipeline.base_skills
        self.lookup = JobLookup(self.index, skills.vocabulary, skills.matcher)

    def resolve_career(self, title):
        career = self.lookup.resolve_title(title).job.career
        return career and career.name

    def list_core(self, career_name):
        names = self.pipeline.base_vocabulary.names
        return [names[skill] for skill in self.jobs[career_name].career.core]


@pytest.fixture
def index_catalog(make_catalog):
    """Index a catalog. Each of `titles` becomes a distinct posting by its own employer."""

    def build_index(titles=(), **tables):
        postings = [
            {"title": title, "employer": f"Firm {index}x", "description": f"SQL, task {index}."}
            for index, title in enumerate(titles)
        ]
        tables |= {"jobs": postings} if postings else {}
        return IndexedCatalog(make_catalog(courses=COURSES, **tables))

    return build_index


@pytest.fixture(scope="session")
def courses_only(tmp_path_factory):
    directory = tmp_path_factory.mktemp("courses-only")
    (directory / "courses.csv").write_text("code,title,description\nCS 1,Databases,Covers SQL.\n")
    return IndexedCatalog(directory)
