"""The registrar's rules: what a student must have done before taking a course."""

from msgspec import Struct


class CourseRule(Struct, frozen=True, gc=False):
    """One course."""

    code: str
    grade: str = ""
    concurrent: bool = False  # the same term or earlier
    course: int | None = None  # None where the catalog lacks it


class Condition(Struct, frozen=True, gc=False):
    """A condition that a list of courses cannot satisfy, as the catalog's text."""

    text: str
    # "consent", "standing", "equivalent", "unsure" (a sentence that is ambiguous), or empty
    kind: str = ""


class All(Struct, frozen=True, gc=False):
    parts: tuple[Rule, ...] = ()


class AtLeast(Struct, frozen=True, gc=False):
    """`count` of the parts; 1 is a plain "or"."""

    count: int
    parts: tuple[Rule, ...]


type Rule = CourseRule | Condition | All | AtLeast


class Requirement(Struct, frozen=True, gc=False):
    """A course's requirement sentences and their parsed rules."""

    text: str = ""  # the catalog's text
    rule: Rule | None = All()  # None if the text is ambiguous
    corequisite: Rule = All()  # to be met in the same term or earlier
    recommended: tuple[CourseRule, ...] = ()
    excluded: tuple[CourseRule, ...] = ()  # no credit for both
    unread: tuple[str, ...] = ()  # text that mentions a course and binds no plan

    @property
    def is_unsure(self) -> bool:
        """Whether the rule, or any sentence of it, has no sure reading."""
        return self.rule is None or _is_unsure(self.rule) or _is_unsure(self.corequisite)


def _is_unsure(rule: Rule) -> bool:
    if isinstance(rule, (All, AtLeast)):
        return any(map(_is_unsure, rule.parts))
    return isinstance(rule, Condition) and rule.kind == "unsure"


def list_course_rules(rule: Rule | None) -> list[CourseRule]:
    """Return the `CourseRule` leaves of `rule`."""
    if isinstance(rule, (All, AtLeast)):
        return [leaf for part in rule.parts for leaf in list_course_rules(part)]
    return [rule] if isinstance(rule, CourseRule) else []


def list_conditions(rule: Rule | None) -> list[Condition]:
    """Return the `Condition` leaves of `rule`."""
    if isinstance(rule, (All, AtLeast)):
        return [condition for part in rule.parts for condition in list_conditions(part)]
    return [rule] if isinstance(rule, Condition) else []
