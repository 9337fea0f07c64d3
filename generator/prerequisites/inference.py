"""Infers undeclared prerequisites. A false one costs a student a term, so precision comes first.

The model scores only candidates that a source proposes: DBpedia, enrollment rules, course text,
the concept's own name, or the prerequisites of similar skills. Enrollment rules suffice alone, as
does any one source for a concept with no declared prerequisite. Otherwise two sources must agree.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations

from scipy import sparse

from syllabridge.algorithms.matrices import divide_rows, get_row
from syllabridge.prerequisites.corpus import find_occurrences, find_title_occurrences
from syllabridge.prerequisites.graph import Edge, PrerequisiteGraph
from syllabridge.prerequisites.nearest_neighbors import find_neighbors
from syllabridge.prerequisites.prediction import PairModel, Predictor, boost_probability
from syllabridge.records.catalog import Pair
from syllabridge.records.skills import Origin
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.normalization import STOPWORDS, normalize_name

MAX_INFERRED_EDGES = 2  # per concept
MIN_NEIGHBOR_SIMILARITY = 0.55  # below it, a name's neighbors propose nothing
MIN_NEIGHBOR_AGREEMENT = 0.4  # the total weight of the neighbors that must have a prerequisite
MIN_COOCCURRENCE = 0.8  # the fraction of a concept's courses that must contain the candidate
MIN_COURSE_COUNT = 3  # for co-occurrence to count
MAX_NAME_WORDS = 12

_INTRODUCTION_PATTERN = re.compile(
    r"(?:an? )?(?:intro(?:duction|ductory)?|basics?|beginn(?:ing|er)|elementary|general"
    r"|fundamental|foundation|principle|essential|survey|overview)(?: to| of| in)? (.+)"
    r"|(.+) (?:basics?|fundamental|foundation|essential|principle|review|for beginner|101|1|i)"
)

type ImportedCandidates = dict[int | str, set[int]]  # by skill index, else by normalized name


def parse_introduced_subject(name: str) -> str | None:
    """Return the subject that `name` introduces. "Basic statistics" does not require Statistics."""
    match = _INTRODUCTION_PATTERN.fullmatch(normalize_name(name))
    return match and (match[1] or match[2])


def index_candidates(pairs: Sequence[Pair], vocabulary: Vocabulary) -> ImportedCandidates:
    """Group the rows of the `candidates` table by concept, omitting unknown prerequisites."""
    candidates = defaultdict[int | str, set[int]](set)
    for pair in pairs:
        if (prerequisite := vocabulary.find_skill(pair.prerequisite)) is not None:
            candidates[_make_concept_key(pair.concept, vocabulary)].add(prerequisite)
    return dict(candidates)


class CandidateSources:
    """Proposes skills of the vocabulary as prerequisites."""

    def __init__(
        self, vocabulary: Vocabulary, model: PairModel, imported: ImportedCandidates
    ) -> None:
        self._vocabulary, self._imported = vocabulary, imported
        self._corpus, self._training_data = model.corpus, model.training_data

    def propose_for_skills(self) -> dict[int, list[int]]:
        """Return the candidates with enough votes, by skill."""
        skills, corpus = self._vocabulary.skills, self._corpus
        votes = self._count_votes(self._vocabulary.names, corpus.taught_skills, corpus.title_skills)
        undeclared = {
            index
            for index, skill in enumerate(skills)
            if skill.origin is Origin.COLLEGE
            and not skill.requires
            and skill.kind != "transferable"
        }
        course_counts = corpus.taught_skills.sum(axis=1)
        taught = {index for index in undeclared if course_counts[index]}
        concepts = sorted(taught | {index for index, counts in enumerate(votes) if counts})
        name_candidates = self._propose_from_names([skills[index].name for index in concepts])
        proposals = {}
        for concept, candidates in zip(concepts, name_candidates, strict=True):
            votes[concept].update(candidates)
            min_votes = 1 if concept in undeclared else 2
            proposals[concept] = sorted(
                skill for skill, count in votes[concept].items() if count >= min_votes
            )
        return proposals

    def propose_for_name(self, name: str) -> list[int]:
        """Return the candidates for `name`, which is not in the vocabulary."""
        occurrences = find_occurrences(self._corpus, [name])
        title_occurrences = find_title_occurrences(self._corpus, [name])
        (votes,) = self._count_votes([name], occurrences, title_occurrences)
        (name_candidates,) = self._propose_from_names([name])
        return sorted({*votes, *name_candidates})

    def _count_votes(
        self,
        names: Sequence[str],
        occurrences: sparse.csr_array,
        title_occurrences: sparse.csr_array,
    ) -> list[Counter[int]]:
        """Return the votes of DBpedia, course text and enrollment rules. Rules vote twice."""
        corpus, vocabulary = self._corpus, self._vocabulary
        course_counts, title_counts = occurrences.sum(axis=1), title_occurrences.sum(axis=1)
        joint_counts = sparse.csr_array(occurrences @ corpus.taught_skills.T)
        cooccurrence = divide_rows(joint_counts, course_counts)
        required_skills = (corpus.requires @ corpus.title_skills.T).sign()
        rule_counts = sparse.csr_array(title_occurrences @ required_skills)
        votes_by_name = []
        for index, name in enumerate(names):
            votes = Counter(self._imported.get(_make_concept_key(name, vocabulary), ()))
            skills, fractions = get_row(cooccurrence, index)
            if course_counts[index] >= MIN_COURSE_COUNT:
                votes.update(skills[fractions >= MIN_COOCCURRENCE].tolist())
            skills, counts = get_row(rule_counts, index)
            votes.update(2 * skills[2 * counts >= title_counts[index]].tolist())
            if (own_skill := vocabulary.find_skill(name)) is not None:
                del votes[own_skill]
            votes_by_name.append(votes)
        return votes_by_name

    def _propose_from_names(self, names: Sequence[str]) -> list[list[int]]:
        """Return the prerequisites that each name's neighbors share, and the skills it contains."""
        if not names:
            return []
        data, vocabulary = self._training_data, self._vocabulary
        neighbors = find_neighbors(data.neighbor_index, names, held_out=set(names))
        agreement = neighbors.weights @ data.requires
        # Two neighbors are required: one may share only a word, as "Convolution" does with
        # "convolutional LSTM".
        agreement = sparse.csr_array(agreement * (neighbors.weights.sign() @ data.requires > 1))
        candidates = []
        for index, similarity in enumerate(neighbors.max_similarity):
            columns, weights = get_row(agreement, index)
            is_shared = (weights >= MIN_NEIGHBOR_AGREEMENT) & (
                similarity >= MIN_NEIGHBOR_SIMILARITY
            )
            shared = (
                vocabulary.find_skill(data.skill_names[column]) for column in columns[is_shared]
            )
            contained = _find_contained_skills(names[index], vocabulary)
            candidates.append([*(skill for skill in shared if skill is not None), *contained])
        return candidates


def infer_edges(
    candidates: dict[int, list[int]],
    known_edges: Sequence[Edge],
    names: Sequence[str],
    vocabulary: Vocabulary,
    predictor: Predictor,
    min_probability: float,
) -> PrerequisiteGraph:
    """Add to `known_edges` the `candidates` that reach `min_probability`, most probable first."""
    graph, rejected = PrerequisiteGraph(known_edges), predictor.declarations.rejected
    # Nothing is added to a concept for which the college declares a prerequisite.
    declared = {edge.concept for edge in known_edges if edge.origin is Origin.COLLEGE}
    pairs = [
        (concept, skill)
        for concept, skills in candidates.items()
        for skill in skills
        if concept not in declared
        and (concept, skill) not in rejected
        and parse_introduced_subject(names[concept]) is None
        and _is_eligible(skill, concept, graph, vocabulary)
    ]
    scores = predictor.predict_probabilities(
        [Pair(names[concept], names[skill]) for concept, skill in pairs]
    )
    for index, (concept, skill) in enumerate(pairs):
        if _find_contained_skills(names[concept], vocabulary).get(skill):  # the name's head noun
            scores[index] = boost_probability(scores[index])
    added_counts = Counter[int]()
    for score, (concept, skill) in sorted(zip(scores, pairs, strict=True), reverse=True):
        if score < min_probability or added_counts[concept] == MAX_INFERRED_EDGES:
            continue
        if any((concept, item) in rejected for item in graph.find_transitive_prerequisites(skill)):
            continue
        if _is_eligible(skill, concept, graph, vocabulary):
            cycle = graph.add_edge(Edge(concept, skill, Origin.INFERRED))
            added_counts[concept] += not cycle
    return graph


def _make_concept_key(name: str, vocabulary: Vocabulary) -> int | str:
    skill = vocabulary.find_skill(name)
    return normalize_name(name) if skill is None else skill


def _find_contained_skills(name: str, vocabulary: Vocabulary) -> dict[int, bool]:
    """Map each skill in `name` to whether it is a suffix, as Welding is of "underwater welding".

    A single word is ambiguous, so it counts only as a suffix that is a skill's primary name.
    """
    words = normalize_name(name).split()
    if STOPWORDS.intersection(words):  # "mathematics for nursing" is not a kind of nursing
        return {}
    skills = {}
    for start, end in combinations(range(min(len(words), MAX_NAME_WORDS) + 1), 2):
        form, is_suffix = " ".join(words[start:end]), end == len(words)
        if end - start < len(words) and (skill := vocabulary.index.get(form)) is not None:
            is_primary = normalize_name(vocabulary.skills[skill].name) == form
            needs_context = form in map(normalize_name, vocabulary.entries[skill].in_context)
            if not needs_context and (end - start > 1 or (is_primary and is_suffix)):
                skills[skill] = is_suffix
    return skills


def _is_eligible(
    candidate: int, concept: int, graph: PrerequisiteGraph, vocabulary: Vocabulary
) -> bool:
    """Return whether `candidate` may become a prerequisite of `concept`.

    It must be a subject, and neither equal to, broader than nor narrower than `concept` or any of
    its transitive prerequisites.
    """
    skill, ancestors = vocabulary.skills[candidate], vocabulary.ancestors
    if skill.kind or skill.origin is Origin.INFERRED:
        return False
    related = {concept, *graph.find_transitive_prerequisites(concept)}
    return candidate not in related and not any(
        candidate in ancestors[other] or other in ancestors[candidate]
        for other in related
        if other < len(ancestors)
    )
