"""The quality of the advice on whole catalogs: the starter, and real ones if they are present."""

import shutil
from statistics import mean

import pytest

from syllabridge import Adviser
from syllabridge.ranking.evidence.restatements import RestatementIndex
from syllabridge.records.advice import JobKind
from syllabridge.resources import STARTER_DIRECTORY

NOT_PREPARED = "This college doesn't prepare for this job."


@pytest.fixture(scope="module")
def guide(starter):
    return starter.guide()


def test_starter_lists_recover_the_withheld_programs(guide, tmp_path):
    ignored = shutil.ignore_patterns("program*", "overrides.*")
    adviser = Adviser(shutil.copytree(STARTER_DIRECTORY, tmp_path / "catalog", ignore=ignored))
    expected = {
        advice.job.name: {
            guide.courses[course].key
            for match in advice.programs
            for program in [guide.programs[match.program]]
            for course in (*program.required, *program.options)
        }
        for advice in guide.jobs
        if advice.job.kind is JobKind.CAREER and advice.job.postings and advice.programs
    }
    assert len(expected) >= 15
    precision = mean(
        sum(each.course.key in expected[ranking.job] for each in ranking.courses) / 5
        for ranking in adviser.recommend(expected, top=5)
    )
    assert precision >= 0.7


def test_every_reason_quotes_the_course_and_names_a_source(guide):
    reasons = [
        (a, r, reason) for a in guide.jobs for r in a.recommendations for reason in r.reasons
    ]
    assert len(reasons) > 200
    for advice, recommendation, reason in reasons:
        course = guide.courses[recommendation.course]
        quotes = {item.skill: item.quote for item in guide.syllabi[recommendation.course].taught}
        assert quotes[reason.skill] == reason.quote
        assert reason.quote in "\n".join((course.title, course.description, *course.tags))
        assert reason.demand in advice.demand
        assert (reason.relation == "same") == (reason.skill == reason.demand.skill)
        assert reason.demand.postings <= advice.postings


def test_explanations_seldom_restate_the_job(guide):
    index = RestatementIndex(guide.skills)
    restating_share = mean(
        all(reason.skill in index.find_skills(advice.job) for reason in each.reasons[:2])
        for advice in guide.jobs
        for each in advice.recommendations[:10]
    )
    assert restating_share < 0.03


def test_recommend_gives_the_answer_of_the_page(starter, guide):
    rankings = starter.recommend([advice.job.name for advice in guide.jobs])
    for advice, ranking in zip(guide.jobs, rankings, strict=True):
        assert [(each.course, each.explanation) for each in ranking.courses] == [
            (guide.courses[each.course], each.explanation) for each in advice.recommendations[:10]
        ]
        assert {notice.text for notice in advice.notices} <= set(ranking.notes)


def test_starter_answers_with_its_program_or_says_that_it_has_none(starter):
    nurse, driver = starter.recommend(["Registered Nurse", "Commercial Truck Driver"])
    assert nurse.courses and NOT_PREPARED not in " ".join(nurse.notes)
    assert not driver.courses and driver.notes[0] == NOT_PREPARED


@pytest.mark.slow
class TestUniversity:
    @pytest.fixture(scope="class")
    @staticmethod
    def university(shared_data):
        return Adviser(shared_data / "catalogs/university")

    @staticmethod
    def list_planned(adviser, title):
        return [each.course for term in adviser.plan(title)[0].terms for each in term.courses]

    def test_civil_engineer_reasons_name_the_subjects(self, university):
        (ranking,) = university.recommend("Civil Engineer")
        explanations = " ".join(each.explanation for each in ranking.courses).lower()
        assert "“civil engineering”" not in explanations
        for word in ("structural", "soil", "transportation"):
            assert word in explanations

    @pytest.mark.parametrize(
        ("title", "expected_words"),
        [
            ("Civil Engineer", ["statics", "fluid"]),
            ("Mechanical Engineer", ["thermodynamics", "fluid"]),
            ("Data Scientist", ["programming"]),
            ("High School Math Teacher", ["calculus", "secondary"]),
        ],
    )
    def test_plan_holds_the_core(self, university, title, expected_words):
        text = " ".join(c.title + c.description for c in self.list_planned(university, title))
        assert [word for word in expected_words if word not in text.lower()] == []

    @pytest.mark.parametrize("title", ["Lawyer", "Physician", "Medical Doctor"])
    def test_professional_degree_is_the_route(self, university, title):
        (ranking,) = university.recommend(title)
        notes = " ".join(ranking.notes)
        assert "professional degree" in notes and "license" in notes
        assert not any("History" in each.course.title for each in ranking.courses)

    def test_tree_surgeon_needs_no_medical_license(self, university):
        (ranking,) = university.recommend("Tree Surgeon")
        assert ranking.career == "Arborist" and "medic" not in " ".join(ranking.notes)

    @pytest.mark.parametrize("title", ["Truck Driver", "Pilot", "Dentist", "Blacksmith", "Plumber"])
    def test_untaught_job_gets_no_plan(self, university, title):
        assert university.recommend(title)[0].notes[0].startswith(NOT_PREPARED)
        assert self.list_planned(university, title) == []

    def test_entry_level_job_gets_no_closed_course(self, university):
        title = "Customer Service Agent"
        listed = [each.course for each in university.recommend(title)[0].courses]
        assert not any(c.graduate for c in (*listed, *self.list_planned(university, title)))

    def test_software_engineer_starts_with_programming_and_calculus(self, university):
        first_term = university.plan("Software Engineer")[0].terms[0]
        departments = {each.course.departments[0] for each in first_term.courses}
        titles = " ".join(each.course.title for each in first_term.courses)
        assert "CS" in departments and "Calculus" in titles and "Algebra" not in titles


@pytest.mark.slow
def test_concept_based_nursing_department_prepares_nurses(shared_data):
    adviser = Adviser(shared_data / "catalogs/community")
    (ranking,) = adviser.recommend("Registered Nurse")
    assert NOT_PREPARED not in " ".join(ranking.notes)
    planned = TestUniversity.list_planned(adviser, "Registered Nurse")
    departments = {course.departments[0] for course in planned}
    assert "NUR" in departments and "PRN" not in departments
