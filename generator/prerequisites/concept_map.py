"""Each concept's prerequisites and their courses: the paper's function G (equation 4).

The result for each skill is precomputed. Looking it up imports no numerical library and does not
load the `ConceptModel`, which only other names need.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from syllabridge.diagnostics import UserError
from syllabridge.records.catalog import Level
from syllabridge.records.courses import Course
from syllabridge.records.skills import Concept, Origin
from syllabridge.text.normalization import normalize_name
lazy from syllabridge.prerequisites.concept_model import ConceptModel, ConceptResolver


@dataclass(frozen=True, slots=True)
class ConceptMap:
    names: tuple[str, ...]  # one per skill
    concepts: tuple[Concept, ...]  # one per skill
    skill_by_form: dict[str, int]  # omits a skill that has a prerequisite outside the vocabulary


@dataclass(frozen=True, slots=True)
class NamedPrerequisite:
    name: str
    origin: Origin


@dataclass(frozen=True, slots=True)
class PreparingCourse:
    course: Course
    score: float
    covers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ConceptAnswer:
    """A concept's prerequisites and the courses that teach them; with none, its own courses."""

    name: str  # the vocabulary's name, else the query
    known: bool  # whether the concept is in the vocabulary
    prerequisites: tuple[NamedPrerequisite, ...]
    courses: tuple[PreparingCourse, ...]


def build_concept_map(model: ConceptModel) -> ConceptMap:
    """Precompute the result for every skill of `model.vocabulary`."""
    vocabulary = model.vocabulary
    skill_count = len(vocabulary.skills)
    incomplete = {edge.concept for edge in model.edges if edge.prerequisite >= skill_count}
    return ConceptMap(
        names=tuple(vocabulary.names),
        concepts=ConceptResolver(model).resolve_skills(),
        skill_by_form={
            form: skill for form, skill in vocabulary.index.items() if skill not in incomplete
        },
    )


def look_up_concept(
    name: str,
    level: Level | None,
    concept_map: ConceptMap,
    courses: Sequence[Course],
    load_model: Callable[[], ConceptModel],
) -> ConceptAnswer:
    """Return the answer for `name`. `load_model` is called only if `concept_map` lacks it."""
    if not (name := " ".join(name.split())):
        raise UserError("The concept's name is empty.")
    names: Sequence[str]
    if (index := concept_map.skill_by_form.get(normalize_name(name))) is None:
        resolved = ConceptResolver(load_model()).resolve_name(name)
        names, index, concept = resolved.names, resolved.index, resolved.concept
    else:
        names, concept = concept_map.names, concept_map.concepts[index]
    return ConceptAnswer(
        name=names[index],
        known=index < len(concept_map.names),
        prerequisites=tuple(
            NamedPrerequisite(names[item.skill], item.origin) for item in concept.prerequisites
        ),
        courses=tuple(
            PreparingCourse(courses[item.course], item.score, tuple(names[i] for i in item.covers))
            for item in concept.courses[level]
        ),
    )
