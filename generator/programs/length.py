"""The credits and length of programs, and the order in which credentials stack."""

from collections.abc import Sequence
from dataclasses import dataclass

from syllabridge.records.advice import ProgramMatch
from syllabridge.records.careers import Education
from syllabridge.records.courses import Course, Program
from syllabridge.records.traits import CourseTraits

MIN_STACKED_SHARE = 0.75  # of a program's required courses that the longer program must list

_USUAL_LENGTHS = {
    Education.ASSOCIATE: "usually two years",
    Education.BACHELOR: "usually four years",
    Education.MASTER: "usually one or two years",
}


@dataclass(frozen=True, slots=True)
class ProgramLength:
    credits: float | None  # None if nothing is known
    is_minimum: bool  # True if some requirement's credits are unknown, and so not in `credits`
    term_count: int | None  # of the college's own map
    usual_length: str  # "usually two years", from the level; or empty
    is_clock_hours: bool = False  # whether `credits` counts clock hours

    @property
    def text(self) -> str:
        """Such as "At least 60 credits, 4 terms"; empty if nothing is known."""
        parts = []
        if self.credits:
            unit = ("clock hour" if self.is_clock_hours else "credit") + "s" * (self.credits != 1)
            parts.append(f"{'at least ' * self.is_minimum}{self.credits:g} {unit}")
        if self.term_count:
            parts.append(f"{self.term_count} {'term' if self.term_count == 1 else 'terms'}")
        elif self.usual_length:
            parts.append(self.usual_length)
        return ", ".join(parts).capitalize()


def measure_program(
    program: Program, courses: Sequence[Course], traits: Sequence[CourseTraits] = ()
) -> ProgramLength:
    """Use the stated total, else add the required courses and each choice's smallest options.

    The unit is that of most listed courses. A course in the other unit counts as unknown.
    """
    listed = program.required or program.options
    is_clock_hours = bool(traits) and 2 * sum(traits[c].clock_hours for c in listed) > len(listed)

    def get_amount(course: int) -> float | None:
        is_other_unit = traits and traits[course].clock_hours != is_clock_hours
        return None if is_other_unit else courses[course].credits

    amounts = list(map(get_amount, program.required))
    terms = [group.term for group in program.groups]
    for group in program.groups:
        terms += [item.term for item in group.items]
        amounts += [None for item in group.items if item.required and item.course is None]
        options = [item.course for item in group.items if not item.required]
        known = sorted(get_amount(each) or 0 for each in options if each is not None)
        if group.choose_credits:
            amounts.append(group.choose_credits)
        elif group.choose and len(known) >= group.choose:
            amounts += [credits or None for credits in known[: group.choose]]
        elif options or not group.items:
            amounts.append(None)
    is_whole_degree = program.level and not (program.minor or program.requires_credential)
    return ProgramLength(
        program.total_credits or sum(filter(None, amounts)) or None,
        is_minimum=not program.total_credits and None in amounts,
        term_count=max(filter(None, terms), default=None),
        usual_length=_USUAL_LENGTHS.get(program.level, "")
        if program.level and is_whole_degree
        else "",
        is_clock_hours=is_clock_hours,
    )


def stacks_into(shorter: Program, longer: Program) -> bool:
    """Whether most of the courses of `shorter` count toward `longer`, a higher credential."""
    if not shorter.required or shorter.minor or not (shorter.level and longer.level):
        return False
    shared = set(shorter.required).intersection(longer.required + longer.options)
    if shorter.level is longer.level:
        is_lower = shorter.level is Education.CERTIFICATE and len(shorter.required) < len(
            longer.required
        )
    else:
        is_lower = list(Education).index(shorter.level) < list(Education).index(longer.level)
    return is_lower and len(shared) >= MIN_STACKED_SHARE * len(shorter.required)


def find_stacked_programs(programs: Sequence[Program]) -> list[set[int]]:
    """Return, for each program, those that it stacks into and those that stack into it."""
    stacked: list[set[int]] = [set() for _ in programs]
    for index, shorter in enumerate(programs):
        if shorter.level in (Education.CERTIFICATE, Education.ASSOCIATE):
            for other, longer in enumerate(programs):
                if stacks_into(shorter, longer):
                    stacked[index].add(other)
                    stacked[other].add(index)
    return stacked


def order_by_stacking(
    matches: Sequence[ProgramMatch], programs: Sequence[Program]
) -> tuple[ProgramMatch, ...]:
    """Keep the order of `matches`, but put each after the shorter programs that stack into it."""
    ordered: dict[ProgramMatch, None] = {}

    def add_match(match: ProgramMatch) -> None:
        shorter = [
            other
            for other in matches
            if stacks_into(programs[other.program], programs[match.program])
            and not programs[other.program].requires_credential
        ]
        for other in sorted(shorter, key=lambda each: len(programs[each.program].required)):
            add_match(other)
        ordered.setdefault(match)

    for match in matches:
        add_match(match)
    return tuple(ordered)
