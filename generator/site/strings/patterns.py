"""The text that Python code writes onto pages, as patterns with {placeholders}.

A group applies only to the template expressions that hold its text, so catalog text elsewhere is
never matched. Within a group, the first matching pattern applies.
"""

from dataclasses import dataclass

from syllabridge.site.formatting import MONTH_NAMES

CONJUNCTION = "{first} and {last}"
POSTING_SHARE = "{count} of {postings}"

NUMBER_PLACEHOLDERS = {"count", "total", "number", "year"}
LIST_PLACEHOLDERS = {"courses", "skills"}  # "A, B and C"
# By placeholder: the group that applies to its value.
NESTED_GROUPS = {
    "purpose": "purposes",
    "group": "choices",
    "size": "counts",
    "season": "facts",
    "section": "sections",
    "start": "dates",
    "end": "dates",
}


@dataclass(frozen=True, slots=True)
class PatternGroup:
    patterns: tuple[str, ...]
    fields: str = "(?!)"  # a regex of the template expressions
    start: str = r"\A"  # zero-width regexes of the positions where a match can start and end
    end: str = r"\Z"


def _list_counts(*nouns: str) -> tuple[str, ...]:
    return tuple(text for noun in nouns for text in (f"1 {noun}", f"{{count}} {noun}s"))


_SECTIONS = (
    *("Jobs", "Programs", "Courses", "Skills"),
    *("Other jobs", "Other careers", "Other courses", "Other skills"),
)
_LEVELS = ("Beginner", "Intermediate", "Advanced", "Graduate", "Any level")
_AMOUNTS = _list_counts("credit", "clock hour")
_PURPOSES = (
    "continues the core subject {skill}",
    "teaches the core subjects {skills}",
    "teaches the core subject {skill}",
    "teaches {skills}, which the job calls for",
    "includes {skills}, which the job calls for",
    "is part of the department's training for this career",
    "is recommended for the job",
    "leads to {courses}",
    "is the lab of {course}",
)
_REASONS = (
    "Required by the program; {purpose}.",
    "Required by the program.",
    "Chosen by the college; {purpose}.",
    "Chosen by the college.",
    "Chosen for {group}: it {purpose}.",
    "Counts toward {group}; another of its options may suit you as well.",
    "Needed for {courses}.",
    "The lab of {course}.",
    "Recommended.",
)
_FLAGS = (
    "The program requires it, but this plan cannot meet its rule: “{text}”",
    "Check its requirements yourself: “{text}”",
    "Also check: {text}.",
    "The program also requires {courses}, but the catalog gives credit for only one.",
    "Counts {courses} as met, since you have taken a later course.",
    "You may not need it: {course} also accepts “{text}”.",
    "This is more than a usual term's load.",
)
_PLAN_NOTES = (
    "This plan assumes that you place out of {course}. If not, take it first.",
    "This plan assumes that you place out of {courses}. If not, take them first.",
    "The catalog's rules require {courses}, which the program does not list.",
    "The program requires {courses}, whose rules this plan cannot meet.",
    "The program requires {courses}, though the catalog does not give credit for all of them.",
    "The catalog's rules or offerings move {courses} from the term in the college's map.",
)
_NOTICES = (
    "This college doesn't prepare for this job.",
    "These courses are background, not a route to it.",
    "It does teach {count} of the {total} subjects that are expected for admission elsewhere.",
    "The route to this job is a professional degree, after college: {degree}.",
    "The route to this job is a professional degree, after college.",
    "This job usually needs a doctorate: {degree}.",
    "This job usually needs a doctorate.",
    "This job usually needs a master's degree: {degree}.",
    "This job usually needs a master's degree.",
    "The usual route to this job is a paid apprenticeship.",
    "This job usually needs a bachelor's degree, so what is here is a first step.",
    "You usually need a license or credential: {license}.",
    "{count} of {total} postings ask for a license: {license}.",
    "The one posting asks for a license: {license}.",
)
_EXPLANATIONS = (
    "In “{course}” you will gain skills in “{skill}” and “{skill2}” which are important for the "
    "job “{job}”.",
    "In “{course}” you will gain skills in “{skill}” which is important for the job “{job}”.",
    "The college recommends “{course}” for the job “{job}”.",
)
_TITLES = (
    *_SECTIONS,
    *("Job", "Skill", "Search", "My plan", "Explore careers", "Compare careers"),
    *("How this guide works", "Embed this guide", "Page not found", "Job no longer listed"),
    "{section}, page {number}",
)
_DESCRIPTIONS = (
    "{college}: pick a job, and see which courses lead there, why, and in what order.",
    "Where the advice comes from, which data it rests on, and what it can't tell you.",
    "Find a career, a program, a course or a skill.",
    "Show a job or a department on your site.",
    "Browse the programs, and see which careers each one leads to.",
    "Browse {size} by field, and see which courses lead there.",
    "Browse {size} by department.",
    "Browse {size} by field. Each shows what to learn first, and where.",
    "{section}: {size} and their courses.",
    "{section}: {size} and the jobs they lead to.",
    "{section}: {size} and where to learn them.",
    "{skill}: what to learn first, and the courses that teach it.",
)
_EMBED_TITLES = (
    "Job no longer listed",
    "Courses for {job}",
    "Where {department} courses lead",
    "{department} courses for {job}",
)
_FACTS = (
    *_LEVELS,
    *("Fall", "Winter", "Spring", "Summer"),
    *_AMOUNTS,
    *(f"at least {amount}" for amount in _AMOUNTS),
    *_list_counts("term"),
    *("usually two years", "usually four years", "usually one or two years"),
)
_RULE_NOTES = (
    "no sure reading; ask the department",
    "grade {grade} or better",
    "same term or earlier",
    "not in this catalog",
)
_ITEM_START, _ITEM_END = r"\A|(?<=, )", r", |\Z"

PATTERN_GROUPS = {
    "titles": PatternGroup(_TITLES, r"page\.title|group\.name"),
    "sections": PatternGroup(_SECTIONS, r"(?:link|field|page\.trail\[0\])\.name"),
    "descriptions": PatternGroup(_DESCRIPTIONS, r"page\.description", end=r" |\Z"),
    "embed titles": PatternGroup(_EMBED_TITLES, r"embed\.title"),
    "counts": PatternGroup(
        (*_list_counts("job", "course", "skill", "posting"), "{count} more courses"),
        r"(?:group\.)?size",
    ),
    "lists": PatternGroup((CONJUNCTION, POSTING_SHARE)),
    "dates": PatternGroup(
        ("{start} to {end}", *(f"{month} {{year}}" for month in MONTH_NAMES)),
        r"(?:job|totals)\.period",
    ),
    "facts": PatternGroup(
        _FACTS, r"[\w.]+\.(?:facts|credits|length\.text)|level\.name", _ITEM_START, _ITEM_END
    ),
    "notices": PatternGroup(
        _NOTICES, r"[\w.]+\.caution|notice\.text", r"\A|(?<=\. )", r" [A-Z\d]|\Z"
    ),
    "explanations": PatternGroup(_EXPLANATIONS, r"[\w.]+\.explanation"),
    "terms": PatternGroup(("Term {number}", "Year {year}, {season}"), r"term\.name"),
    "plan reasons": PatternGroup((*_REASONS, *_PURPOSES), r"step\.reason", end=r"\.?\Z"),
    "purposes": PatternGroup(_PURPOSES),
    "choices": PatternGroup(("a choice of the program",)),
    "plan flags": PatternGroup(_FLAGS, "flag"),
    "plan notes": PatternGroup(_PLAN_NOTES, "note"),
    "rules": PatternGroup(("All of", "One of", "At least {count} of"), r"node\.text"),
    "rule notes": PatternGroup(_RULE_NOTES, r"node\.note", _ITEM_START, _ITEM_END),
    "diagrams": PatternGroup(
        (
            *("Before that", "Learn first", "This skill", "Leads to"),
            *("for {names}", "a skill related to {skill}"),
        ),
        r"column\.heading|box\.note|end\.through",
    ),
}
