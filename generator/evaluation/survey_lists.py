"""Selects a survey's systems and topics, and builds lists with uniform explanations."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from syllabridge.diagnostics import UserError, format_suggestion
from syllabridge.jobs.titles import make_job_key
from syllabridge.prerequisites.concept_map import ConceptAnswer
from syllabridge.ranking import RANKERS, Ranker
from syllabridge.ranking.explanation import format_explanation
from syllabridge.records.advice import Advice, Job
from syllabridge.records.courses import Course
from syllabridge.records.skills import Concept, Preparation, Skill, Syllabus
from syllabridge.settings import System
from syllabridge.site.formatting import format_list

DEFAULT_TOPIC_COUNT = 12
MAX_TOPIC_COUNT = 200  # one page contains every topic's lists
MIN_TYPO_SIMILARITY = 0.8  # 1 - edits / characters
MAX_TYPO_EDITS = 2


@dataclass(frozen=True, slots=True)
class ExplainedCourse:
    course: Course
    explanation: str


type SystemLists = dict[str, list[ExplainedCourse]]  # by system name
type SurveyLists = dict[str, SystemLists]  # by topic


def select_systems(
    names: Sequence[str], configured: Sequence[System], *, has_postings: bool
) -> list[System]:
    """Return the systems of `names`, else `configured`, else each ranker that can run."""
    rankers = {name: System(name=name, ranker=name) for name in RANKERS}
    available = rankers | {system.name.casefold(): system for system in configured}
    for name in names:
        if name.casefold() not in available:
            raise UserError(
                f"There is no system {name}.{format_suggestion(name, available)} "
                f"The systems are {format_list(system.name for system in available.values())}."
            )
    defaults = [rankers[name] for name in (RANKERS if has_postings else ("evidence", "bm25"))]
    systems = [available[name.casefold()] for name in names] or list(configured) or defaults
    for name, count in Counter(system.name.casefold() for system in systems).items():
        if count > 1:
            raise UserError(f"Two systems are called {name}. Give each a name of its own.")
    if len(systems) < 2:
        raise UserError("A survey compares two or more systems, and only one was given.")
    return systems


def normalize_topics(names: Iterable[str]) -> list[str]:
    """Collapse whitespace in `names`, and remove empty names and case-insensitive duplicates."""
    topics = {topic.casefold(): topic for name in names if (topic := " ".join(name.split()))}
    if len(topics) > MAX_TOPIC_COUNT:
        raise UserError(f"A survey offers at most {MAX_TOPIC_COUNT} choices, not {len(topics):,}.")
    return list(topics.values())


def list_job_names(jobs: Iterable[Job]) -> list[str]:
    """Return every name of `jobs`, with titles and aliases, in sorted order."""
    names = set[str]()
    for job in jobs:
        names.update((job.name, *job.titles, *job.other_titles, *job.former_names))
        names.update(job.career.aliases if job.career else ())
    return sorted(names)


def require_correct_spelling(titles: Iterable[str], known_names: Sequence[str]) -> None:
    """Raise `UserError` if a title has an unknown word and nearly equals one of `known_names`.

    Participants would see the typo, and it would handicap the rankers that match words.
    """

    def split_words(name: str) -> set[str]:
        return {word.removesuffix("s") for word in make_job_key(name).split() if len(word) > 2}

    known_words = {word for name in known_names for word in split_words(name)}
    for title in titles:
        if split_words(title) <= known_words:
            continue
        match = process.extractOne(
            title,
            known_names,
            scorer=OSA.normalized_similarity,
            processor=str.casefold,
            score_cutoff=MIN_TYPO_SIMILARITY,
        )
        if match and OSA.distance(title, match[0], processor=str.casefold) <= MAX_TYPO_EDITS:
            raise UserError(
                f"There is no job {title}. Did you mean {match[0]}? If the spelling is right, add "
                "it to the careers table as a name or an alias."
            )


def select_default_jobs(jobs: Iterable[Advice]) -> list[str]:
    """Return the names of the `jobs` with the most evidence, preferring those with 3+ courses."""
    ranked = sorted(jobs, key=lambda advice: (-advice.evidence, advice.job.name))
    ranked = [advice for advice in ranked if len(advice.recommendations) > 2] or ranked
    return _interleave_fields([(advice.job.name, advice.field) for advice in ranked])


def select_default_concepts(
    skills: Sequence[Skill], concepts: Sequence[Concept], syllabi: Sequence[Syllabus]
) -> list[str]:
    """Return the names of the most taught skills that have prerequisites with courses."""
    course_counts = Counter(item.skill for syllabus in syllabi for item in syllabus.taught)
    ranked = [
        skill
        for skill in sorted(course_counts, key=lambda skill: (-course_counts[skill], skill))
        if concepts[skill].prerequisites and concepts[skill].courses.get(None)
    ]
    return _interleave_fields([(skills[skill].name, skills[skill].field) for skill in ranked])


def build_job_lists(rankers: Mapping[str, Ranker], jobs: Sequence[str], top: int) -> SurveyLists:
    """List the `top` courses for each of `jobs`. `rankers` is keyed by system name."""
    lists: SurveyLists = {job: {} for job in jobs}
    for system, ranker in rankers.items():
        for job, ranking in zip(lists, ranker.rank_courses(list(lists), top), strict=True):
            lists[job][system] = [
                _explain_for_job(item.course, [skill.name for skill in item.skills], job)
                for item in ranking.courses
            ]
    return lists


def build_concept_lists(
    concept: str,
    answer: ConceptAnswer,
    content_matches: Sequence[Preparation],
    courses: Sequence[Course],
    syllabi: Sequence[Syllabus],
    skills: Sequence[Skill],
) -> SystemLists:
    """List the courses for the prerequisites of `concept`, and its `content_matches`.

    Both come from one index and one scoring function, as in table 4 of the prerequisites paper.
    """
    if not answer.prerequisites:
        skill_names = (skill.name for skill in skills)
        is_known = any(skill.name.casefold() == concept.casefold() for skill in skills)
        raise UserError(
            f"No prerequisite of {concept} is known, so there is nothing to compare."
            + ("" if is_known else format_suggestion(concept, skill_names))
        )
    content = []
    for match in content_matches:
        taught = [skills[item.skill].name for item in syllabi[match.course].taught]
        content.append(_explain_for_concept(courses[match.course], taught or [concept], concept))
    return {
        "prerequisites": [
            _explain_for_concept(item.course, item.covers, concept) for item in answer.courses
        ],
        "content": content,
    }


def describe_short_lists(lists: SurveyLists, top: int) -> Iterator[str]:
    """Yield a note for each system that has fewer than `top` courses for some topic."""
    for system in next(iter(lists.values())):
        lengths = {topic: len(system_lists[system]) for topic, system_lists in lists.items()}
        if topics := [f"{topic} ({length})" for topic, length in lengths.items() if length < top]:
            yield (
                f"{system} has fewer than {top} courses for {format_list(topics)}. "
                "Empty ranks count as irrelevant."
            )


def _interleave_fields(ranked: Sequence[tuple[str, str]]) -> list[str]:
    """Select names from the first of the `ranked` (name, field) pairs, round-robin by field."""
    field_counts = Counter[str]()
    rank_in_field = {}
    for name, field in ranked[: 4 * DEFAULT_TOPIC_COUNT]:
        rank_in_field[name] = field_counts[field]
        field_counts[field] += 1
    return sorted(rank_in_field, key=rank_in_field.__getitem__)[:DEFAULT_TOPIC_COUNT]


def _normalize_skill_names(names: Sequence[str]) -> list[str]:
    """Capitalize the first two `names`; lowercase terms would identify a baseline ranker."""
    return [name.capitalize() if name.islower() else name for name in names[:2]]


def _explain_for_job(course: Course, skills: Sequence[str], job: str) -> ExplainedCourse:
    explanation = format_explanation(course.title, _normalize_skill_names(skills), job)
    fallback = f"“{course.title}” is suggested for the job “{job}”."
    return ExplainedCourse(course, explanation or fallback)


def _explain_for_concept(course: Course, skills: Sequence[str], concept: str) -> ExplainedCourse:
    if not skills:
        return ExplainedCourse(course, f"“{course.title}” comes before courses on “{concept}”.")
    names = format_list(f"“{skill}”" for skill in _normalize_skill_names(skills))
    return ExplainedCourse(
        course, f"In “{course.title}” you will study {names}, on your way to learning “{concept}”."
    )
