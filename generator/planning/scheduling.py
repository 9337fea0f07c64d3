"""Assigns a plan's courses and slots to terms: in order, when offered, and with even loads."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush

from syllabridge.planning.constraints import EPSILON, SEASONS, Constraints

MIN_LOAD_SHARE = 0.4  # of the maximum load; tasks are not spread more thinly by choice
PREFERENCE_SCALES = (0.85, 0.5, 0)  # shares of the horizon over which preferred terms are spread


@dataclass(slots=True)
class Task:
    """Courses that share a term, or one slot. Terms are indices of a `Calendar`."""

    size: float
    seasons: frozenset[str] | None = None  # None means every regular term
    is_slot: bool = False
    min_term: int = 0
    target_term: int | None = None  # from a program's map
    progress: float = 0  # without a target: how far into the plan it belongs, from 0 to 1
    is_fixed: bool = False  # it takes `target_term`, or the nearest term that the rules allow
    predecessors: dict[int, int] = field(default_factory=dict)  # task index: least gap, 0 or 1


class Calendar:
    """Numbers the terms from 0. With named seasons, short sessions are numbered too."""

    def __init__(self, regular_seasons: Sequence[str]) -> None:
        self._regular_seasons = regular_seasons
        self.regular_terms_per_year = len(regular_seasons) or 2
        self.terms_per_year = len(SEASONS) if regular_seasons else 2

    def get_season(self, term: int) -> str:
        return SEASONS[term % len(SEASONS)] if self._regular_seasons else ""

    def get_year(self, term: int) -> int:
        return term // self.terms_per_year + 1

    def get_regular_term(self, position: int) -> int:
        """Return the index of the regular term at `position`, counting from 0."""
        if not self._regular_seasons:
            return position
        year, offset = divmod(position, self.regular_terms_per_year)
        return year * len(SEASONS) + SEASONS.index(self._regular_seasons[offset])

    def is_offered(self, task: Task, term: int) -> bool:
        if not self._regular_seasons:
            return True
        return SEASONS[term % len(SEASONS)] in (task.seasons or self._regular_seasons)

    def find_offering(self, task: Task, term: int, step: int = 1) -> int:
        """Return the first term that offers `task`, from `term` in the direction of `step`."""
        while not self.is_offered(task, term):
            term += step
        return term


def schedule_tasks(
    tasks: Sequence[Task], calendar: Calendar, constraints: Constraints
) -> list[int]:
    """Return the term of each task. The graph of `Task.predecessors` must have no cycle."""
    return _Scheduler(tasks, calendar, constraints.term_load).assign_terms() if tasks else []


class _Scheduler:
    """Finds the shortest horizon, places each task within its window, then evens the loads."""

    def __init__(self, tasks: Sequence[Task], calendar: Calendar, max_load: float) -> None:
        self._tasks, self._calendar, self._max_load = tasks, calendar, max_load
        self._min_load = MIN_LOAD_SHARE * max_load
        self._successors: list[dict[int, int]] = [{} for _ in tasks]
        for index, task in enumerate(tasks):
            for predecessor, gap in task.predecessors.items():
                self._successors[predecessor][index] = gap
        self._has_map = any(task.is_fixed for task in tasks)
        self._terms = [0] * len(tasks)
        self._preferred_terms: list[float] = [task.target_term or 0 for task in tasks]
        self._loads: dict[int, float] = defaultdict(float)

    def assign_terms(self) -> list[int]:
        tasks, calendar = self._tasks, self._calendar
        order = self._sort_topologically([0] * len(tasks))
        for index in order:
            start = self._find_start(index)
            if tasks[index].is_fixed:
                start = max(start, tasks[index].target_term or 0)
            self._terms[index] = calendar.find_offering(tasks[index], start)
        total_size = sum(task.size for task in tasks)
        term_count = math.ceil(total_size / self._max_load - EPSILON)
        last_term = max(*self._terms, calendar.get_regular_term(max(term_count - 1, 0)))
        if self._has_map:
            last_term = max(last_term, *(task.target_term or 0 for task in tasks))
        regular_count = sum(calendar.is_offered(Task(0), term) for term in range(last_term + 1))
        mean_load = max(total_size / max(regular_count, 1), self._min_load)
        span = min(last_term + 1, calendar.get_regular_term(math.ceil(total_size / self._min_load)))

        deadlines = list(self._terms)
        for index in reversed(order):
            if not tasks[index].is_fixed:
                ends = (deadlines[other] - gap for other, gap in self._successors[index].items())
                deadlines[index] = calendar.find_offering(
                    tasks[index], min(ends, default=last_term), -1
                )
        # Late preferences can fill the terms before a deadline, so earlier ones are tried next.
        attempts, earliest_terms = [], list(self._terms)
        for scale in PREFERENCE_SCALES:
            for index, (task, earliest) in enumerate(zip(tasks, earliest_terms, strict=True)):
                if task.target_term is None:
                    # The longer the chain that follows a task, the less of its slack it uses.
                    slack = (deadlines[index] - earliest) * (
                        deadlines[index] / max(last_term, 1)
                    ) ** 2
                    usual_term = task.progress * scale * span - 0.5
                    self._preferred_terms[index] = min(usual_term, earliest + slack)
            self._place_tasks(deadlines, mean_load)
            attempts.append((list(self._terms), self._loads))
            if max(self._terms) <= last_term:
                break
        self._terms, self._loads = min(attempts, key=lambda attempt: max(attempt[0]))
        self._balance_loads(order)
        return self._terms

    def _place_tasks(self, deadlines: Sequence[int], mean_load: float) -> None:
        """Place each task that is not fixed."""
        tasks, self._loads = self._tasks, defaultdict(float)
        for index, task in enumerate(tasks):
            if task.is_fixed:
                self._loads[self._terms[index]] += task.size
        # Slots have no order, so they fill the room that the courses leave.
        for index in sorted(self._sort_topologically(deadlines), key=lambda i: tasks[i].is_slot):
            if not tasks[index].is_fixed:
                self._terms[index] = self._select_term(index, deadlines[index], mean_load)
                self._loads[self._terms[index]] += tasks[index].size

    def _sort_topologically(self, deadlines: Sequence[int]) -> list[int]:
        """Return the tasks after their predecessors, and otherwise the most urgent first."""
        keys = list(zip(deadlines, self._preferred_terms, range(len(deadlines)), strict=True))
        pending_counts = [len(task.predecessors) for task in self._tasks]
        heap = [key for key, count in zip(keys, pending_counts, strict=True) if not count]
        heapify(heap)
        order = []
        while heap:
            order.append(heappop(heap)[-1])
            for successor in self._successors[order[-1]]:
                pending_counts[successor] -= 1
                if not pending_counts[successor]:
                    heappush(heap, keys[successor])
        return order

    def _find_start(self, index: int) -> int:
        task = self._tasks[index]
        return max([task.min_term, *(self._terms[p] + gap for p, gap in task.predecessors.items())])

    def _select_term(self, index: int, deadline: int, mean_load: float) -> int:
        """Return the term nearest to the preferred one that has room below `mean_load`."""
        task, calendar, loads = self._tasks[index], self._calendar, self._loads
        start = calendar.find_offering(task, self._find_start(index))
        window = [t for t in range(start, max(start, deadline) + 1) if calendar.is_offered(task, t)]
        # A map's terms cannot move, so a task that precedes them may exceed the load.
        candidates = [term for term in window if self._has_room(task, term)] or (
            window if self._has_map else []
        )
        if candidates:
            return min(
                candidates,
                key=lambda term: (
                    max(loads[term] + task.size / 2 - mean_load, 0) if loads[term] else 0,
                    abs(term - self._preferred_terms[index]),
                ),
            )
        term = window[-1]
        while not self._has_room(task, term):
            term = calendar.find_offering(task, term + 1)
        return term

    def _has_room(self, task: Task, term: int) -> bool:
        load = self._loads[term]
        return load < EPSILON or load + task.size <= self._max_load + EPSILON

    def _balance_loads(self, order: Sequence[int]) -> None:
        """Move tasks to lighter terms while that lowers the sum of squared loads."""
        loads, last_term, has_moved = self._loads, max(self._terms), True
        while has_moved:
            has_moved = False
            for index in order:
                task, current = self._tasks[index], self._terms[index]
                if task.is_fixed or loads[current] <= self._min_load + EPSILON:
                    continue
                ends = (self._terms[other] - gap for other, gap in self._successors[index].items())
                lighter = [
                    term
                    for term in range(self._find_start(index), min(ends, default=last_term) + 1)
                    if loads[term] + task.size < loads[current] - EPSILON
                    and self._calendar.is_offered(task, term)
                    and abs(term - current) <= self._calendar.terms_per_year // 2
                ]
                if lighter:
                    self._terms[index] = term = min(lighter, key=loads.__getitem__)
                    loads[current] -= task.size
                    loads[term] += task.size
                    has_moved = True
