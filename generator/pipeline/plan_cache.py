"""Caches each job's plan by its advice, the catalog's rules, and the syllabi that it read.

One course's description changes one syllabus, which few plans read. Which those are is known only
after planning, so the reads are recorded and stored with the plan.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, overload

from msgspec import Struct

from syllabridge.algorithms.hashing import hash_record
from syllabridge.pipeline.cache import ItemCache
from syllabridge.records.courses import Course
from syllabridge.records.skills import Concept, Syllabus


class _Entry[Result](Struct, frozen=True):
    result: Result
    courses: list[int]  # whose syllabi were read
    digest: bytes  # of those syllabi, and of their skills' prerequisites


class RecordedSyllabi(Sequence[Syllabus]):
    """The syllabi, with a record of the indices that were read."""

    def __init__(self, syllabi: Sequence[Syllabus]) -> None:
        self._syllabi = syllabi
        self.read_indices: set[int] = set()

    def __len__(self) -> int:
        return len(self._syllabi)

    @overload
    def __getitem__(self, index: int) -> Syllabus: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Syllabus]: ...
    def __getitem__(self, index: Any) -> Any:
        self.read_indices.add(index)
        return self._syllabi[index]


class PlanCache:
    """A `BatchMapper` for a planner that was given `self.syllabi`.

    `item_cache` must be keyed by the planner's inputs other than the syllabi and concepts.
    """

    def __init__(
        self, item_cache: ItemCache, syllabi: Sequence[Syllabus], concepts: Sequence[Concept]
    ) -> None:
        self.syllabi = RecordedSyllabi(syllabi)
        self._item_cache = replace(item_cache, is_valid=self._is_valid)

        @cache
        def hash_course(course: int) -> bytes:
            prerequisites = [concepts[item.skill].prerequisites for item in syllabi[course].taught]
            # `covers` repeats `taught`, in an order that differs between equal sets.
            return hash_record((replace(syllabi[course], covers=frozenset()), prerequisites))

        self._hash_course = hash_course

    def __call__[Item, Result](
        self,
        compute: Callable[[list[Item]], Iterable[Result]],
        items: Sequence[Item],
        *key_parts: object,
    ) -> list[Result]:
        def compute_entries(batch: list[Item]) -> Iterator[_Entry[Result]]:
            for item in batch:
                self.syllabi.read_indices.clear()
                (result,) = compute([item])
                courses = sorted(self.syllabi.read_indices)
                yield _Entry(result, courses, self._hash_courses(courses))

        return [entry.result for entry in self._item_cache(compute_entries, items, *key_parts)]

    def _is_valid(self, entry: _Entry[object]) -> bool:
        return entry.digest == self._hash_courses(entry.courses)

    def _hash_courses(self, courses: Iterable[int]) -> bytes:
        return hash_record(list(map(self._hash_course, courses)))


def remove_prose(course: Course) -> Course:
    """Return `course` without its description and row number, which no plan depends on."""
    return replace(course, description="", content=(), tags=(), source_location=None)
