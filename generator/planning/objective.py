"""The planner's one objective, and every constant that weighs one plan against another.

The value of a set of courses is the sum, over the job's skills, of the skill's weight times the
largest share of it that one course teaches, plus a fixed bonus for some courses. The cost of a
course is its size in typical courses plus penalties. A course must be worth its cost.
"""

from collections.abc import Iterable, Sequence

from syllabridge.planning.constraints import Constraints
from syllabridge.records.advice import Advice, CoreSubject, Readiness
from syllabridge.records.skills import Syllabus
from syllabridge.records.traits import GRADUATE_YEAR

# Values, where the career's most central subject is worth 1.
LAST_SUBJECT_WEIGHT = 0.5  # of the last core subject; weights fall linearly to it
EMPLOYER_WEIGHT = 0.5  # of the most demanded skill, beside core subjects; others in proportion
TOPIC_SHARE = 0.3  # of a skill's weight, for a course that only includes it as a topic
SERIES_SHARE = 0.6  # of a subject's weight, for each later course of its series
RANK_BONUS = 0.6  # of the best recommendation; others in proportion to their scores
# A course of a department that is one program for the career has the whole bonus.
MIN_GAIN = 0.2  # for each unit of cost; a course that gains less is left out

# Costs, in typical courses.
AUDIENCE_PENALTY = 0.5  # for a version for others, an unparsed rule, or another department
CLOSED_PENALTY = 5.0  # for a course that an entering student cannot take
PREFERRED_DISCOUNT = 0.3  # the factor on the cost of an alternative that is useful in itself


def compute_course_costs(constraints: Constraints) -> list[float]:
    """Return each course's cost, which is the same for every job."""
    return [
        size / constraints.typical_size
        + AUDIENCE_PENALTY * (traits.service + traits.majors_only + 2 * traits.honors)
        + AUDIENCE_PENALTY * (course.requirement.is_unsure)
        + CLOSED_PENALTY * (traits.restricted or traits.placeholder)
        + CLOSED_PENALTY * (traits.min_year == GRADUATE_YEAR or course.graduate)
        for course, traits, size in zip(
            constraints.courses, constraints.traits, constraints.sizes, strict=True
        )
    ]


def get_subjects(advice: Advice) -> tuple[CoreSubject, ...]:
    """Return the subjects that a plan for `advice` aims at, most central first."""
    return advice.preparation if advice.readiness is Readiness.PREPARATORY else advice.core


class Objective:
    """The value of courses for one job, given those that were added so far."""

    def __init__(self, advice: Advice | None, syllabi: Sequence[Syllabus]) -> None:
        self._syllabi = syllabi
        self.subjects = get_subjects(advice) if advice else ()
        self.weights: dict[int, float] = {}  # by skill
        self._bonuses: dict[int, float] = {}  # by course
        self._subjects_by_course: dict[int, list[int]] = {}
        self._shares: dict[int, dict[int, float]] = {}
        self._best_shares: dict[int, float] = {}
        if advice is None:
            return
        max_weight = max((demand.weight for demand in advice.demand), default=0) or 1
        scale = EMPLOYER_WEIGHT if self.subjects else 1
        for demand in advice.demand:
            self.weights[demand.skill] = scale * demand.weight / max_weight
        max_score = max((each.score for each in advice.recommendations), default=0)
        for each in advice.recommendations if max_score > 0 else ():
            self._bonuses[each.course] = RANK_BONUS * max(each.score, 0) / max_score
        for course in advice.curriculum:
            self._bonuses[course] = max(self._bonuses.get(course, 0), RANK_BONUS)
        for rank, subject in enumerate(self.subjects):
            weight = 1 - (1 - LAST_SUBJECT_WEIGHT) * rank / len(self.subjects)
            self.weights[subject.skill] = weight
            for course in subject.courses[:1]:
                self._subjects_by_course.setdefault(course, []).append(subject.skill)
            for course in subject.courses[1:]:
                self._bonuses[course] = self._bonuses.get(course, 0) + SERIES_SHARE * weight

    def get_shares(self, course: int) -> dict[int, float]:
        """Return the share that `course` teaches of each of the job's skills; 1 is all of it."""
        shares = self._shares.get(course)
        if shares is None:
            syllabus = self._syllabi[course]
            shares = dict.fromkeys(sorted(self.weights.keys() & syllabus.covers), TOPIC_SHARE)
            for taught in syllabus.taught:
                if taught.skill in self.weights:
                    shares[taught.skill] = 1 if taught.main else TOPIC_SHARE * taught.strength
            shares |= dict.fromkeys(self._subjects_by_course.get(course, ()), 1)
            self._shares[course] = shares
        return shares

    def compute_gain(self, courses: Iterable[int]) -> float:
        """Return the value that `courses` would add."""
        gain, best_shares = 0.0, self._best_shares
        new_shares: dict[int, float] = {}
        for course in courses:
            gain += self._bonuses.get(course, 0)
            for skill, share in self.get_shares(course).items():
                best_share = new_shares.get(skill) or best_shares.get(skill, 0)
                if share > best_share:
                    gain += self.weights[skill] * (share - best_share)
                    new_shares[skill] = share
        return round(gain, 9)  # equal in any order of summation

    def has_new_skill(self, course: int) -> bool:
        """Return whether `course` would teach more of any of the job's skills."""
        return any(
            self.weights[skill] > 0 and share > self._best_shares.get(skill, 0)
            for skill, share in self.get_shares(course).items()
        )

    def is_taught(self, skill: int) -> bool:
        """Return whether `skill` is a main subject of a course that was added."""
        return self._best_shares.get(skill, 0) >= 1

    def add_courses(self, courses: Iterable[int]) -> None:
        for course in courses:
            for skill, share in self.get_shares(course).items():
                self._best_shares[skill] = max(share, self._best_shares.get(skill, 0))
