"""Looks up a course by code or title, and suggests a correction for a mistyped one."""

import re
from collections import defaultdict
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import cached_property

from syllabridge.diagnostics import format_suggestion
from syllabridge.records.courses import Course
from syllabridge.requirements.codes import normalize_code, split_code

_NON_WORD = re.compile(r"[^\w+#]+")


def normalize_course_title(title: str) -> str:
    """Remove case, whitespace and punctuation from `title`. C, C++ and C# stay distinct."""
    return _NON_WORD.sub("", title.casefold().replace("&", "and"))


class CourseFinder:
    """Finds a course by any of its codes, its key, its label, or its title if that is unique."""

    def __init__(self, courses: Sequence[Course]) -> None:
        self._courses = courses
        self._keys = {course.key: index for index, course in enumerate(courses)}
        self._codes: dict[str, int] = {}
        self._titles: dict[str, int | None] = {}
        for index, course in enumerate(courses):
            for code in course.codes:
                self._codes.setdefault(normalize_code(code), index)
            for name in {
                normalize_course_title(name) for name in (course.title, course.label, course.key)
            }:
                self._titles[name] = None if name in self._titles else index
        for index, course in enumerate(courses):  # GEOL 410/510 answers to either number
            for subject, numbers in (split_code(code) for code in course.codes if "/" in code):
                for number in numbers.split("/"):
                    self._codes.setdefault(normalize_code(subject + number), index)

    @cached_property
    def names(self) -> list[str]:
        """The keys, codes and unique titles, from which a correction is suggested."""
        courses = self._courses
        return sorted(
            {name for course in courses for name in (course.key, *course.codes)}
            | {course.title for course in courses if self.find_course(course.title) is not None}
        )

    def find_course(self, name: str) -> int | None:
        """Return the index of the course called `name`; None if there is none or several match."""
        if name in self._keys:
            return self._keys[name]
        code_index = self._codes.get(normalize_code(name))
        return self._titles.get(normalize_course_title(name)) if code_index is None else code_index

    def find_all(self, pattern: str) -> list[int]:
        """Return the indices of the courses that `pattern` names, ascending.

        `*` matches any text. `VCM *` is one whole subject, `VCM 6*` a range of its numbers, and
        `*Internship*` matches titles. Without `*`, the result is that of `find_course`.
        """
        if (index := self.find_course(pattern)) is not None and (
            "*" not in pattern or pattern in self._courses[index].codes
        ):
            return [index]
        if "*" not in pattern:
            return []
        code_pattern = "*".join(map(normalize_code, pattern.split("*")))
        subjects = [
            {normalize_code(split_code(code)[0]) for code in course.codes}
            for course in self._courses
        ]
        # `ART *` matches neither the subject ARTH nor the title Art Therapy.
        subject = code_pattern.removesuffix("*")
        if subject and (found := [index for index, own in enumerate(subjects) if subject in own]):
            return found
        if re.fullmatch(r"[A-Z&]+ \*", pattern):
            return []
        title_pattern = "*".join(map(normalize_course_title, pattern.split("*")))
        return [
            index
            for index, course in enumerate(self._courses)
            if any(fnmatchcase(normalize_code(code), code_pattern) for code in course.codes)
            or fnmatchcase(normalize_course_title(course.title), title_pattern)
        ]


class CodeSuggester:
    """Compares a code only with those of the same subject or number, to scale to large catalogs."""

    def __init__(self, courses: Sequence[Course]) -> None:
        self._titles = [course.title for course in courses]
        self._by_subject: dict[str, list[str]] = defaultdict(list)
        self._by_number: dict[str, list[str]] = defaultdict(list)
        for course in courses:
            for code in course.codes:
                subject, number = map(normalize_code, split_code(code))
                self._by_subject[subject].append(code)
                self._by_number[number].append(code)

    def suggest_course(self, name: str) -> str:
        """Return " Did you mean X?" for `name`, or "" if no course is similar."""
        subject, number = map(normalize_code, split_code(name))
        if not self._by_number or not any(map(str.isdigit, number)):
            return format_suggestion(name, self._titles)
        return format_suggestion(
            name, self._by_subject.get(subject) or self._by_number.get(number, [])
        )
