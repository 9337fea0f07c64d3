"""Checks a plan against the catalog's own records. It shares no code with the planner."""

import re
from itertools import combinations, product

from syllabridge.records.rules import All, AtLeast, Condition, CourseRule

SEASONS = ["Fall", "Winter", "Spring", "Summer"]
TOLERANCE = 1e-6
SEQUEL_TITLE = re.compile(r"(?i)\b(?:ii|iii|iv|vi{0,3}|[2-8b-d])\b")


def list_named_courses(rule):
    """Return the indices of the catalog's courses that `rule` names."""
    if isinstance(rule, All | AtLeast):
        return {course for part in rule.parts for course in list_named_courses(part)}
    return {rule.course} if isinstance(rule, CourseRule) and rule.course is not None else set()


def get_checkable_parts(rule):
    """Return the parts that name courses, and how many must hold. Consent replaces none."""
    parts = [part for part in rule.parts if list_named_courses(part)]
    return parts, len(parts) if isinstance(rule, All) else min(rule.count, len(parts))


def evaluate_rule(rule, earlier, through_term):
    if not list_named_courses(rule):
        return True
    if isinstance(rule, CourseRule):
        return rule.course in (through_term if rule.concurrent else earlier)
    parts, count = get_checkable_parts(rule)
    return sum(evaluate_rule(part, earlier, through_term) for part in parts) >= count


def can_enroll(course, earlier, through_term):
    """`through_term` holds the `earlier` courses and those of the same term."""
    rule, corequisite = course.requirement.rule, course.requirement.corequisite
    is_prepared = evaluate_rule(rule, earlier, through_term)
    return is_prepared and evaluate_rule(corequisite, through_term, through_term)


def is_proven(rule, courses):
    """Return whether `courses` alone satisfy `rule`, with no condition left to flag."""
    if isinstance(rule, All | AtLeast):
        count = len(rule.parts) if isinstance(rule, All) else rule.count
        return sum(is_proven(part, courses) for part in rule.parts) >= count
    return isinstance(rule, CourseRule) and rule.course in courses


def list_satisfying_sets(rule):
    """Return each set of courses through which a student may have satisfied `rule`."""
    if not list_named_courses(rule) or isinstance(rule, CourseRule):
        return [list_named_courses(rule)]
    parts, count = get_checkable_parts(rule)
    return [
        set().union(*sets)
        for chosen in combinations(parts, count)
        for sets in product(*map(list_satisfying_sets, chosen))
    ]


def get_full_rule(course):
    return All((course.requirement.rule or Condition("unparsed"), course.requirement.corequisite))


def list_steps(plan):
    return [step for term in plan.terms for step in term.steps]


class Checker:
    """Each `find_` method yields a sentence for each fault."""

    def __init__(self, courses, traits, syllabi, programs, settings):
        self.courses, self.traits, self.syllabi, self.programs = courses, traits, syllabi, programs
        pairs = list(zip(courses, traits, strict=True))
        credits = sorted(
            c.credits for c, t in pairs if c.credits and not (t.clock_hours or t.remedial)
        )
        self.typical_size = typical = credits[len(credits) // 2] if credits else 3
        self.budget = settings.credits or settings.courses * typical
        self.load = settings.term_credits or settings.term_courses * typical
        self.is_load_set = bool({"term_credits", "term_courses"} & settings.model_fields_set)
        self.sizes = [
            min(c.credits * typical / 90, self.load) if t.clock_hours else c.credits or typical
            for c, t in pairs
        ]
        self.placement_courses = {index for index, each in enumerate(traits) if each.placement}
        fall, winter, spring = (sum(s in c.terms for c in courses) for s in SEASONS[:3])
        has_quarters = 2 * winter >= max(fall, spring, 1)
        self.regular_seasons = SEASONS[:3] if has_quarters else ["Fall", "Spring"]

    @classmethod
    def from_guide(cls, guide):
        return cls(guide.courses, guide.traits, guide.syllabi, guide.programs, guide.settings.plan)

    def list_faults(self, plan, advice=None, taken=()):
        """Return every fault. `advice` is None for a program's own map."""
        faults = [*self.find_rule_faults(plan, taken), *self.find_order_faults(plan, taken)]
        if plan.program is not None:
            faults += self.find_program_faults(plan, taken)
        if advice is not None:
            faults += self.find_selection_faults(plan, advice, taken)
            faults += self.find_false_claims(plan, advice, taken)
        return faults

    def list_transcripts(self, taken):
        """Return every full transcript that a student who passed `taken` may have."""
        transcripts, visited, pending = [], set(), [(frozenset(taken), frozenset())]
        while pending:
            state = passed, expanded = pending.pop()
            if state in visited:
                continue
            visited.add(state)
            if passed == expanded:
                transcripts.append(passed)
                continue
            course = min(passed - expanded)
            previous = {self.traits[course].previous} - {None}
            for required in list_satisfying_sets(get_full_rule(self.courses[course])):
                pending.append((passed | required | previous, expanded | {course}))
        return transcripts

    def find_rule_faults(self, plan, taken=()):
        """Check the registrar's rules: prerequisites, exclusions, offerings and flags."""
        planned = [step.course for step in list_steps(plan)]
        transcripts, required = self.list_transcripts(taken), self._list_required(plan)
        if len(set(planned)) < len(planned) or set(planned) & set(taken):
            yield "a course is taken twice"
        dates = [
            (t.year, SEASONS.index(t.season)) if t.season else (t.number, 0) for t in plan.terms
        ]
        if dates != sorted(set(dates)):
            yield "terms are out of order"
        is_placement_noted = any("place out of" in note for note in plan.notes)
        earlier = self.placement_courses if is_placement_noted else set()
        for term in plan.terms:
            through_term = earlier | {step.course for step in term.steps}
            for step in term.steps:
                course = self.courses[step.course]
                # A required course may break a rule if the plan reports the contradiction.
                is_reported = (
                    step.course in required and step.flags and self._is_noted(plan, course)
                )
                if course.terms and term.season not in course.terms:
                    yield f"{course.key} is not offered in {term.season}"
                is_met = all(can_enroll(course, t | earlier, t | through_term) for t in transcripts)
                if not is_met and not (is_reported and "cannot meet" in step.flags[0]):
                    yield f"{course.key} comes before its requirements are met"
                conflicts = {rule.course for rule in course.requirement.excluded} & {
                    *planned,
                    *taken,
                }
                if conflicts and not (is_reported and conflicts <= required):
                    yield f"{course.key} is excluded"
                if not step.flags and not is_proven(
                    get_full_rule(course), through_term.union(*transcripts)
                ):
                    yield f"{course.key} has an unchecked condition and no flag"
            earlier = through_term

    def find_order_faults(self, plan, taken=()):
        """Check loads, class standing, labs and series. A program's map overrides them."""
        positions = {s.course: index for index, term in enumerate(plan.terms) for s in term.steps}
        mapped = self._get_map_terms(plan)
        is_graduate = any(self.courses[course].graduate for course in (*positions, *taken))
        for index, term in enumerate(plan.terms):
            if not term.steps and all(slot.term != index for slot in plan.slots):
                yield "an empty term"
            if sum(self.sizes[step.course] for step in term.steps) > self.load + TOLERANCE:
                is_indivisible = len(term.steps) == 1 or all(step.together for step in term.steps)
                is_allowed = (
                    mapped
                    or (is_indivisible and not self.is_load_set)
                    or (is_indivisible and plan.program is not None)
                )
                if not is_allowed or not term.steps[0].flags:
                    yield "over a term's load"
            credit_courses = [s.course for s in term.steps if not self.traits[s.course].clock_hours]
            if (
                abs(term.credits - sum(self.courses[c].credits or 0 for c in credit_courses))
                > TOLERANCE
            ):
                yield "a term's credits are wrong"
            year = term.year or (term.number + 1) // 2
            for step in (step for step in term.steps if not mapped):
                key, traits = self.courses[step.course].key, self.traits[step.course]
                if not taken and not is_graduate and year < min(traits.min_year, 4):
                    yield f"{key} comes before its class standing"
                if self._is_misordered(step.course, traits.lecture, positions, gap=0):
                    yield f"{key} comes before its lecture"
                if self._is_misordered(step.course, traits.previous, positions, gap=1):
                    yield f"{key} is out of order in its series"

    def find_program_faults(self, plan, taken=()):
        """Check that each requirement is planned, passed or a slot, and keeps the map's term."""
        steps = {step.course: step for step in list_steps(plan)}
        passed = frozenset.intersection(*self.list_transcripts(taken))
        required = self._list_required(plan)
        groups = self.programs[plan.program].groups
        for group in groups:
            for item in (item for item in group.items if item.required):
                if item.course is None:
                    if not any(slot.missing and slot.name == item.text for slot in plan.slots):
                        yield f"{item.text} is not shown as missing from the catalog"
                elif item.course not in steps.keys() | passed and not (
                    taken and self._is_noted(plan, self.courses[item.course])
                ):
                    yield f"the required course {item.text} is not planned"
        for name in dict.fromkeys(group.name for group in groups):
            choices = [
                g
                for g in groups
                if g.name == name and not (g.items and all(i.required for i in g.items))
            ]
            yield from self._find_choice_faults(plan, name, choices, steps, passed - required)
        for course, step in steps.items():
            is_listed = course in required or step.elective or step.pinned
            if not is_listed and not self._is_noted(plan, self.courses[course]):
                yield f"{self.courses[course].key} is outside the program, and no note says so"
        map_terms = {} if taken else self._get_map_terms(plan)
        for term in plan.terms:
            for course in (step.course for step in term.steps if step.course in map_terms):
                is_moved = self._get_term_number(term) != map_terms[course]
                if is_moved and not self._is_noted(plan, self.courses[course]):
                    yield f"{self.courses[course].key} is not in the term of the map"

    def find_selection_faults(self, plan, advice, taken=()):
        steps, required = list_steps(plan), self._list_required(plan)
        planned = {step.course for step in steps}
        pins = {each.course for each in advice.recommendations if each.pinned}
        passed = frozenset.union(*self.list_transcripts(taken))
        if planned & advice.hidden - required:
            yield "a hidden course is planned"
        if pins - planned - passed - set(plan.omitted_pins):
            yield "a pinned course is left out without a warning"
        if plan.program is not None:
            return
        needed = {c for c in planned if any(self._depends_on(other, c) for other in planned)}
        goals = planned - needed - pins
        if goals and sum(self.sizes[course] for course in planned) > self.budget + TOLERANCE:
            yield "over budget"
        if goals and advice.readiness in ("partial", "none"):
            yield "a job that the college does not prepare for has a plan"
        is_graduate = any(self.courses[course].graduate for course in (*planned, *taken))
        for course in goals:
            traits = self.traits[course]
            if traits.remedial or traits.noncredit or traits.placeholder:
                yield f"{self.courses[course].key} earns no college credit"
            if traits.restricted and not is_graduate:
                yield f"{self.courses[course].key} is closed to an entering student"

    def find_false_claims(self, plan, advice, taken=()):
        steps = {step.course: step for step in list_steps(plan)}
        weights = {demand.skill: demand.weight for demand in advice.demand}
        subjects = advice.preparation if advice.readiness == "preparatory" else advice.core

        def list_main_skills(course):
            skills = {taught.skill for taught in self.syllabi[course].taught if taught.main}
            return skills | {each.skill for each in subjects if course in each.courses[:1]}

        def list_covered(course):
            return weights.keys() & (self.syllabi[course].covers | list_main_skills(course))

        covered = set().union(*map(list_covered, taken))
        for course, step in steps.items():
            key = self.courses[course].key
            if set(step.adds) != list_covered(course) - covered:
                yield f"{key} does not add what it says"
            if not set(step.deepens) <= list_main_skills(course) & covered:
                yield f"{key} does not deepen what it says"
            if not all(
                other in steps and self._depends_on(other, course) for other in step.unlocks
            ):
                yield f"{key} does not unlock what it says"
            is_needed = any(self._depends_on(other, course) for other in steps)
            if not step.reason or not (step.goal or is_needed):
                yield f"{key} is there for no reason"
            covered |= list_covered(course)
        if abs(plan.coverage - sum(weights[skill] for skill in covered)) > TOLERANCE:
            yield "the coverage is wrong"
        passed = frozenset.union(*self.list_transcripts(taken))
        taught = set().union(*map(list_main_skills, steps.keys() | passed))
        listed = sorted([*plan.subjects, *(gap.skill for gap in plan.gaps)])
        if not set(plan.subjects) <= taught or listed != sorted(each.skill for each in subjects):
            yield "the core subjects are wrong"
        first_steps = next((term.steps for term in plan.terms if term.steps), ())
        # A sequel may be left out if the catalog lacks a required course.
        sequel_count = any(slot.missing for slot in plan.slots) * sum(
            bool(SEQUEL_TITLE.search(self.courses[step.course].title)) for step in first_steps
        )
        min_count, max_count = min(3, len(first_steps) - sequel_count), min(3, len(first_steps))
        if not set(plan.first) <= set(first_steps) or not min_count <= len(plan.first) <= max_count:
            yield "the courses to take first are wrong"

    def _find_choice_faults(self, plan, name, groups, steps, passed):
        if not groups:
            return
        options = {item.course for group in groups for item in group.items if not item.required}
        chosen = [c for c, step in steps.items() if step.requirement == name]
        chosen = [course for course in chosen if course not in self._list_required(plan)]
        slots = [slot for slot in plan.slots if slot.name == name and not slot.missing]
        if options and not set(chosen) <= options:
            yield f"{name} counts a course that it does not list"
        counted = [*chosen, *(passed & options)]
        if all(group.choose for group in groups):
            count, slot_count = sum(g.choose for g in groups), sum(slot.count for slot in slots)
            if len(counted) + slot_count < count or len(chosen) + slot_count > count:
                yield f"{name} has the wrong number of courses"
        elif all(group.choose_credits for group in groups):
            credits = sum(self.courses[course].credits or 0 for course in counted)
            credits += sum(slot.credits for slot in slots)
            if credits < sum(group.choose_credits for group in groups) - TOLERANCE:
                yield f"{name} has too few credits"
        elif not any(group.choose or group.choose_credits for group in groups):
            is_invented = any(not (steps[c].unlocks or steps[c].pinned) for c in chosen)
            if not slots or is_invented or any(slot.count or slot.credits for slot in slots):
                yield f"{name} has an unknown count, but is not left as a slot"

    def _is_misordered(self, course, earlier, positions, gap):
        """Return whether `earlier` is too late, though no rule involves the two."""
        if earlier not in positions or positions[earlier] + gap <= positions[course]:
            return False
        return (
            not list_named_courses(get_full_rule(self.courses[earlier]))
            and (earlier not in list_named_courses(get_full_rule(self.courses[course])))
            and self.courses[earlier].requirement.rule is not None
        )

    def _depends_on(self, course, other):
        requirement, traits = self.courses[course].requirement, self.traits[course]
        text = " ".join(requirement.text.split()) if requirement.rule is None else ""
        named = list_named_courses(get_full_rule(self.courses[course]))
        is_in_text = any(code in text for code in self.courses[other].codes)
        return is_in_text or other in {*named, traits.previous, traits.lecture}

    def _list_required(self, plan):
        return set() if plan.program is None else set(self.programs[plan.program].required)

    def _get_map_terms(self, plan):
        """Return the map's term of each required course: that of its first listing."""
        groups = () if plan.program is None else self.programs[plan.program].groups
        terms = {}
        for item in (item for group in groups for item in group.items if item.required):
            terms.setdefault(item.course, item.term)
        return {course: term for course, term in terms.items() if term}

    def _get_term_number(self, term):
        if not term.season or term.season not in self.regular_seasons:
            return term.number
        offset = self.regular_seasons.index(term.season)
        return (term.year - 1) * len(self.regular_seasons) + offset + 1

    def _is_noted(self, plan, course):
        return any(course.key in note for note in plan.notes)
