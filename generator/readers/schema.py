"""The definition of every table and column, with the alternative headings that exports use."""

import re
from collections.abc import Iterable
from itertools import islice

from syllabridge.readers.columns import KEY_HEADING, Column, Table
from syllabridge.readers.course_cells import parse_seasons
from syllabridge.readers.systems import COURSE_SYSTEMS, JOB_SYSTEMS
from syllabridge.records.catalog import INTEREST_TYPES

_CODE = re.compile(r"[^\W\d_][^\d]{0,11}\d{1,5}\w{0,3}(\.\w+)?|\w{1,4}\.\w{1,6}")


def _split_names(text: str) -> tuple[str, ...]:
    return tuple(text.split(", "))


def _create_column(name: str, spellings: str = "", required: bool = False) -> Column:
    return Column(name, _split_names(spellings) if spellings else (), required)


def are_codes(values: Iterable[str]) -> bool:
    """Return whether most `values` are codes such as `CS 101` or `15.521`, not numeric IDs."""
    matches = [bool(_CODE.fullmatch(value.strip())) for value in values if value.strip()]
    return 2 * sum(matches) > len(matches)


def _are_words(values: Iterable[str]) -> bool:
    return any(re.search(r"[^\W\d]{4}", value) for value in islice(values, 1000))


def _include_fall_and_spring(values: Iterable[str]) -> bool:
    """A column with a single term gives the export's date, not when its courses are offered."""
    seasons = {season for value in set(values) for season in parse_seasons(value) or ()}
    return {"Fall", "Spring"} <= seasons


def _are_academic_years(values: Iterable[str]) -> bool:
    return any(re.search(r"20\d\d ?[-–/] ?(?:20)?\d\d(?![-/\d])", value) for value in set(values))


def _include_open_end(values: Iterable[str]) -> bool:
    """Every section has an end date, but a current course has none or a sentinel year."""
    return any(re.search(r"^\s*$|[29]\d99", value) for value in values)


COURSES = Table(
    "courses",
    (
        Column(
            "title",
            _split_names(
                "course title, course name, long title, long course title, course title long, "
                "full title, module title, module name, unit title, class title, class name, "
                "name, short title"
            ),
            required=True,
            ambiguous_headings=("course", "module"),
            accepts_values=lambda values: (
                _are_words(texts := list(values)) and not are_codes(texts)
            ),
        ),
        Column(
            "code",
            _split_names("course code, module code, unit code, class code, catalog code"),
            ambiguous_headings=(
                *("course", "course id", "id", "module", "common name"),
                KEY_HEADING,
            ),
            accepts_values=are_codes,
        ),
        _create_column(
            "subject", "subject code, course subject, prefix, course prefix, subject area"
        ),
        Column(
            "number",
            _split_names("course number, catalog number, crse"),
            ambiguous_headings=("catalog",),
            accepts_values=lambda values: any(
                re.fullmatch(r"\s*(?!20\d\d)\d{1,5}[A-Z]*", value) for value in values
            ),
        ),
        Column(
            "description",
            _split_names(
                "course description, long description, catalog description, module description, "
                "descr long, desc, descr, about, overview, synopsis, content, catalog text, "
                "course text"
            ),
            parts=_split_names(
                "summary, course summary, short description, learning outcomes, "
                "course outcomes, syllabus, course syllabus, topics"
            ),
        ),
        _create_column("department", "department name, department code, discipline"),
        _create_column(
            "level",
            "difficulty level, difficulty, course level, course difficulty, degree level, "
            "academic level, academic career, career",
        ),
        _create_column(
            "credits",
            "credit hours, credit, units, credit points, course credits, "
            "semester hours, total units, min credits, min units, ects, minimum credits, "
            "minimum units, credits min, credit hours min, credit weight, weight",
        ),
        _create_column(
            "max_credits",
            "maximum credits, max units, maximum units, credits max, credit hours max",
        ),
        _create_column(
            "prerequisites",
            "prerequisite, prereqs, prereq, course prerequisites, prerequisite text, requisites, "
            "enrollment requirements",
        ),
        _create_column("corequisites", "corequisite, coreqs, coreq"),
        _create_column(
            "pre_or_corequisites",
            "pre or corequisite, pre/corequisites, pre/corequisite, prereq or coreq, "
            "prerequisite or corequisite, prerequisites or corequisites, concurrent prerequisites",
        ),
        _create_column("antirequisites", "antirequisite, antireqs, exclusions"),
        _create_column(
            "same_as",
            "same, cross listed, cross listed as, cross listed with, cross listings, "
            "cross listing, cross list, cross listed courses, equivalents",
        ),
        Column(
            "terms",
            _split_names(
                "terms offered, offered, typically offered, semesters offered, when offered, "
                "term offered, semester offered, quarters offered, semesters, quarters"
            ),
            ambiguous_headings=(
                *("term", "semester", "quarter", "offerings.term", "term desc", "offering period"),
                "schedule",
            ),
            accepts_values=_include_fall_and_spring,
        ),
        _create_column("provider", "institution, university, organization, organisation, partner"),
        _create_column("url", "course url, link, course link, catalog url, web page"),
        _create_column("skills", "tags, keywords, skills gained, course skills, skill tags"),
        Column(
            "status",
            _split_names(
                "course status, catalog status, effective status, record status, "
                "status description, course state, lifecycle, lifecycle status"
            ),
            parts=_split_names(
                "approval status, active, is active, active flag, active indicator, publish, "
                "is published, print in catalog, catalog print, show in catalog, include in catalog"
            ),
        ),
        _create_column(
            "retired",
            "is retired, inactive, is inactive, archived, is archived, discontinued, "
            "is discontinued, deleted, is deleted, deactivated, obsolete, hidden, is hidden, "
            "do not publish",
        ),
        _create_column(
            "effective_from",
            "effective date, effective start date, effective start, effective term, effective, "
            "effective start term, effective year, start term, valid from, first term",
        ),
        Column(
            "effective_to",
            _split_names(
                "effective end date, effective end, effective until, effective through, "
                "effective end term, end term, valid to, valid until, expiration date, "
                "expiry date, inactive date, retired date, retirement date, date retired, "
                "date inactive, deactivation date, discontinued date, date discontinued, "
                "expiration term, last effective term"
            ),
            ambiguous_headings=("end date",),
            accepts_values=_include_open_end,
        ),
        Column(
            "catalog_year",
            _split_names("academic year, bulletin year, catalog edition"),
            ambiguous_headings=("year", "catalog", "calendar year"),
            accepts_values=_are_academic_years,
        ),
        _create_column("record_id"),
    ),
    ("classes", "modules", "coursefullmodels"),
    systems=COURSE_SYSTEMS,
    has_report_layout=True,
)

JOBS = Table(
    "jobs",
    (
        _create_column(
            "title",
            "job title, position title, posting title, business title, position, job name, "
            "position name, role, job, name, text",
            required=True,
        ),
        Column(
            "description",
            _split_names(
                "job description, description html, description text, description plain, "
                "full description, posting description, position description, content, body, "
                "job details, details, text, desc, job desc"
            ),
            required=True,
            parts=_split_names(
                "job summary, summary, UserArea.Details.JobSummary, responsibilities, "
                "job responsibilities, key responsibilities, duties, job duties, "
                "UserArea.Details.MajorDuties, lists, requirements, job requirements, "
                "qualifications, qualification summary, minimum qualifications, "
                "basic qualifications, required qualifications, preferred qualifications, "
                "required skills, preferred skills, skills, job skills, skills desc, "
                "UserArea.Details.Education, UserArea.Details.Requirements, "
                "UserArea.Details.KeyRequirements"
            ),
        ),
        _create_column(
            "employer",
            "employer name, company name, company display name, company, organization name, "
            "hiring organization name, organization, organisation, agency",
        ),
        _create_column(
            "url", "job url, job posting url, absolute url, hosted url, position uri, link"
        ),
        _create_column(
            "date",
            "date posted, posted date, posting date, posted, posted at, posted on, published at, "
            "first published, publication start date, original listed time, listed time, "
            "created at, created, updated at",
        ),
        _create_column(
            "location",
            "job location, categories.location, PositionLocation.LocationName, city",
        ),
    ),
    ("postings", "vacancies"),
    systems=JOB_SYSTEMS,
)

SKILLS = Table(
    "skills",
    (
        Column(
            "name",
            _split_names("skill, skill name, concept, preferred label, title"),
            required=True,
            ambiguous_headings=(KEY_HEADING,),
        ),
        _create_column("aliases", "alias, synonyms, alt labels, also known as, other names"),
        _create_column("broader", "parent, parents, category"),
        _create_column("requires", "prerequisites, prerequisite"),
        _create_column("description", "definition"),
        *map(_create_column, ("in_context", "roles", "kind", "field")),
        _create_column("exceptions", "except"),
    ),
)

_PAIR_COLUMNS = (
    _create_column("concept", "skill", required=True),
    _create_column("prerequisite", "prereq, requires, prerequisite concept", required=True),
    _create_column("label", "is prerequisite"),
)
PREREQUISITES = Table("prerequisites", _PAIR_COLUMNS, ("pairs",))
CANDIDATES = Table("candidates", _PAIR_COLUMNS, ("pairs",))

_REQUIREMENT = (
    _create_column("required", "is required, mandatory, compulsory, core"),
    _create_column("group", "requirement group, group name, requirement name"),
    _create_column("choose", "choose n, choose count, courses required"),
    _create_column("choose_credits", "credits required, required credits"),
    _create_column("term", "term number, semester number, recommended term"),
)
_GROUP_LISTS = ("requirement groups", "course groups")

PROGRAMS = Table(
    "programs",
    (
        _create_column(
            "program",
            "programme, programme name, program name, major, degree, name, program title, title",
            required=True,
        ),
        Column(
            "course",
            _split_names("course code, code, courses, course title, requirements, groups"),
            required=True,
            parts=_GROUP_LISTS,
        ),
        *_REQUIREMENT,
        Column(
            "credential",
            _split_names("award, degree type, award type"),
            ambiguous_headings=("degree",),
        ),
        _create_column("cip", "cip code"),
        _create_column("url", "program url, catalog url, link"),
        _create_column("description", "program description"),
        _create_column("total_credits", "program credits"),
    ),
    ("programmes",),
)

# The keys of a group or a course that is nested in a program's record.
PROGRAM_REQUIREMENTS = Table(
    "",
    (
        Column("course", parts=(*_GROUP_LISTS, "courses", "options", "groups", "requirements")),
        *_REQUIREMENT,
        _create_column("code", "course code"),
        _create_column("subject", "prefix, subject code"),
        _create_column("number", "course number"),
        _create_column("title", "name, course title, label"),
        _create_column("alternatives", "or alternatives, or"),
    ),
)

OVERRIDES = Table(
    "overrides",
    (
        _create_column("action", "override, do, type", required=True),
        _create_column("job", "job name, job title"),
        _create_column("course", "course code, code"),
        _create_column("program", "programme, program name"),
        _create_column("skill", "concept"),
        _create_column("prerequisite", "prereq, requires"),
        _create_column("title", "posting title"),
        _create_column("name", "new name, into, to"),
        Column("note"),  # a Notes column may hold comments that are not for students
    ),
)

OCCUPATIONS = Table(
    "occupations",
    (
        _create_column("title", "occupation", required=True),
        _create_column("code", "O*NET-SOC code, soc code", required=True),
        *map(_create_column, ("description", "titles", "tasks", "tools", "source")),
        *map(_create_column, INTEREST_TYPES),
    ),
)

WAGES = Table(
    "wages",
    (
        _create_column("code", "soc code", required=True),
        *map(
            _create_column,
            _split_names("title, median_wage, median_wage_at_least, growth, openings"),
        ),
        *map(_create_column, ("education", "year", "period", "source", "place")),
        *map(_create_column, ("starting_wage", "starting_wage_at_least")),
        *map(_create_column, ("high_wage", "high_wage_at_least")),
    ),
)

CAREERS = Table(
    "careers",
    (
        _create_column("name", "career, career name, job, job title, title", required=True),
        _create_column("aliases", "alias, synonyms, other titles, other names"),
        _create_column("soc", "soc code, soc codes, O*NET-SOC code"),
        _create_column("cip", "cip code, cip codes"),
        _create_column("study_fields", "majors"),
        _create_column("license", "licence"),
        _create_column("core", "core subjects, subjects"),
        _create_column("hidden", "hide"),
        *map(_create_column, ("description", "field", "education", "degree")),
        *map(_create_column, ("interests", "keywords", "preparation")),
    ),
)

STRINGS = Table(
    "strings",
    (
        _create_column("original", "original text, source, english", required=True),
        _create_column("replacement", "replacement text, translation, target", required=True),
    ),
)

TABLES = {
    table.name: table
    for table in (
        *(COURSES, JOBS, SKILLS, PREREQUISITES, PROGRAMS, OVERRIDES),
        *(OCCUPATIONS, WAGES, CANDIDATES, CAREERS, STRINGS),
    )
}
