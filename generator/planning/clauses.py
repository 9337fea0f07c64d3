"""A course's prerequisites and corequisites, reduced to what a set of courses can satisfy."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import takewhile

from msgspec import Struct

from syllabridge.records.rules import All, Condition, CourseRule, Requirement, Rule

_MAX_CODE_WORDS = 3
_NOT_REQUIRED = re.compile(
    r"\b(?:not|no|cannot|recommend\w*|helpful|should|alternatively|preferred|exempt\w*)\b", re.I
)
_CONCURRENT = re.compile(r"\b(?:concurrent\w*|co-?requisites?|same term)\b", re.I)


class Dependency(Struct, frozen=True, gc=False):
    """A course to take in an earlier term or, if `concurrent`, in the same term."""

    course: int
    concurrent: bool = False


class Clause(Struct, frozen=True, gc=False, cache_hash=True):
    """Holds if `count` of `parts` hold. `conditions` also apply, but cannot be checked."""

    count: int = 0
    parts: tuple[Dependency | Clause, ...] = ()
    conditions: tuple[str, ...] = ()

    @property
    def is_choice(self) -> bool:
        return self.count < len(self.parts)


type Part = Dependency | Clause


class Support(Struct, frozen=True, gc=False):
    """The dependencies through which a clause holds, and the conditions that come with them."""

    dependencies: tuple[Dependency, ...] = ()
    conditions: tuple[str, ...] = ()


EMPTY_CLAUSE = Clause()
_EMPTY_SUPPORT = Support()


def compile_requirement(requirement: Requirement, course: int) -> Clause:
    """Return the prerequisites and corequisites of the course at index `course` as one clause.

    Where a course and a condition are alternatives, only the course remains: consent never
    replaces a course that would satisfy the rule.
    """
    if requirement.rule == requirement.corequisite == All():
        return EMPTY_CLAUSE
    prerequisite = _compile_rule(requirement.rule or All(), course, concurrent=False)
    return _conjoin_parts(
        [prerequisite, _compile_rule(requirement.corequisite, course, concurrent=True)]
    )


def list_dependencies(part: Part) -> list[Dependency]:
    """Return every dependency that `part` names, in any alternative."""
    if isinstance(part, Dependency):
        return [part]
    return [dependency for inner in part.parts for dependency in list_dependencies(inner)]


def is_satisfied(part: Part, completed: Set[int]) -> bool:
    """Return whether `part` holds once the `completed` courses are passed."""
    if isinstance(part, Dependency):
        return part.course in completed
    missing_count = part.count
    for inner in part.parts:
        missing_count -= is_satisfied(inner, completed)
        if missing_count <= 0:
            return True
    return missing_count <= 0


def find_support(clause: Clause, earlier: Set[int], same_term: Set[int]) -> Support | None:
    """Return the support with the fewest conditions, or None if `clause` does not hold."""
    if clause is EMPTY_CLAUSE:
        return _EMPTY_SUPPORT
    supports = []
    for part in clause.parts:
        if isinstance(part, Clause):
            if support := find_support(part, earlier, same_term):
                supports.append(support)
        elif part.course in earlier or (part.concurrent and part.course in same_term):
            supports.append(Support((part,)))
    if len(supports) < clause.count:
        return None
    if len(supports) > clause.count:
        supports.sort(
            key=lambda each: (
                len(each.conditions),
                sum(dependency.course not in earlier for dependency in each.dependencies),
                len(each.dependencies),
            )
        )
    dependencies: tuple[Dependency, ...] = ()
    conditions = clause.conditions
    for support in supports[: clause.count]:
        dependencies += support.dependencies
        conditions += support.conditions
    return Support(dependencies, conditions)


def guess_choices(text: str, index_by_code: Mapping[str, int]) -> Iterator[tuple[Dependency, ...]]:
    """Yield lists of alternatives that the unparsed rule `text` probably requires one of.

    It errs toward too few: it reads the first sentence that requires a course and any sentence
    about the same term, and of "A and B; or C and D" only the first alternative.
    """
    has_choice = False
    for sentence in re.split(r"\.\s|\n", text):
        if has_choice and not _CONCURRENT.search(sentence):
            continue
        first_alternative = re.sub(r";\s*or\b[^;]*", "", sentence)
        conjuncts = re.split(r";|\band\b", first_alternative)
        for conjunct in takewhile(lambda each: not _NOT_REQUIRED.search(each), conjuncts):
            words = re.findall(r"[\w&]+(?:[.:-]\w+)*", conjunct)
            phrases = (
                " ".join(words[start : start + length])
                for start in range(len(words))
                for length in range(1, _MAX_CODE_WORDS + 1)
            )
            if named := dict.fromkeys(index_by_code[p] for p in phrases if p in index_by_code):
                has_choice, concurrent = True, bool(_CONCURRENT.search(conjunct))
                yield tuple(Dependency(course, concurrent) for course in named)


def _compile_rule(rule: Rule, course: int, *, concurrent: bool) -> Part:
    if isinstance(rule, Condition):
        return Clause(conditions=(rule.text,))
    if isinstance(rule, CourseRule):
        if rule.course is None:
            return Clause(conditions=(f"{rule.code} (not in this catalog)",))
        is_self = rule.course == course
        return EMPTY_CLAUSE if is_self else Dependency(rule.course, concurrent or rule.concurrent)
    parts = [_compile_rule(part, course, concurrent=concurrent) for part in rule.parts]
    if isinstance(rule, All) or rule.count == len(parts):
        return _conjoin_parts(parts)
    if rule.count > len(parts):
        condition = f"its rule asks for {rule.count} courses and names fewer"
        return _conjoin_parts([*parts, Clause(conditions=(condition,))])
    checkable = [part for part in parts if isinstance(part, Dependency) or part.parts]
    if len(checkable) > rule.count:
        return Clause(rule.count, tuple(checkable))
    texts = [" and ".join(p.conditions) for p in parts if isinstance(p, Clause) and not p.parts]
    if (missing_count := rule.count - len(checkable)) and all(texts):
        text = (
            " or ".join(texts) if missing_count == 1 else f"{missing_count} of {', '.join(texts)}"
        )
        checkable.append(Clause(conditions=(text,)))
    return _conjoin_parts(checkable)


def _conjoin_parts(parts: Sequence[Part]) -> Clause:
    """Return the flattened conjunction of `parts`."""
    conjuncts: list[Part] = []
    conditions: list[str] = []
    for part in parts:
        if isinstance(part, Clause) and not part.is_choice:
            conjuncts += part.parts
            conditions += part.conditions
        else:
            conjuncts.append(part)
    distinct = tuple(dict.fromkeys(conjuncts))
    return Clause(len(distinct), distinct, tuple(dict.fromkeys(conditions)))
