"""File discovery, settings and the auxiliary tables of a catalog."""

import pytest
from reading_files import read_records, read_table, strip_locations, write_files

from syllabridge.diagnostics import Problems, UserError
from syllabridge.readers import open_catalog, read_pairs
from syllabridge.readers.auxiliary_tables import REQUIRED_COLUMNS
from syllabridge.readers.schema import TABLES
from syllabridge.records.catalog import Action, Occupation, Outlook, Override, SkillEntry
from syllabridge.resources import STARTER_DIRECTORY


def test_default_catalog_is_local_directory_then_starter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert open_catalog(None).directory == STARTER_DIRECTORY.resolve()
    (tmp_path / "catalog").mkdir()
    assert open_catalog(None).directory == tmp_path.resolve() / "catalog"


def test_the_starter_reads_without_a_warning():
    problems = Problems()
    counts = {
        table: len(read_records(open_catalog(STARTER_DIRECTORY), table, problems))
        for table in TABLES
    }
    assert counts["courses"] > 100 < counts["jobs"]
    assert not problems.warnings


def test_missing_directory_or_file_raises_user_error(tmp_path):
    with pytest.raises(UserError, match="There is no directory"):
        open_catalog(tmp_path / "nowhere")
    with pytest.raises(UserError, match="has no courses file"):
        read_table(tmp_path, "courses")
    with pytest.raises(UserError, match=r"points to job\.csv.*Did you mean jobz\.csv"):
        read_table(tmp_path, "jobs", {"catalog.yaml": "jobs: job.csv", "jobz.csv": ""})


def test_a_catalog_of_courses_alone_has_no_postings(tmp_path):
    assert read_table(tmp_path, "jobs", {"courses.csv": "title\nArt"})[0] == ()


@pytest.mark.parametrize(
    "college_files",
    [{"skills.yaml": "- Mine"}, {"catalog.yaml": "skills: a.csv", "a.csv": "name\nMine"}],
)
def test_imported_table_is_combined_with_college_table(tmp_path, college_files):
    skills, _ = read_table(
        tmp_path, "skills", college_files | {"skills.dbpedia.csv": "name\nImported"}
    )
    assert [skill.name for skill in skills] == ["Imported", "Mine"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("titel: X", "no setting called titel. Did you mean title?"),
        ("plan: {title: X}", "no setting called plan.title. Did you mean title?"),
        ("sample: perhaps", "sample is “perhaps”, but should be a valid boolean"),
        ("dates: us", "should be 'auto', 'day-first' or 'month-first'"),
        ("plan: 3", "plan is “3”, but should have indented"),
        ("columns: {course: {}}", "no table called course. Did you mean courses?"),
        ("columns: {courses: {titel: A}}", "no column called titel. Did you mean title?"),
        ("columns: {courses: {url: Lnk}}", "no file has that column. Did you mean Link?"),
        ("title: A: B", "line 1: this is not valid YAML"),
        ("- title", "one setting to a line"),
    ],
)
def test_invalid_setting_raises_user_error(tmp_path, settings, message):
    with pytest.raises(UserError) as caught:
        read_table(
            tmp_path, "courses", {"catalog.yaml": settings, "courses.csv": "title,Link\nArt,"}
        )
    assert message in str(caught.value)


def test_setting_types_come_from_schema_not_yaml(tmp_path):
    write_files(tmp_path, {"catalog.yaml": "title: NO\nyear: 2026\nsample: yes\ncolumns:\n"})
    settings = open_catalog(tmp_path).settings
    assert (settings.title, settings.year, settings.sample) == ("NO", "2026", True)


@pytest.mark.parametrize(
    "files",
    [
        {"skills.csv": 'Skill,Synonyms,kind\nSQL,"T-SQL, ANSI SQL",Tool'},
        {"skills.yaml": "SQL: {aliases: [T-SQL, ANSI SQL], kind: tool}"},
        {"skills.yaml": "skills:\n- {name: SQL, aliases: T-SQL; ANSI SQL, kind: tool}"},
    ],
)
def test_read_skills(tmp_path, files):
    expected = SkillEntry("SQL", aliases=("T-SQL", "ANSI SQL"), kind="tool")
    assert strip_locations(read_table(tmp_path, "skills", files)[0]) == [expected]


def test_read_pairs(tmp_path):
    text = "concept,prerequisite,label\nD,A,1\nC,A,No\nB,A,\nE,A,maybe\nF,,1\n"
    pairs, problems = read_table(tmp_path, "prerequisites", {"prerequisites.csv": text})
    assert [(p.concept, p.label) for p in pairs] == [("B", True), ("C", False), ("D", True)]
    assert [warning.source_location.row for warning in problems.warnings] == [5, 6]
    unlabeled_pairs = read_pairs(tmp_path / "prerequisites.csv", Problems())
    assert [(p.concept, p.label) for p in unlabeled_pairs] == [
        ("D", True),
        ("C", False),
        ("B", None),
    ]


@pytest.mark.parametrize(
    ("files", "second"),
    [
        ({"programmes.csv": "programme,course,required\nArt,A 1,x\nArt,A 2,"}, False),
        ({"programs.csv": "Major,Course Code\nArt,A 1\nArt,A 2"}, True),
        ({"programmes.yaml": "- {name: Art, courses: [A 1, A 2]}"}, True),
    ],
)
def test_read_programs(tmp_path, files, second):
    rows, _ = read_table(tmp_path, "programmes", files)
    assert [(r.program, r.course, r.required) for r in rows] == [
        ("Art", "A 1", True),
        ("Art", "A 2", second),
    ]


def test_occupations_keep_the_commas_in_their_lists(tmp_path):
    text = 'code,title,tasks,tools\n1,Cook,"Wash, peel; chop.","Ovens\nKnives, large"'
    expected = Occupation(
        "1", "Cook", tasks=("Wash, peel; chop.",), tools=("Ovens", "Knives, large")
    )
    assert read_table(tmp_path, "occupations", {"occupations.csv": text})[0] == (expected,)


@pytest.mark.parametrize("row", ["112590;-4.9", "$112,590;(4.9)", "112.590,00;−4,9 %"])
def test_read_wages(tmp_path, row):
    wages, _ = read_table(
        tmp_path, "wages", {"wages.csv": f"code;Median wage;growth\n15-2051;{row}"}
    )
    assert wages == (Outlook("15-2051", median_wage=112590, growth=-4.9),)


def test_every_action_is_parsed(make_catalog):
    rows = [{"action": action, **dict.fromkeys(REQUIRED_COLUMNS[action], "x")} for action in Action]
    rows[list(Action).index(Action.EDIT_NOTICE)]["note"] = "x"
    overrides, problems = read_table(make_catalog(overrides=rows), "overrides")
    assert {override.action for override in overrides} == set(Action)
    assert not problems.warnings


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("action: Pin_Course, job: J, course: 6.100", Override(Action.PIN_COURSE, "J", "6.100")),
        ("action: hide, course: C", Override(Action.HIDE_COURSE, course="C")),
        ("action: HIDE, job: J", Override(Action.HIDE_JOB, "J")),
        ("action: merge-jobs, job: J, into: K", Override(Action.MERGE_JOB, "J", name="K")),
        ("action: splitJob, job: T", Override(Action.SPLIT_JOB, title="T")),
        (
            "action: reject prereq, concept: A, prerequisite: B",
            Override(Action.REJECT_PREREQUISITE, skill="A", prerequisite="B"),
        ),
    ],
)
def test_overrides_accept_alternative_spellings(tmp_path, row, expected):
    overrides, _ = read_table(tmp_path, "overrides", {"overrides.yaml": f"- {{{row}}}"})
    assert strip_locations(overrides) == [expected]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("action: pni course, job: J, course: C", "Did you mean pin course?"),
        ("action: pin course, job: J", "pin course needs a course"),
        ("action: block skill, skill: S, course: C", "block skill takes no course"),
        ("action: hide job, job: [J, K]", "more than one job"),
    ],
)
def test_invalid_override_is_skipped_with_warning(tmp_path, row, message):
    overrides, problems = read_table(tmp_path, "overrides", {"overrides.yaml": f"- {{{row}}}"})
    assert overrides == ()
    assert message in problems.warnings[0].message


def test_misspelled_override_heading_is_rejected(tmp_path):
    with pytest.raises(UserError, match=r"jbo is not a column\. Did you mean job\?"):
        read_table(
            tmp_path, "overrides", {"overrides.yaml": "- {action: hide course, course: C, jbo: J}"}
        )


@pytest.mark.parametrize("college_files", ["wages.csv", "wages.a.csv", "wages/state.csv"])
def test_a_colleges_wages_replace_imported_ones(tmp_path, college_files):
    imported = "code,median_wage,median_wage_at_least\n15-2051,99000,\n29-1211,,239200\n"
    files = {
        "wages.bls.csv": imported,
        college_files: "code,median_wage\n15-2051.00,61000\nTotal,61000\n",
    }
    wages, problems = read_table(tmp_path, "wages", files)
    assert [(w.median_wage, w.median_wage_at_least) for w in wages] == [
        (61000, None),
        (None, 239200),
    ]
    assert ["Total" in str(warning) for warning in problems.warnings] == [True]
    assert "Imported rows replaced" in {note.kind for note in problems.found}


def test_a_colleges_occupations_replace_imported_ones(tmp_path):
    files = {
        "occupations.onet.csv": "code,title\n15-2051.00,Data Scientists\n15-2051.01,BI Analysts\n",
        "occupations.csv": "code,title\n15-2051,Data Specialists\n",
    }
    occupations, _ = read_table(tmp_path, "occupations", files)
    assert [occupation.title for occupation in occupations] == ["Data Specialists", "BI Analysts"]


def test_unicode_is_normalized(tmp_path):
    files = {
        "catalog.yaml": "title:\xa0Our College\n",
        "courses.csv": "title,level,skills\n"
        "\x1b[32mCafe\u0301\x1b[0m,Ｂｅｇｉｎｎｅｒ,Cre\u0300me\n",
    }
    (course,), _ = read_table(tmp_path, "courses", files)
    assert (course.title, course.level, course.skills) == ("Café", "Beginner", ("Crème",))
    assert open_catalog(tmp_path).settings.title == "Our College"
