import pytest

from syllabridge.ranking.evidence.restatements import RestatementIndex
from syllabridge.records.advice import Job
from syllabridge.records.careers import Career
from syllabridge.records.skills import Origin, Skill

NAMES = ["Data analysis", "Databases", "Data mining", "Welding", "C", "C++", "Nursing practice"]
INDEX = RestatementIndex([Skill(name, "", (), "", "", (), (), Origin.VOCABULARY) for name in NAMES])


@pytest.mark.parametrize(
    ("job", "expected"),
    [
        (Job("Data Analyst"), {"Data analysis", "Databases"}),
        (Job("Welder"), {"Welding"}),
        (Job("C Programmer"), {"C"}),
        (Job("Cook"), set()),
        (Job("ICU RN", career=Career("Registered Nurse")), {"Nursing practice"}),
        (Job("Fitter", career=Career("Fabricator", study_fields=("Welding", "C"))), {"Welding"}),
        # All of a skill's words must be in one name.
        (Job("Data Clerk", career=Career("Analyst")), {"Databases"}),
    ],
)
def test_a_skill_restates_a_job_if_one_of_its_names_has_every_stem(job, expected):
    assert {NAMES[skill] for skill in INDEX.find_skills(job)} == expected
