"""Selects a job's list from its scored candidates, and finds the reasons for each course."""

from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush
from operator import attrgetter, itemgetter

import numpy as np

from syllabridge.algorithms.matrices import Floats, Indices
from syllabridge.ranking.evidence.graph import CourseGraph
from syllabridge.records.advice import Demand, Reason, Relation
from syllabridge.records.skills import Skill, Syllabus

MIN_SCORE = 0.002  # relative to the best candidate's
MIN_FEEDBACK_SCORE = 0.0001  # the same without departments, where feedback widens the range
MAX_REASONS = 3
MIN_REASON_SHARE = 0.12  # of the strongest reason's contribution

_get_value, _get_weight = itemgetter(0), attrgetter("weight")


def order_courses(
    courses: Indices,
    scores: Floats,
    graph: CourseGraph,
    diversity: float,
    excluded: Collection[int],
) -> Iterator[tuple[int, float]]:
    """Yield (course, score), best first, without duplicates, and discount repeated subjects.

    Callers take only the first few. A discount never raises a score, so a course is yielded as soon
    as its discounted score exceeds the next candidate's undiscounted one.
    """
    negative_scores = (-scores).round(6)
    order = np.lexsort((courses, negative_scores))
    columns = (negative_scores[order], courses[order], graph.primary_subjects[courses[order]])
    subject_counts: dict[int, int] = {}
    min_score = MIN_FEEDBACK_SCORE if graph.wording else MIN_SCORE
    seen_keys, heap = set[str](), list[tuple[float, int]]()
    for negative_score, course, subject in zip(*(each.tolist() for each in columns), strict=True):
        if -negative_score < min_score:
            break
        while heap and heap[0][0] < negative_score:
            negative_discounted_score, best_course = heappop(heap)
            yield best_course, -negative_discounted_score
        keys = graph.duplicate_keys[course]
        if course not in excluded and seen_keys.isdisjoint(keys):
            seen_keys.update(keys)
            count = subject_counts.get(subject, 0)
            heappush(heap, (negative_score * (1 - diversity) ** count, course))
            subject_counts[subject] = count + (subject >= 0)
    yield from ((course, -negative_score) for negative_score, course in sorted(heap))


class ReasonFinder:
    """Attributes the skills that a course teaches to one job's demand."""

    def __init__(
        self,
        demand: Sequence[Demand],
        restating_skills: Collection[int],
        skills: Sequence[Skill],
        neighbor_weight: float,
    ) -> None:
        """`demand` is ordered by descending weight. `restating_skills` only repeat the job."""
        self._skills, self._neighbor_weight = skills, neighbor_weight
        self._restating_skills = restating_skills
        self._demand = {item.skill: item for item in demand}
        self._foundations: dict[int, tuple[Demand, Relation]] = {}
        for item in reversed(demand):
            for skill in skills[item.skill].requires:
                self._foundations[skill] = item, "foundation"
            for skill in skills[item.skill].broader:
                self._foundations[skill] = item, "broader"

    def find_reasons(self, syllabus: Syllabus) -> tuple[Reason, ...]:
        """Return the strongest reasons. They restate the job only as a last resort."""
        contributions = self._list_contributions(syllabus)
        if all(reason.relation == "foundation" for _, reason in contributions):
            return ()  # a mere prerequisite belongs in the plan, and not in the list
        contributions.sort(key=_get_value, reverse=True)
        restating = self._restating_skills
        if specific := [each for each in contributions if each[1].skill not in restating]:
            minimum = MIN_REASON_SHARE * specific[0][0]
            return tuple([reason for value, reason in specific[:MAX_REASONS] if value >= minimum])
        # The course is named for the whole profession, so its topics say what it teaches.
        general = contributions[0][1]
        topics = [item for item in syllabus.taught if item.skill not in restating][:2]
        reasons = [Reason(item.skill, item.quote, general.demand, "narrower") for item in topics]
        return tuple(reasons) or (general,) * general.demand.core

    def _list_contributions(self, syllabus: Syllabus) -> list[tuple[float, Reason]]:
        """Return each taught skill that bears on the demand, with its part of the score."""
        contributions, demands, demanded_skills = [], self._demand, self._demand.keys()
        relation: Relation
        for item in syllabus.taught:
            if (skill := item.skill) in demands:
                demand, relation, factor = demands[skill], "same", 1.0
            elif not demanded_skills.isdisjoint(broader := self._skills[skill].broader):
                demand = max([demands[s] for s in broader if s in demands], key=_get_weight)
                relation, factor = "narrower", self._neighbor_weight
            elif skill in self._foundations:
                (demand, relation), factor = self._foundations[skill], self._neighbor_weight**2
            else:
                continue
            reason = Reason(skill, item.quote, demand, relation)
            contributions.append((demand.weight * factor * item.strength, reason))
        return contributions
