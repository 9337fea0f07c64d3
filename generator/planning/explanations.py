"""Describes a timetable as a `Plan`: why each course is there, and what could not be checked."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from syllabridge.courses.series import is_sequel_of
from syllabridge.planning.clauses import Support, find_support, list_dependencies
from syllabridge.planning.constraints import EPSILON
from syllabridge.planning.flags import join_names, list_flags, list_notes
from syllabridge.planning.requirements import Fulfillment
from syllabridge.planning.selection import Role, Selection
from syllabridge.planning.timetable import Timetable
from syllabridge.records.advice import Advice, CoreSubject
from syllabridge.records.plans import Plan, Step, SubjectGap, Term
from syllabridge.records.skills import Skill, Syllabus
from syllabridge.records.traits import GRADUATE_YEAR

FIRST_STEP_COUNT = 3
NAMED_ITEM_COUNT = 3  # skills or courses in one reason


class PlanWriter:
    """Writes one plan. `advice` is None for a program's own map."""

    def __init__(
        self,
        advice: Advice | None,
        selection: Selection,
        fulfillment: Fulfillment,
        timetable: Timetable,
        syllabi: Sequence[Syllabus],
        skills: Sequence[Skill],
    ) -> None:
        self._advice, self._selection, self._fulfillment = advice, selection, fulfillment
        self._timetable, self._syllabi, self._skills = timetable, syllabi, skills
        self._constraints, self._objective = selection.constraints, selection.objective
        self._demand = {demand.skill: demand for demand in advice.demand} if advice else {}
        self._curriculum = advice.curriculum if advice else ()
        self._recommendations = {r.course: r for r in advice.recommendations} if advice else {}
        self._core_skills = [subject.skill for subject in self._objective.subjects]
        self._terms = {c: t for t, courses in timetable.courses_by_term.items() for c in courses}
        self._unlocks = self._find_unlocks()
        self._covered: set[int] = set()  # skills in demand, of the courses so far
        self._taught: set[int] = set()  # skills that are a main subject of a course so far
        for course in selection.transcript.taken:
            self._covered |= self._list_covered(course)
        for course in selection.transcript.completed:
            self._taught.update(self._list_main_skills(course))

    def write_plan(self, program: int | None, omitted_pins: Sequence[int]) -> Plan:
        supports = self._find_supports()
        terms = tuple(
            self._write_term(term, courses, supports)
            for term, courses in self._timetable.courses_by_term.items()
        )
        return Plan(
            terms,
            coverage=min(sum(d.weight for s, d in self._demand.items() if s in self._covered), 1),
            program=program,
            slots=tuple(self._timetable.slots),
            gaps=tuple(
                SubjectGap(subject.skill, self._suggest_course(subject, program))
                for subject in self._objective.subjects
                if subject.skill not in self._taught
            ),
            first=self._select_first_steps(terms),
            notes=list_notes(
                self._selection, self._fulfillment, self._timetable, supports, program
            ),
            subjects=tuple(skill for skill in self._core_skills if skill in self._taught),
            omitted_pins=tuple(omitted_pins),
        )

    def _suggest_course(self, subject: CoreSubject, program: int | None) -> int | None:
        """Return a course on `subject`: no graduate course if `program` is undergraduate."""
        if not subject.courses or program is None or self._selection.eligibility.is_graduate:
            return next(iter(subject.courses), None)
        alternatives = (
            c for c in self._recommendations if subject.skill in self._list_main_skills(c)
        )
        for course in chain(subject.courses[:1], alternatives):
            is_graduate = self._constraints.traits[course].min_year == GRADUATE_YEAR
            if not (is_graduate or self._constraints.courses[course].graduate):
                return course
        return None

    def _find_supports(self) -> dict[int, Support]:
        """Return how each course satisfies its rule, relying on placement only where it must."""
        selection, clauses, supports = self._selection, self._selection.get_clauses(), {}
        earlier = set(selection.transcript.completed)
        waived = selection.router.satisfied
        for courses in self._timetable.courses_by_term.values():
            same_term = set(courses)
            for course in courses:
                support = find_support(clauses[course], earlier, same_term)
                support = support or find_support(clauses[course], earlier | waived, same_term)
                assert support is not None, "the timetable satisfies every clause"
                supports[course] = support
            earlier |= same_term
        return supports

    def _find_unlocks(self) -> dict[int, list[int]]:
        """Return, for each course, the planned courses whose rules name it."""
        unlocks: dict[int, list[int]] = defaultdict(list)
        for course, term in self._terms.items():
            dependencies = list_dependencies(self._constraints.clauses[course])
            dependencies += [d for each in self._constraints.implied_choices[course] for d in each]
            for other in {
                dependency.course
                for dependency in dependencies
                if self._terms.get(dependency.course, term + 1) < term + dependency.concurrent
            } - {course}:
                unlocks[other].append(course)
        return unlocks

    def _write_term(self, term: int, courses: list[int], supports: dict[int, Support]) -> Term:
        constraints, calendar = self._constraints, self._timetable.calendar
        is_heavy = constraints.sum_sizes(courses) > constraints.term_load + EPSILON
        amounts = {True: 0.0, False: 0.0}  # by whether the unit is clock hours
        for course in courses:
            amounts[constraints.traits[course].clock_hours] += (
                constraints.courses[course].credits or 0
            )
        season = calendar.get_season(term)
        return Term(
            season,
            tuple(self._write_step(course, supports[course], is_heavy) for course in courses),
            year=calendar.get_year(term) if season else 0,
            number=0 if season else term + 1,
            credits=amounts[False],
            clock_hours=amounts[True],
        )

    def _write_step(self, course: int, support: Support, is_heavy: bool) -> Step:
        role, unlocks = self._selection.roles[course], self._unlocks[course]
        covered, main_skills = self._list_covered(course), self._list_main_skills(course)
        adds = tuple(filter((covered - self._covered).__contains__, self._demand))
        deepens = tuple(s for s in main_skills if s in self._covered and s not in self._taught)
        self._covered |= covered
        self._taught.update(main_skills)
        recommendation = self._recommendations.get(course)
        nearest = recommendation.reasons[:1] if recommendation and not adds else ()
        return Step(
            course,
            adds=adds,
            unlocks=tuple(unlocks),
            together=tuple(self._iterate_partners(course)),
            flags=list_flags(self._selection, course, support, unlocks, is_heavy=is_heavy),
            deepens=deepens,
            goal=role is not Role.PREREQUISITE,
            pinned=bool(recommendation and recommendation.pinned),
            prepares=tuple(reason.demand.skill for reason in nearest if not reason.demand.taught),
            reason=self._write_reason(course, role, adds),
            requirement=self._fulfillment.group_names.get(course, ""),
            elective=role is Role.ELECTIVE,
        )

    def _iterate_partners(self, course: int) -> Iterator[int]:
        """Yield the corequisites, the lab and the lecture that share a term with `course`."""
        traits = self._constraints.traits
        for other in self._timetable.courses_by_term[self._terms[course]]:
            is_lab_pair = other == traits[course].lecture or course == traits[other].lecture
            if is_lab_pair or other in self._unlocks[course] or course in self._unlocks[other]:
                yield other

    def _list_covered(self, course: int) -> set[int]:
        return self._demand.keys() & {
            *self._syllabi[course].covers,
            *self._list_main_skills(course),
        }

    def _list_main_skills(self, course: int) -> list[int]:
        """Return the job's skills that `course` is about, by descending weight."""
        shares, weights = self._objective.get_shares(course), self._objective.weights
        skills = [skill for skill, share in shares.items() if share >= 1]
        return sorted(skills, key=lambda skill: (-weights[skill], skill)) if skills[1:] else skills

    def _write_reason(self, course: int, role: Role, adds: Sequence[int]) -> str:
        benefit = self._describe_benefit(course, adds)
        later = [c for c in self._unlocks[course] if self._terms[c] > self._terms[course]]
        dependents = self._name_courses(later or self._unlocks[course])
        purpose = benefit or (dependents and f"leads to {dependents}")
        lecture = self._constraints.traits[course].lecture
        if not purpose and lecture in self._terms:
            purpose = f"is the lab of {self._name_courses([lecture])}"
        group = self._fulfillment.group_names.get(course) or "a choice of the program"
        match role:
            case Role.REQUIRED:
                return f"Required by the program{purpose and f'; {purpose}'}."
            case Role.PINNED:
                return f"Chosen by the college{purpose and f'; {purpose}'}."
            case Role.ELECTIVE if purpose:
                return f"Chosen for {group}: it {purpose}."
            case Role.ELECTIVE:
                return f"Counts toward {group}; another of its options may suit you as well."
            case Role.PREREQUISITE if dependents:
                return f"Needed for {dependents}."
            case Role.LAB if lecture in self._terms:
                return f"The lab of {self._name_courses([lecture])}."
            case _:
                return f"{purpose[:1].upper()}{purpose[1:]}." if purpose else "Recommended."

    def _describe_benefit(self, course: int, adds: Sequence[int]) -> str:
        """Return a verb phrase on what `course` does for the job, or an empty string."""
        main_skills = self._list_main_skills(course)
        for subject in self._objective.subjects:
            if course in subject.courses[1:]:
                return f"continues the core subject {self._skills[subject.skill].name}"
        if core := [skill for skill in main_skills if skill in self._core_skills]:
            return f"teaches the core subject{'s' * (len(core) > 1)} {self._name_skills(core)}"
        if main_skills:
            return f"teaches {self._name_skills(main_skills)}, which the job calls for"
        if topics := adds or list(self._objective.get_shares(course)):
            return f"includes {self._name_skills(topics)}, which the job calls for"
        if course in self._curriculum:
            return "is part of the department's training for this career"
        return "is recommended for the job" * (course in self._recommendations)

    def _name_skills(self, skills: Sequence[int]) -> str:
        return join_names([self._skills[skill].name for skill in skills[:NAMED_ITEM_COUNT]])

    def _name_courses(self, courses: Sequence[int]) -> str:
        keys = [self._constraints.courses[course].key for course in courses]
        if len(keys) > NAMED_ITEM_COUNT:
            keys[NAMED_ITEM_COUNT - 1 :] = [f"{len(keys) - NAMED_ITEM_COUNT + 1} more courses"]
        return join_names(keys)

    def _select_first_steps(self, terms: Sequence[Term]) -> tuple[Step, ...]:
        """Return the steps of the first term that do most for the job, or lead to most."""
        weights, get_ancestors = self._objective.weights, self._selection.router.get_ancestors

        def rank_step(step: Step) -> tuple[bool, bool, float, int]:
            value = sum(weights[skill] for skill in self._list_main_skills(step.course))
            dependent_count = sum(step.course in get_ancestors(other) for other in self._terms)
            is_lab = self._constraints.traits[step.course].lecture in step.together
            return not step.pinned, is_lab, -value, -dependent_count

        steps = next((term.steps for term in terms if term.steps), ())
        ready_steps = [step for step in steps if not self._follows_missing_course(step.course)]
        return tuple(sorted(ready_steps, key=rank_step)[:FIRST_STEP_COUNT])

    def _follows_missing_course(self, course: int) -> bool:
        """Return whether `course` is the sequel of a required course that the catalog lacks."""
        return self._constraints.traits[course].previous is None and any(
            slot.missing and is_sequel_of(self._constraints.courses[course], slot.name)
            for slot in self._fulfillment.slots
        )
