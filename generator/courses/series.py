"""Finds each lab's lecture and each course's predecessor in a series, from titles and codes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from syllabridge.records.courses import Course
from syllabridge.records.rules import list_course_rules
from syllabridge.requirements.codes import split_code

_LAB = re.compile(r"\b(?:lab|laboratory|laboratories)\b")
_COMBINED_LAB = re.compile(r"(?:\b(?:with|and)|[&/+])\s*lab|^lab\w* (?!in\b|for\b)")
_REFERENCE = re.compile(r"\D*\d[\d.]+\w*\s*(?P<title>.*)")  # a code, then any title
_FILLER = frozenset(
    {"a", "an", "and", "for", "in", "of", "the", "to", "w", "with", "part", "level"}
)
_ORDINALS = {
    token: position
    for tokens in ("i ii iii iv v vi vii viii", "1 2 3 4 5 6 7 8")
    for position, token in enumerate(tokens.split(), 1)
}
_LETTERS = {"a": 1, "b": 2, "c": 3, "d": 4}
_STAGES = {
    **dict.fromkeys(("intro", "introduction", "introductory", "beginning", "elementary"), 0),
    **dict.fromkeys(("basic", "fundamentals", "principles"), 0),
    "intermediate": 2,
    **dict.fromkeys(("advanced", "adv"), 3),
}
_UNSTAGED = 1


class _Title(NamedTuple):
    """The parts of a title: "Intermediate Spanish Lab II" has each of them."""

    subjects: tuple[str, ...]  # of its codes; else its provider
    stem: tuple[str, ...]
    is_lab: bool
    stage: int  # a value of _STAGES, or _UNSTAGED
    position: int  # from 1; 0 if the title has no ordinal


class SeriesIndex:
    """Groups a catalog's courses by subject and title stem."""

    def __init__(self, courses: Sequence[Course]) -> None:
        self._courses = courses
        self._titles = [_parse_title(course) for course in courses]
        self._index_by_code = {
            code: index for index, course in enumerate(courses) for code in course.codes
        }
        self._groups: dict[tuple[str, tuple[str, ...]], list[int]] = defaultdict(list)
        for index, title in enumerate(self._titles):
            for subject in title.subjects if title.stem else ():
                self._groups[subject, title.stem].append(index)

    def find_lecture(self, index: int) -> int | None:
        """Return the lecture of the lab at `index`: by code, else title, else corequisite."""
        course, title = self._courses[index], self._titles[index]
        if not title.is_lab:
            return None
        base_code = re.sub(r"(?<=\d)-?(?:L|LAB)$|(?<=\d[A-Z])L$", "", course.key)
        rules = (course.requirement.rule, course.requirement.corequisite)
        concurrent = [
            rule.course
            for rule in list_course_rules(rules[0])
            if rule.concurrent and rule.course is not None
        ] + [rule.course for rule in list_course_rules(rules[1]) if rule.course is not None]
        same_title = [
            other
            for other in self._list_siblings(index)
            if self._titles[other]._replace(is_lab=True, subjects=title.subjects) == title
        ]
        same_code = [self._index_by_code[base_code]] if base_code in self._index_by_code else []
        for candidates in (same_code, same_title, concurrent):
            lectures = [
                other
                for other in candidates
                if not self._titles[other].is_lab
                and set(self._titles[other].subjects) & set(title.subjects)
            ]
            if lectures:
                return self._select_nearest(index, lectures)
        return None

    def find_previous(self, index: int) -> int | None:
        """Return the course that precedes the one at `index` in its series."""
        title = self._titles[index]
        earlier: dict[tuple[int, int], list[int]] = defaultdict(list)
        for other in self._list_siblings(index):
            sibling = self._titles[other]
            if sibling.is_lab == title.is_lab and _is_earlier_title(sibling, title):
                earlier[sibling.stage, sibling.position].append(other)
        return self._select_nearest(index, earlier[max(earlier)]) if earlier else None

    def _list_siblings(self, index: int) -> list[int]:
        title, is_graduate = self._titles[index], self._courses[index].graduate
        group = (i for each in title.subjects for i in self._groups.get((each, title.stem), ()))
        return [other for other in group if self._courses[other].graduate == is_graduate]

    def _select_nearest(self, index: int, candidates: Sequence[int]) -> int:
        """Prefer a candidate that the course's rule names, then the nearest in the catalog."""
        requirement = self._courses[index].requirement
        rules = list_course_rules(requirement.rule) + list_course_rules(requirement.corequisite)
        named = {rule.course for rule in rules}
        return min(candidates, key=lambda other: (other not in named, abs(other - index), other))


def is_sequel_of(course: Course, reference: str) -> bool:
    """Return whether `course` continues the course of `reference`: a code, a title or both.

    A bare code matches if it has the subject of `course` and a lower number.
    """
    title = _parse_title(course)
    if title.position < 2:
        return False
    match = _REFERENCE.fullmatch(reference)
    if text := match["title"] if match else reference:
        earlier = _parse_title(replace(course, title=text))
        return earlier.stem == title.stem and _is_earlier_title(earlier, title)
    subject, number = split_code(reference)
    return any(
        other_subject == subject and (len(number), number) < (len(other_number), other_number)
        for other_subject, other_number in map(split_code, course.codes)
    )


def _is_earlier_title(earlier: _Title, later: _Title) -> bool:
    if earlier.stage == later.stage:
        return max(earlier.position, 1) < later.position
    # "Introduction to X" is often a survey that "X" does not build on.
    return earlier.stage < later.stage != _UNSTAGED


def _parse_title(course: Course) -> _Title:
    text = course.title.casefold()
    is_lab = bool(_LAB.search(text)) and not _COMBINED_LAB.search(text)
    tokens = re.findall(r"[\w+#]+", _LAB.sub("", text) if is_lab else text)
    head_length = len(re.findall(r"[\w+#]+", text.partition(":")[0]))
    position = 0
    for token_index in range(len(tokens) - 1, 0, -1):
        token = tokens[token_index]
        is_last = token_index == len(tokens) - 1
        if position := _ORDINALS.get(token) or (_LETTERS.get(token, 0) if is_last else 0):
            # In "Physics II: Electricity" the subtitle differs between the parts.
            subtitle_start = token_index + 1 == head_length
            tokens = tokens[:token_index] + ([] if subtitle_start else tokens[token_index + 1 :])
            break
    stage = next((_STAGES[token] for token in tokens if token in _STAGES), _UNSTAGED)
    stem = tuple(token for token in tokens if token not in _FILLER and token not in _STAGES)
    subjects = tuple(split_code(code)[0] for code in course.codes) or (course.provider,)
    return _Title(subjects, stem, is_lab, stage, position)
