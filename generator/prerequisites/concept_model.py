"""Fits the model of a catalog's concepts, and computes from it the result for any name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from syllabridge.diagnostics import Problems
from syllabridge.prerequisites.corpus import build_corpus
from syllabridge.prerequisites.course_index import CourseIndex, build_course_index
from syllabridge.prerequisites.course_ranking import rank_courses
from syllabridge.prerequisites.declarations import Declarations, merge_declarations
from syllabridge.prerequisites.graph import Edge, PrerequisiteGraph, report_implied_edges
from syllabridge.prerequisites.inference import (
    CandidateSources,
    ImportedCandidates,
    index_candidates,
    infer_edges,
    parse_introduced_subject,
)
from syllabridge.prerequisites.prediction import PairModel, Predictor, fit_pair_model
from syllabridge.prerequisites.training_data import TrainingData
from syllabridge.records.catalog import Action, Override, Pair
from syllabridge.records.courses import Course
from syllabridge.records.skills import Concept, Preparation, Syllabus
from syllabridge.records.traits import CourseTraits
from syllabridge.settings import PrerequisiteSettings
from syllabridge.skills.vocabulary import Vocabulary
lazy from syllabridge.courses import CourseFinder


@dataclass(frozen=True)
class ConceptModel:
    """The fitted parameters and the indexes that a `ConceptResolver` reads."""

    vocabulary: Vocabulary
    settings: PrerequisiteSettings
    declarations: Declarations
    imported_candidates: ImportedCandidates
    pair_model: PairModel
    course_index: CourseIndex
    edges: tuple[Edge, ...]  # declared and inferred, including those of names that are not skills


@dataclass(frozen=True, slots=True)
class ResolvedConcept:
    names: Sequence[str]  # what `index`, and the skill indices in `concept`, refer to
    index: int
    concept: Concept


def fit_concept_model(
    vocabulary: Vocabulary,
    courses: Sequence[Course],
    syllabi: Sequence[Syllabus],
    traits: Sequence[CourseTraits],
    labels: Sequence[Pair],
    candidates: Sequence[Pair],
    overrides: Sequence[Override],
    settings: PrerequisiteSettings,
    training_data: TrainingData,
    problems: Problems,
) -> ConceptModel:
    """Merge the declared edges, fit the pair model, and infer further edges between skills."""
    declarations = merge_declarations(vocabulary, labels, overrides, problems)
    corpus = build_corpus(vocabulary, courses, syllabi)
    hidden_courses = _find_hidden_courses(courses, overrides)
    model = ConceptModel(
        vocabulary=vocabulary,
        settings=settings,
        declarations=declarations,
        imported_candidates=index_candidates(candidates, vocabulary),
        pair_model=fit_pair_model(training_data, corpus, vocabulary.names),
        course_index=build_course_index(
            vocabulary, courses, syllabi, traits, corpus, hidden_courses, settings.boosts
        ),
        edges=declarations.edges,
    )
    graph = ConceptResolver(model).infer_skill_graph()
    report_implied_edges(graph, declarations.concept_index.names, problems)
    return replace(model, edges=graph.edges)


class ConceptResolver:
    """Computes prerequisites and courses from a `ConceptModel`. Construction does no work."""

    def __init__(self, model: ConceptModel) -> None:
        self._model = model
        self._skill_count = len(model.vocabulary.skills)
        self._sources = CandidateSources(
            model.vocabulary, model.pair_model, model.imported_candidates
        )
        self.predictor = Predictor(model.pair_model, model.declarations, model.settings.classifier)

    def infer_skill_graph(self) -> PrerequisiteGraph:
        """Return the model's edges, plus those inferred for skills if `settings.infer` is set."""
        model = self._model
        if not model.settings.infer:
            return PrerequisiteGraph(model.edges)
        names = model.declarations.concept_index.names
        return self._infer_graph(self._sources.propose_for_skills(), names)

    def resolve_skills(self) -> tuple[Concept, ...]:
        """Return each skill's result. A page links only to skills, so other names are omitted."""
        model, skills = self._model, range(self._skill_count)
        graph = PrerequisiteGraph(
            edge for edge in model.edges if edge.concept in skills and edge.prerequisite in skills
        )
        limit = model.settings.prerequisites
        prerequisites = [graph.list_direct_prerequisites(skill, limit) for skill in skills]
        targets = {skill: [item.skill for item in prerequisites[skill]] for skill in skills}
        rankings = rank_courses(model.course_index, targets, model.settings)
        return tuple(map(Concept, prerequisites, rankings, strict=True))

    def resolve_name(self, name: str) -> ResolvedConcept:
        """Return the result for `name`, which need not be in the vocabulary."""
        model, concept_index = self._model, self._model.declarations.concept_index
        subject = model.vocabulary.find_skill(parse_introduced_subject(name) or name)
        if name not in concept_index and subject is not None:
            name = model.vocabulary.skills[subject].name
        concept_index = concept_index.with_names([name])
        names, index = concept_index.names, concept_index[name]
        if index >= self._skill_count and model.settings.infer:
            graph = self._infer_graph({index: self._sources.propose_for_name(name)}, names)
        else:
            graph = PrerequisiteGraph(model.edges)
        prerequisites = graph.list_direct_prerequisites(index, model.settings.prerequisites)
        targets = {index: [item.skill for item in prerequisites]}
        extra_names = names[self._skill_count :]
        (courses,) = rank_courses(model.course_index, targets, model.settings, extra_names)
        return ResolvedConcept(names, index, Concept(prerequisites, courses))

    def rank_own_courses(self, name: str) -> tuple[Preparation, ...]:
        """Return the courses of any level that teach `name` itself, not its prerequisites."""
        model = self._model
        skill = model.vocabulary.find_skill(name)
        index, extra_names = (self._skill_count, [name]) if skill is None else (skill, [])
        (courses,) = rank_courses(model.course_index, {index: []}, model.settings, extra_names)
        return courses[None]

    def _infer_graph(
        self, candidates: dict[int, list[int]], names: Sequence[str]
    ) -> PrerequisiteGraph:
        model, min_probability = self._model, self._model.settings.confidence
        return infer_edges(
            candidates, model.edges, names, model.vocabulary, self.predictor, min_probability
        )


def _find_hidden_courses(courses: Sequence[Course], overrides: Sequence[Override]) -> set[int]:
    """Return the indices of the courses that `overrides` hide for every job."""
    names = [
        item.course for item in overrides if item.action is Action.HIDE_COURSE and not item.job
    ]
    if not names:
        return set()
    return {
        course for course in map(CourseFinder(courses).find_course, names) if course is not None
    }
