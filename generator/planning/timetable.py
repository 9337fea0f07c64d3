"""Turns a selection into scheduling tasks, and their assigned terms into a timetable."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from msgspec import structs

from syllabridge.planning.dependencies import OrderHints, resolve_dependencies
from syllabridge.planning.requirements import Fulfillment
from syllabridge.planning.scheduling import Calendar, Task, schedule_tasks
from syllabridge.planning.selection import Role, Selection
from syllabridge.records.plans import Slot
from syllabridge.records.traits import GRADUATE_YEAR
from syllabridge.requirements.codes import split_code

FINAL_YEAR = GRADUATE_YEAR - 1


@dataclass(frozen=True, slots=True)
class Timetable:
    calendar: Calendar
    courses_by_term: dict[int, list[int]]  # in ascending order of the calendar's term index
    slots: list[Slot]  # `Slot.term` is a position in `courses_by_term`
    moved: dict[int, int]  # each required course that is not in its map's term: that term


def build_timetable(selection: Selection, fulfillment: Fulfillment, hints: OrderHints) -> Timetable:
    """Schedule the courses of `selection` and the slots of `fulfillment`."""
    constraints, clauses = selection.constraints, selection.get_clauses()
    factory = _TaskFactory(selection, fulfillment)
    completed = selection.router.satisfied - clauses.keys()
    graph = resolve_dependencies(clauses, completed, constraints, factory.fixed_terms)
    # A planned placement course may depend on a course that counted it as waived.
    graph = graph or resolve_dependencies(clauses, selection.router.satisfied, constraints)
    assert graph is not None, "each route of a selection can be ordered"
    hints.add_hints(graph, factory.fixed_terms)

    courses = sorted(clauses, key=factory.get_usual_order)
    blocks = list(dict.fromkeys(map(graph.find_block, courses)))
    block_indices = {course: index for index, block in enumerate(blocks) for course in block}
    tasks = [
        factory.make_course_task(block, index / len(blocks)) for index, block in enumerate(blocks)
    ]
    for course, index in block_indices.items():
        gaps = tasks[index].predecessors
        for predecessor, gap in graph.predecessors[course].items():
            if (other := block_indices[predecessor]) != index:
                gaps[other] = max(gap, gaps.get(other, 0))
    slot_tasks = [
        (index, task)
        for index, slot in enumerate(fulfillment.slots)
        for task in factory.make_slot_tasks(slot)
    ]
    terms = schedule_tasks(tasks + [task for _, task in slot_tasks], factory.calendar, constraints)

    courses_by_term: dict[int, list[int]] = {term: [] for term in sorted(terms)}
    for block, term in zip(blocks, terms, strict=False):
        courses_by_term[term] += sorted(block, key=lambda c: constraints.traits[c].lecture in block)
    positions = {term: position for position, term in enumerate(courses_by_term)}
    slot_positions: dict[int, Counter[int]] = defaultdict(Counter)
    for (index, _), term in zip(slot_tasks, terms[len(tasks) :], strict=True):
        slot_positions[index][positions[term]] += 1
    slots = _merge_slots(
        part
        for index, slot in enumerate(fulfillment.slots)
        for part in _split_slot(slot, slot_positions[index])
    )
    moved = {
        course: target
        for course, position in factory.fixed_terms.items()
        if (target := factory.calendar.get_regular_term(position)) != terms[block_indices[course]]
    }
    return Timetable(factory.calendar, courses_by_term, slots, moved)


def _split_slot(slot: Slot, position_counts: Counter[int]) -> list[Slot]:
    """Return one slot for each term that holds some of `slot`."""
    if not position_counts:
        return [structs.replace(slot, term=None)]
    parts, remaining_credits, remaining_count = [], slot.credits or 0, position_counts.total()
    for position, count in sorted(position_counts.items()):
        # Each part but the last is a whole number of credits.
        share = remaining_credits * count / remaining_count
        credits = share if count == remaining_count else round(share) or share
        parts.append(
            structs.replace(
                slot, term=position, count=slot.count and count, credits=credits or None
            )
        )
        remaining_credits -= credits
        remaining_count -= count
    return parts


def _merge_slots(slots: Iterable[Slot]) -> list[Slot]:
    """Add up the slots that have one name, one term and one unit."""
    merged: dict[Slot, Slot] = {}
    for slot in slots:
        key = structs.replace(slot, count=slot.count and 1, credits=slot.credits and 1)
        if other := merged.get(key):
            count = slot.count and slot.count + (other.count or 0)
            credits = slot.credits and slot.credits + (other.credits or 0)
            merged[key] = structs.replace(slot, count=count, credits=credits)
        else:
            merged[key] = slot
    return list(merged.values())


@lru_cache(maxsize=2**16)
def _parse_number(code: str) -> int:
    digits = re.search(r"\d{1,5}", split_code(code)[1])
    return int(digits[0]) if digits else 0


class _TaskFactory:
    """Works out the size, the earliest term and the preferred term of each task."""

    def __init__(self, selection: Selection, fulfillment: Fulfillment) -> None:
        self._constraints = constraints = selection.constraints
        self._targets = fulfillment.target_terms
        self.calendar = Calendar(constraints.regular_seasons)
        transcript, traits = selection.transcript, constraints.traits
        # A student with a transcript is some terms in, and follows the map's order, not its dates.
        self._follows_map = not transcript.taken
        self._elapsed_terms = max(
            [
                int(constraints.sum_sizes(transcript.completed) / constraints.term_load),
                *(self._count_terms_before(traits[c].min_year) for c in transcript.taken),
            ]
        )
        self._is_graduate = selection.eligibility.is_graduate and any(
            constraints.courses[course].graduate for course in (*selection.roles, *transcript.taken)
        )
        self._first_year = min((traits[c].usual_year for c in selection.roles), default=1)
        self.fixed_terms = {
            course: self._targets[course]
            for course, role in selection.roles.items()
            if role is Role.REQUIRED and course in self._targets and self._follows_map
        }

    def get_usual_order(self, course: int) -> tuple[int, int, int]:
        """Return a sort key by year and course number."""
        constraints = self._constraints
        record = constraints.courses[course]
        number = _parse_number(record.key) if record.codes else 0
        return constraints.traits[course].usual_year, number, course

    def make_course_task(self, block: Sequence[int], progress: float) -> Task:
        constraints = self._constraints
        traits = [constraints.traits[course] for course in block]
        min_year = 1 if self._is_graduate else max(each.min_year for each in traits)
        min_position = self._count_terms_before(min_year) - self._elapsed_terms
        year_offset = max(each.usual_year for each in traits) - self._first_year
        target_term = None
        fixed = [self.fixed_terms[course] for course in block if course in self.fixed_terms]
        if targets := fixed or [self._targets[c] for c in block if c in self._targets]:
            position = max(max(targets) - self._elapsed_terms, 0)
            min_position = min(min_position, position)
            target_term = self.calendar.get_regular_term(position)
        elif year_offset >= 2:
            # An upper-division course is at most a year early. A bare level only rules out term 1.
            has_code = constraints.courses[block[0]].codes
            position = self._count_terms_before(year_offset) if has_code else 1
            min_position = max(min_position, position - self._elapsed_terms)
        return Task(
            constraints.sum_sizes(block),
            constraints.find_seasons(block),
            min_term=self.calendar.get_regular_term(max(min_position, 0)),
            target_term=target_term,
            progress=progress,
            is_fixed=bool(fixed),
        )

    def make_slot_tasks(self, slot: Slot) -> list[Task]:
        """Return one task for each course that `slot` stands for; none if that is unknown."""
        if slot.missing and slot.term is None:
            return []  # its rule is unknown, so any term would be a guess
        typical_size = self._constraints.typical_size
        count = slot.count or (slot.credits and max(round(slot.credits / typical_size), 1)) or 0
        position = max((slot.term or 0) - self._elapsed_terms, 0)
        term = self.calendar.get_regular_term(position)
        is_mapped = slot.term is not None and self._follows_map
        # The map gives a group one term. Its other courses go where there is room.
        return [
            Task(
                slot.credits / count if slot.credits else typical_size,
                is_slot=True,
                target_term=None if slot.term is None else term,
                progress=(index + 0.5) / count,
                is_fixed=is_mapped and index == 0,
                min_term=self.calendar.get_regular_term(
                    max(position - self.calendar.regular_terms_per_year, 0)
                ),
            )
            for index in range(int(count))
        ]

    def _count_terms_before(self, year: int) -> int:
        return (min(year, FINAL_YEAR) - 1) * self.calendar.regular_terms_per_year
