"""How postings are filtered, deduplicated, grouped and counted, tested on whole catalogs."""

import pytest

from syllabridge import Adviser

COURSES = [
    {"code": "CS 1", "title": "Databases", "description": "Covers SQL and data modeling."},
    {"code": "CS 2", "title": "Python Programming", "description": "Covers Python and Git."},
]
# A small vocabulary makes each catalog much faster to rank than the built-in one.
SETTINGS = "vocabulary: replace"
SKILLS = [
    {"name": name}
    for name in ("SQL", "Python", "Git", "Data modeling", "Kubernetes", "Oracle", "Nursing")
]
DESCRIPTION = (
    "You will write SQL for the monthly reports of a busy regional clinic - and explain them to its"
    " managers. You will also keep our Python scripts running, answer questions from the front"
    " desk, and check each week that the figures add up before they go out."
)


@pytest.fixture
def make_adviser(make_catalog):
    return lambda **tables: Adviser(
        make_catalog(settings=SETTINGS, skills=SKILLS, courses=COURSES, **tables)
    )


@pytest.fixture
def get_advice(make_adviser):
    """Return the advice for a title, and its demand by skill name."""

    def advise_title(title, jobs, **tables):
        ranker = make_adviser(jobs=jobs, **tables).pipeline.ranker
        advice = next(ranker.advise_jobs([ranker.resolve_title(title)]))
        names = ranker.inputs.vocabulary.names
        return advice, {names[item.skill]: item for item in advice.demand}

    return advise_title


def make_posting(description, employer="", title="Analyst"):
    return {"title": title, "employer": employer, "description": description}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "You bring SQL. Perks: dental care, yoga. We hire regardless of religion or genetics.",
            {"SQL"},
        ),
        (
            "About us\nWe lead in robotics.\nRequirements\nSQL\nBenefits\nYoga\nSpanish lessons",
            {"SQL"},
        ),
        ("BS in computer engineering or statistics, with SQL experience.", {"SQL"}),
        ("You will partner with the machine learning team. You know SQL.", {"SQL"}),
        ("Our company is a leader in wind power. You know SQL.", {"SQL"}),
        ("There is a growing market for wind power. You know SQL.", {"SQL"}),
        ("Join a pioneer of robotics. You know SQL.", {"SQL"}),
        ("The analyst is in charge of budgeting. You know SQL.", {"Budgeting", "SQL"}),
        ("See http://example.org/jobs.html for more. You know SQL.", {"SQL"}),
    ],
)
def test_only_passages_about_the_work_yield_skills(starter, text, expected):
    assert {skill.name for skill in starter.skills(text)} == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No Python or SQL experience is required; we will train you.", set()),
        ("No prior experience with Python or Git is needed, but you know SQL.", {"SQL"}),
        ("You don't need to know Python, just SQL.", {"SQL"}),
        ("This role does not require Python. You know SQL.", {"SQL"}),
        ("SQL is required, and Python isn't necessary.", {"SQL"}),
        ("Knowledge of Python is not required.", set()),
        ("Python is a plus but not required.", {"Python"}),
        ("Python preferred, not required.", {"Python"}),
        ("No less than two years of SQL required.", {"SQL"}),
        ("You know SQL, a degree is not required.", {"SQL"}),
        ("No travel, and SQL is required.", {"SQL"}),
    ],
)
def test_skill_that_is_not_needed_is_not_requested(starter, text, expected):
    assert {skill.name for skill in starter.skills(text)} == expected


def test_duties_that_resemble_benefits_are_kept(starter):
    text = "Provide dental care and take dental radiographs."
    assert [text[skill.start : skill.end] for skill in starter.skills(text)] == [
        "dental care",
        "dental radiographs",
    ]


def test_employer_name_and_description_yield_no_skills(get_advice):
    text = "Oracle Bakery has a small team building ovens. At Oracle Bakery you need SQL."
    assert set(get_advice("Analyst", [make_posting(text, "Oracle Bakery")])[1]) == {"SQL"}


def test_passage_repeated_across_an_employers_jobs_is_boilerplate(get_advice):
    titles = ["Analyst", "Cook", "Driver", "Cashier", "Janitor"]
    jobs = [
        make_posting(f"Powered by Kubernetes.\n{title} uses SQL.", "Acme", title)
        for title in titles
    ]
    assert set(get_advice("Analyst", jobs)[1]) == {"SQL"}


@pytest.mark.parametrize(
    "html", ["<li>SQL</li><li>Git</li>", "&lt;li&gt;SQL&lt;/li&gt;&lt;li&gt;Git&lt;/li&gt;"]
)
def test_html_list_items_are_separate_passages(get_advice, html):
    advice, demand = get_advice("Analyst", [make_posting(html), make_posting("")])
    assert set(demand) == {"SQL", "Git"}
    assert advice.postings == 1


def test_duplicate_postings_count_once(get_advice):
    other = make_posting("Git and data modeling.", "Delta")
    original = get_advice("Analyst", [make_posting(DESCRIPTION, "Agency A"), other])[0]
    copies = [
        make_posting(DESCRIPTION, "Agency A"),
        make_posting(DESCRIPTION.replace(" - ", "—").replace(". ", ".   "), "Agency B"),
        make_posting(DESCRIPTION + " Ref 22.", "Agency C"),
    ]
    duplicated = get_advice("Analyst", [*copies, other])[0]
    assert duplicated.postings == 2
    assert duplicated.demand == original.demand
    assert duplicated.recommendations == original.recommendations


def test_one_large_employer_does_not_dominate_demand(get_advice):
    large_employer = [make_posting(f"Python, for desk {index}.", "Giant") for index in range(40)]
    small_employers = [
        make_posting(f"SQL, for shop {index}.", f"Shop {index}x") for index in range(5)
    ]
    advice, demand = get_advice("Analyst", large_employer + small_employers)
    assert demand["SQL"].weight > demand["Python"].weight
    assert (demand["SQL"].postings, advice.postings) == (5, 45)


def test_rare_title_keeps_its_job_and_counts_its_careers_postings(get_advice):
    jobs = [
        make_posting(f"SQL and Python {index}", f"Firm {index}x", "Data Analyst")
        for index in range(4)
    ]
    jobs += [
        make_posting("SQL", "Clinic", "Clinical Data Analyst"),
        make_posting("Knife skills", "Inn", "Cook"),
    ]
    advice, demand = get_advice(
        "Clinical Data Analyst", jobs, careers=[{"name": "Data Analyst", "core": "SQL"}]
    )
    assert (advice.job.name, advice.job.postings) == ("Clinical Data Analyst", 1)
    assert advice.borrowed == ("Data Analyst",)
    assert (demand["Python"].postings, advice.postings) == (4, 5)


def test_degrees_licenses_and_dates_are_counted(get_advice):
    texts = [
        "Current RN license and a BSN.",
        "Licensure as a registered nurse.",
        "Give patient care.",
    ]
    jobs = [
        {**make_posting(text, f"Ward {index}x", "RN"), "date": f"2026-0{index + 1}-15"}
        for index, text in enumerate(texts)
    ]
    advice, _ = get_advice("Registered Nurse", jobs)
    counts = {credential.name: credential.postings for credential in advice.credentials}
    assert counts == {"Registered nurse (RN) license": 2, "Bachelor's degree": 1}
    assert [day.isoformat() for day in advice.dates] == ["2026-01-15", "2026-03-15"]
    assert "2 of 3 postings ask for a license" in advice.caution
    assert "doesn't prepare for this job" in advice.caution
    assert advice.recommendations == ()


def test_overrides_merge_split_rename_and_hide_jobs(make_adviser):
    titles = ["Data Analyst", "Data Analyst - Fraud", "Reporting Analyst", "Cook", "Baker"]
    overrides = [
        {"action": "merge job", "job": "Reporting Analyst", "name": "Data Analyst"},
        {"action": "split job", "title": "Data Analyst - Fraud", "name": "Fraud Analyst"},
        {"action": "rename job", "job": "Cook", "name": "Kitchen Cook"},
        {"action": "hide job", "job": "Baker"},
        {"action": "hide job", "job": "Data Analist"},
    ]
    jobs = [make_posting(f"SQL for a {title}", title=title) for title in titles]
    adviser = make_adviser(jobs=jobs, overrides=overrides)
    assert {job.name: job.titles for job in adviser.pipeline.jobs.index.jobs if job.postings} == {
        "Data Analyst": ("Data Analyst", "Reporting Analyst"),
        "Fraud Analyst": ("Fraud Analyst",),
        "Kitchen Cook": ("Cook",),
    }
    assert [
        "Did you mean Data Analyst?" in str(warning) for warning in adviser.check().warnings
    ] == [True]
    assert adviser.recommend("Senior Cook")[0].name == "Kitchen Cook"


def test_postings_outweigh_occupation_statements(get_advice):
    occupations = [
        {
            "code": "15-2051.01",
            "title": "Data Wranglers",
            "titles": "Data Analyst",
            "tasks": "Write SQL to answer questions.\nAutomate reports in Python.",
            "source": "O*NET 30.1",
        }
    ]
    jobs = [make_posting(f"SQL {index}", f"Firm {index}x", "Data Analyst") for index in range(2)]
    advice, demand = get_advice("Data Analyst", jobs, occupations=occupations)
    assert (advice.job.occupation, advice.source) == ("15-2051.01", "O*NET 30.1")
    assert (demand["SQL"].postings, demand["SQL"].statement) == (2, "")
    assert demand["Python"].statement == "Automate reports in Python."
    assert demand["SQL"].weight > demand["Python"].weight
