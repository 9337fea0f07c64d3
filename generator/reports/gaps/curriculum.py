"""Indexes the courses that teach each skill, explicitly or (very probably) implicitly.

An implicit skill is not reported as a gap, since the omission is in the catalog's description.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from lunr.stemmer import PorterStemmer

from syllabridge.records.courses import Course
from syllabridge.records.skills import Syllabus, Taught
from syllabridge.skills.clauses import extract_taught_text
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.normalization import STOPWORDS, normalize_name

TITLE_WEIGHT = 3.0  # compared with 1 for a mention in the description
SUBSKILL_WEIGHT = 0.2  # a subskill's contribution to a broader skill
MIN_FIELD_SKILLS = 3  # for a course to belong to a field
MIN_DEPARTMENT_FRACTION = 0.15  # of its courses, for a department to belong to a field

MAX_INTERVENING_WORDS = 2  # within a skill's name, in a course of its field
MIN_DISCIPLINE_COURSES = 5  # courses in a discipline

_Evidence = tuple[set[int], str]  # matching courses, and the reason to display


class Curriculum:
    def __init__(
        self, courses: Sequence[Course], syllabi: Sequence[Syllabus], vocabulary: Vocabulary
    ) -> None:
        self.courses, self.syllabi, self.vocabulary = courses, syllabi, vocabulary
        self.courses_by_skill = defaultdict[int, dict[int, float]](dict)
        """By skill, the weight of each course that teaches it or a subskill of it."""
        self._field_counts = [
            Counter(vocabulary.skills[taught.skill].field for taught in syllabus.taught)
            for syllabus in syllabi
        ]
        self._department_sizes = Counter(course.departments[:1] for course in courses)
        self._department_field_counts = Counter(
            (course.departments[:1], field)
            for course, fields in zip(courses, self._field_counts, strict=True)
            for field in fields
        )
        for course, syllabus in enumerate(syllabi):
            for taught in syllabus.taught:
                centrality = TITLE_WEIGHT * taught.in_title + min(max(taught.count, 1), 2)
                for skill in (taught.skill, *vocabulary.ancestors[taught.skill]):
                    weight = centrality * (1 if skill == taught.skill else SUBSKILL_WEIGHT)
                    self.courses_by_skill[skill][course] = (
                        self.courses_by_skill[skill].get(course, 0) + weight
                    )

    def is_taught(self, skill: int, courses: frozenset[int]) -> bool:
        """Return whether any of `courses` teaches `skill` or a subskill of it."""
        return not self.courses_by_skill[skill].keys().isdisjoint(courses)

    def count_field_skills(self, skill: int, course: int) -> int:
        """Return the number of skills of `course` that are in the field of `skill`."""
        return self._field_counts[course][self.vocabulary.skills[skill].field]

    def find_teaching_courses(self, skill: int, recommended: Collection[int]) -> list[int]:
        """Return the courses that teach `skill` substantially: undergraduate first, then by weight.

        A course must be `recommended` for the jobs or be in the skill's field, because a term such
        as "Negotiation" has other meanings elsewhere. The name of a tool is unambiguous.
        """
        is_tool = self.vocabulary.skills[skill].kind == "tool"
        field = self.vocabulary.skills[skill].field

        def is_in_field(course: int, in_title: bool) -> bool:
            """Use the course's department if it has too few skills to determine its field."""
            field_skill_count, department = (
                self.count_field_skills(skill, course),
                self.courses[course].departments[:1],
            )
            return field_skill_count >= MIN_FIELD_SKILLS - in_title or (
                (in_title or field_skill_count == len(self.syllabi[course].taught))
                and self._department_field_counts[department, field]
                >= MIN_DEPARTMENT_FRACTION * self._department_sizes[department]
            )

        weights = {
            course: weight + 2 * (course in recommended)
            for course, weight in self.courses_by_skill[skill].items()
            if weight > SUBSKILL_WEIGHT
            and (is_tool or course in recommended or is_in_field(course, weight > TITLE_WEIGHT))
        }
        return sorted(weights, key=lambda c: (self.courses[c].graduate, -weights[c], c))


class ImplicitSkillFinder:
    def __init__(self, curriculum: Curriculum) -> None:
        self._curriculum = curriculum
        self._skills = curriculum.vocabulary.skills
        self._courses_by_title_skill = defaultdict[int, set[int]](set)
        self._courses_by_title_parent = defaultdict[int, set[int]](set)
        self._courses_by_prerequisite = defaultdict[int, set[int]](set)
        self._courses_by_stem = defaultdict[str, set[int]](set)
        self._tools_by_topic = defaultdict[int, list[int]](list)
        self._course_stems: list[list[str]] = []
        for index, course in enumerate(curriculum.courses):
            for taught in curriculum.syllabi[index].taught:
                self._index_skill(index, taught)
            self._course_stems.append(
                _extract_stems(f"{course.title} {extract_taught_text(course)}")
            )
            for word in self._course_stems[index]:
                self._courses_by_stem[word].add(index)
        for tool, ancestors in enumerate(curriculum.vocabulary.ancestors):
            for topic in ancestors if self._skills[tool].kind == "tool" else ():
                self._tools_by_topic[topic].append(tool)
        self._parent_skills = {parent for skill in self._skills for parent in skill.broader}
        self._get_lexical_matches = cache(self._find_lexical_matches)

    def _index_skill(self, course: int, taught: Taught) -> None:
        skill = self._skills[taught.skill]
        in_title = taught.in_title or _contains_name(
            self._curriculum.courses[course].title, skill.name
        )
        if in_title:
            self._courses_by_title_skill[taught.skill].add(course)
            for parent in skill.broader:
                self._courses_by_title_parent[parent].add(course)
        for prerequisite in skill.requires:
            for required_skill in (prerequisite, *self._skills[prerequisite].requires):
                # A required tool is implied only if the skill is in the course's title.
                is_tool = self._skills[required_skill].kind == "tool"
                if in_title if is_tool else self._skills[required_skill].field == skill.field:
                    self._courses_by_prerequisite[required_skill].add(course)

    def find_mentioning_course(
        self, skill: int, unit_courses: frozenset[int]
    ) -> tuple[int, str] | None:
        """Like `find_likely_course`, for a course-sized subject, which no other subject implies."""
        weights = self._curriculum.courses_by_skill[skill]
        if candidates := sorted(weights.keys() & unit_courses):
            return max(candidates, key=weights.__getitem__), "covers part of it"
        matches = self._get_lexical_matches(skill) & unit_courses
        course = min((c for c in matches if not self._excludes_skill(c, skill)), default=None)
        return None if course is None else (course, "has the same words")

    def find_likely_course(
        self, skill: int, unit_courses: frozenset[int]
    ) -> tuple[int, str] | None:
        """Return which of `unit_courses` most probably teaches `skill`, and the reason."""
        curriculum = self._curriculum

        def get_sort_key(course: int) -> tuple[bool, bool, int]:
            is_outside_field = curriculum.count_field_skills(skill, course) < 2
            return curriculum.courses[course].graduate, is_outside_field, course

        for candidates, reason in self._iterate_evidence(skill, unit_courses):
            if candidates := {
                course for course in candidates if not self._excludes_skill(course, skill)
            }:
                return min(candidates, key=get_sort_key), reason
        return None

    def _iterate_evidence(self, skill: int, unit_courses: frozenset[int]) -> Iterator[_Evidence]:
        curriculum = self._curriculum
        yield self._get_lexical_matches(skill) & unit_courses, "has the same words"
        is_tool = self._skills[skill].kind == "tool"
        yield from (
            self._match_dominant_tool(skill, unit_courses)
            if is_tool
            else self._match_subtopic(skill, unit_courses)
        )
        yield from () if is_tool else self._match_elementary_skill(skill, unit_courses)
        teaching_courses = curriculum.find_teaching_courses(skill, ())
        yield (
            {
                course
                for course in teaching_courses
                if unit_courses.intersection(curriculum.courses[course].unlocks)
            },
            "teaches it, and is among the prerequisites of a course here",
        )
        yield self._courses_by_prerequisite[skill] & unit_courses, "builds on it"

    def _list_parent_topics(self, skill: int) -> list[int]:
        """Return the broader skills of `skill`, except top-level disciplines."""
        return [parent for parent in self._skills[skill].broader if self._skills[parent].broader]

    def _match_subtopic(self, skill: int, unit_courses: frozenset[int]) -> Iterator[_Evidence]:
        for topic in self._list_parent_topics(skill):
            name = self._skills[topic].name
            yield self._courses_by_title_skill[topic] & unit_courses, f"is on the broader {name}"
            yield (
                _require_multiple(self._courses_by_title_parent[topic] & unit_courses),
                f"is one of several on {name}",
            )
            yield (
                self._courses_by_prerequisite[topic] & unit_courses,
                f"builds on the broader {name}",
            )
            for broader_topic in self._list_parent_topics(topic):
                name = self._skills[broader_topic].name
                yield (
                    _require_multiple(self._courses_by_title_skill[broader_topic] & unit_courses),
                    f"is one of several on {name}",
                )
                if broader_topic in self._skills[skill].requires:
                    yield (
                        self._courses_by_prerequisite[broader_topic] & unit_courses,
                        f"builds on the broader {name}",
                    )

    def _match_elementary_skill(
        self, skill: int, unit_courses: frozenset[int]
    ) -> Iterator[_Evidence]:
        """Match a skill with no prerequisite or subskill, which descriptions tend to omit."""
        if not self._skills[skill].requires and skill not in self._parent_skills:
            for discipline in self._skills[skill].broader:
                courses = self._courses_by_title_parent[discipline] & unit_courses
                if len(courses) >= MIN_DISCIPLINE_COURSES:
                    yield courses, f"is one of many on {self._skills[discipline].name}"

    def _match_dominant_tool(self, tool: int, unit_courses: frozenset[int]) -> Iterator[_Evidence]:
        """Match if more courses name `tool` than all of the topic's other tools together."""
        courses_by_skill, syllabi = self._curriculum.courses_by_skill, self._curriculum.syllabi
        direct_topics = self._list_parent_topics(tool)
        for topic in (
            *direct_topics,
            *(
                broader_topic
                for parent in direct_topics
                for broader_topic in self._list_parent_topics(parent)
            ),
        ):
            tools = self._tools_by_topic[topic]
            if 2 * len(courses_by_skill[tool]) > sum(
                len(courses_by_skill[other_tool]) for other_tool in tools
            ):
                candidates = self._courses_by_title_skill[topic] & unit_courses
                if topic in direct_topics:
                    candidates |= {c for c in unit_courses if topic in syllabi[c].assumed}
                yield (
                    {
                        c
                        for c in candidates
                        if not any(c in courses_by_skill[other_tool] for other_tool in tools)
                    },
                    f"involves {self._skills[topic].name}, for which it is the usual tool",
                )

    def _find_lexical_matches(self, skill: int) -> set[int]:
        """Return the courses with the skill's words in any order: "design of analog circuits"."""
        words = frozenset(_extract_stems(self._skills[skill].name)) - STOPWORDS
        if len(words) < 2:
            return set()
        return {
            course
            for course in set.intersection(*(self._courses_by_stem[word] for word in words))
            if _contains_in_window(
                words,
                self._course_stems[course],
                bool(self._curriculum.count_field_skills(skill, course)),
            )
        }

    def _excludes_skill(self, course: int, skill: int) -> bool:
        """Return whether the description names `skill` only as assumed or as excluded."""
        is_named = _contains_name(
            self._curriculum.courses[course].description, self._skills[skill].name
        )
        assumed = skill in self._curriculum.syllabi[course].assumed
        return (is_named or assumed) and course not in self._curriculum.courses_by_skill[skill]


def _contains_name(text: str, name: str) -> bool:
    return f" {normalize_name(name)} " in f" {normalize_name(text)} "


def _require_multiple(courses: set[int]) -> set[int]:
    return courses if len(courses) > 1 else set()


@cache
def _stem_word(word: str) -> str:
    """Return the Porter stem, so that "prototype" matches "prototyping"."""
    return str(PorterStemmer().stem(word))


def _extract_stems(text: str) -> list[str]:
    return [
        word if word in STOPWORDS else _stem_word(word) for word in normalize_name(text).split()
    ]


def _contains_in_window(words: frozenset[str], text: list[str], allow_gaps: bool) -> bool:
    starts = (index for index, word in enumerate(text) if word in words)
    return any(
        words.issubset(text[index : index + len(words) + MAX_INTERVENING_WORDS * allow_gaps])
        for index in starts
    )
