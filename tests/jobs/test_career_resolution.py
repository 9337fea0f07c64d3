"""Typed titles, posted titles and occupations resolve to careers."""

import pytest

from syllabridge.records.advice import JobKind

SOFTWARE = "Write Java and Python services with Kubernetes, Docker, Linux, Git and unit testing."


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        # Synonyms, abbreviations and word order
        ("Medical Doctor", "Physician"),
        ("Sr. RN - Nights", "Registered Nurse"),
        ("attorneys", "Lawyer"),
        ("Tech, X-Ray", "Radiologic Technologist"),
        ("Director of Payroll", "Payroll Specialist"),
        ("Senior Software Engineer in Test II", "Software Test Engineer"),
        # The role noun decides
        ("Nurse Recruiter", "Recruiter"),
        ("Tree Surgeon", "Arborist"),
        ("Solutions Architect", "Solutions Architect"),
        ("Physician Recruiter", "Recruiter"),
        ("Physical Therapist Assistant", "Physical Therapist Assistant"),
        ("Instructor - Nursing Assistant", None),
        # The person hired, not their superior
        ("Executive Assistant to the Chief Executive Officer", "Executive Assistant"),
        ("Intern, Director of Admissions", None),
        # The longest alias
        ("AP High School Math Teacher", "Math Teacher"),
        ("Drama Teacher", "Teacher"),
        ("Qaqc Civil Engineer", "Civil Engineer"),
        ("Mechanical Test Engineer", "Mechanical Engineer"),
        ("Marketing Intern", "Marketing Specialist"),
        ("Java Programmer", "Software Engineer"),
        # Uncertain
        ("Engineer", None),
        ("Data Center Engineer", None),
        ("Service Writer", None),
        ("Network Strategy Architect", None),
        ("Advertising Operations Associate", None),
        ("Chief Happiness Officer", None),
        ("", None),
    ],
)
def test_typed_title_resolves_to_career(courses_only, title, expected):
    assert courses_only.resolve_career(title) == expected


def test_every_alias_resolves_to_its_career_when_decorated(courses_only):
    mismatches = [
        alias
        for career in courses_only.index.careers
        for alias in career.aliases
        if courses_only.resolve_career(f"Senior {alias.title()} (Remote)") != career.name
    ]
    assert mismatches == []


def test_typed_title_is_an_existing_job_or_a_new_one(courses_only):
    synonym = courses_only.lookup.resolve_title("attorney")
    assert courses_only.index.jobs[synonym.job_index] is synonym.job
    assert (synonym.job.name, synonym.job.kind) == ("Lawyer", JobKind.CAREER)
    narrower = courses_only.lookup.resolve_title("Senior Maritime Attorney")
    assert (narrower.job.name, narrower.job.kind) == ("Maritime Attorney", JobKind.TITLE)
    assert (narrower.job_index, narrower.career_job_index) == (-1, synonym.job_index)
    assert narrower.job.occupation == synonym.job.occupation == "23-1011.00"


def test_each_postings_skills_resolve_an_ambiguous_synonym(index_catalog):
    descriptions = [
        ("Process Engineer", "Own photolithography, etching and semiconductor fabrication."),
        (
            "Process Engineer",
            "Size reactors with chemical kinetics, mass transfer and distillation.",
        ),
        ("Product Designer", "Use SolidWorks, industrial design, sketching and rapid prototyping."),
        ("Architect", SOFTWARE),
    ]
    jobs = [{"title": title, "description": text} for title, text in descriptions]
    catalog = index_catalog(jobs=jobs)
    assert set(catalog.posted_jobs) == {
        "Semiconductor Process Engineer",
        "Chemical Engineer",
        "Industrial Designer",
        "Solutions Architect",
    }
    assert catalog.resolve_career("Architect") == "Architect"


def test_skills_select_the_career_of_a_title_that_is_no_synonym(index_catalog):
    jobs = [
        {"title": "Payments Engineer", "description": SOFTWARE},
        {"title": "Event Engineer", "description": "Be friendly and punctual."},
    ]
    jobs = index_catalog(jobs=jobs).jobs
    assert jobs["Payments Engineer"].career.name == "Software Engineer"
    assert jobs["Event Engineer"].career is None


def test_synonyms_and_occupations_feed_one_job(index_catalog):
    occupations = [
        {"code": "13-2011.00", "title": "Accountants and Auditors", "tasks": "Prepare budgets."},
        {"code": "51-4121.00", "title": "Welders, Cutters, Solderers, and Brazers"},
        {"code": "99-0001.00", "title": "Falconers"},
    ]
    catalog = index_catalog(["Sr. Accountant", "CPA", "TIG Welder"], occupations=occupations)
    accountant = catalog.jobs["Accountant"]
    assert set(catalog.posted_jobs) == {"Accountant", "Welder"}
    assert (accountant.postings, accountant.occupation) == (2, "13-2011.00")
    assert accountant.former_names == ("Accountant and Auditor", "CPA")
    others = {name: job.kind for name, job in catalog.jobs.items() if job.kind != JobKind.CAREER}
    assert others == {"Falconer": JobKind.SPECIALTY}


def test_narrower_title_needs_three_employers_to_be_a_specialty(index_catalog):
    titles = ["Maritime Attorney"] * 3 + ["Patent Attorney"] * 2 + ["Lawyer"] + ["Manager"] * 3
    catalog = index_catalog(titles)
    assert {name: job.kind for name, job in catalog.posted_jobs.items()} == {
        "Lawyer": JobKind.CAREER,
        "Maritime Attorney": JobKind.SPECIALTY,
        "Patent Attorney": JobKind.TITLE,
        "Manager": JobKind.TITLE,
    }
    specialty = catalog.lookup.resolve_title("Maritime Attorney")
    assert catalog.index.employer_counts[specialty.job_index] == 3
    assert len(catalog.index.get_career_rows(specialty.career_job_index)) == 6


def test_overrides_rename_merge_and_hide_careers(index_catalog):
    overrides = [
        {"action": "rename job", "job": "Lawyer", "name": "Attorney at Law"},
        {"action": "merge job", "job": "Auditor", "name": "Accountant"},
        {"action": "hide job", "job": "Bartender"},
    ]
    catalog = index_catalog(["Patent Attorney", "Auditor", "Mixologist"], overrides=overrides)
    assert catalog.warnings == []
    assert catalog.jobs.keys().isdisjoint({"Lawyer", "Auditor", "Bartender", "Mixologist"})
    assert catalog.jobs["Attorney at Law"].former_names == ("Lawyer",)
    assert catalog.jobs["Patent Attorney"].career.name == "Attorney at Law"
    assert catalog.resolve_career("Energy Audit Manager") == "Accountant"
    assert catalog.resolve_career("Bartender") is None


def test_override_of_a_synonym_or_an_occupation_leaves_its_career(index_catalog):
    overrides = [
        {"action": "hide job", "job": "Reporting Analyst"},
        {"action": "hide job", "job": "Accountant and Auditor"},
        {"action": "rename job", "job": "Line Cook", "name": "Grill Cook"},
    ]
    catalog = index_catalog(
        ["Reporting Analyst", "Data Analyst", "Line Cook"],
        overrides=overrides,
        occupations=[{"code": "13-2011.00", "title": "Accountants and Auditors"}],
    )
    assert catalog.warnings == []
    assert catalog.jobs["Data Analyst"].titles == ("Data Analyst",)
    assert (
        catalog.jobs["Data Analyst"].former_names == catalog.jobs["Accountant"].former_names == ()
    )
    assert catalog.jobs["Grill Cook"].career is catalog.jobs["Cook"].career
