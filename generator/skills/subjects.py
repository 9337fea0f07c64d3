"""Decides which skills are a course's main subjects, and how much of each skill it teaches.

A subject need not be named exactly. Three signals are added: the stems that the title shares with
a name of the subject, the similarity of their word vectors, and the description's mentions of the
subject and its parts. Every statistic comes from the vocabulary, so a course's result is
independent of the rest of the catalog.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from scipy import sparse

from syllabridge.algorithms.matrices import (
    Floats,
    Indices,
    build_count_matrix,
    build_membership_matrix,
    gather_cells,
    get_row_indices,
    l1_normalize_rows,
    l2_normalize,
    replace_values,
)
from syllabridge.records.skills import Skill, Taught
from syllabridge.skills.course_texts import CourseText
from syllabridge.skills.title_stems import (
    MODIFIER_STEMS,
    CourseTitle,
    Lexicon,
    build_lexicon,
    extract_stems,
    stem_word,
)
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.embeddings import embed_texts
from syllabridge.text.normalization import normalize_text

MIN_MAIN_SCORE = 0.85  # the score of strength 0.5; a score of 1.4 or more has strength 1
MAIN_SCORE_MARGIN = 0.1  # a subject this close to the best is a second name for the same course
MIN_REFINEMENT_SIMILARITY = 0.6
MIN_TITLE_RECALL = 0.3  # the share of a name's weight that must be in the title
MIN_TOPIC_STRENGTH = 0.12  # a mention below this is incidental, and is not taught
MAX_TOPIC_STRENGTH = 0.6
DESCRIPTION_WORD_COUNT = 150  # leading words that can complete a name begun in the title
_INITIAL = re.compile(r"[B-Zb-z]\b")  # "T-tests" would lose its initial and match any "test"


@dataclass(frozen=True)
class SubjectIndex:
    """The names and aliases of a vocabulary's subjects as sets of stems."""

    stem_columns: dict[str, int]
    stem_weights: Floats  # inverse frequency among the skills
    name_stems: tuple[frozenset[str], ...]
    name_skills: Indices
    name_matrix: sparse.csr_array  # names by stems; each row sums to 1
    name_weights: Floats  # each name's total stem weight
    lexicon: Lexicon
    skill_vectors: Floats


class CourseEvidence(NamedTuple):
    title: str
    text: CourseText
    mentioned: Sequence[Taught]  # the exact mentions


class _TitleMatch(Struct, frozen=True, gc=False):
    score: float = 0
    stems: frozenset[str] = frozenset()
    is_complete: bool = False  # whether each stem is in the title or the description


_NO_MATCH = _TitleMatch()


def build_subject_index(vocabulary: Vocabulary) -> SubjectIndex:
    named = dict.fromkeys(
        (skill, stems)
        for skill, entry in enumerate(vocabulary.entries)
        if entry.kind != "tool"
        for name in (entry.name, *entry.aliases, *entry.in_context)
        if not _INITIAL.match(name) and (stems := extract_stems(name)) - MODIFIER_STEMS
    )
    name_skills = np.array([skill for skill, _ in named], np.intp)
    name_stems = tuple(stems for _, stems in named)
    columns = {stem: index for index, stem in enumerate(sorted(set[str]().union(*name_stems)))}
    matrix = build_count_matrix(([columns[s] for s in stems] for stems in name_stems), len(columns))
    skill_stems = build_membership_matrix(name_skills, len(vocabulary.skills)) @ matrix
    frequencies = np.bincount(skill_stems.indices, minlength=len(columns))
    weights = np.log1p(len(vocabulary.skills) / frequencies).astype(np.float32)
    texts = (" ".join((e.name, e.description, *e.aliases)) for e in vocabulary.entries)
    return SubjectIndex(
        stem_columns=columns,
        stem_weights=weights,
        name_stems=name_stems,
        name_skills=name_skills,
        name_matrix=l1_normalize_rows(matrix @ sparse.diags_array(weights)),
        name_weights=matrix @ weights,
        lexicon=build_lexicon(" ".join(texts)),
        skill_vectors=embed_skills(vocabulary.skills),
    )


def embed_skills(skills: Sequence[Skill]) -> Floats:
    """Return a unit vector for each skill, from its name, aliases and description."""
    return l2_normalize(
        embed_texts([skill.name for skill in skills])
        + 0.6 * embed_texts([" ".join(skill.aliases) for skill in skills])
        + 0.8 * embed_texts([skill.description for skill in skills])
    )


def extend_skill_vectors(index: SubjectIndex, skills: Sequence[Skill]) -> Floats:
    """Return the vectors of `skills`, which are those of `index` followed by mined skills."""
    mined = skills[len(index.skill_vectors) :]
    return np.vstack([index.skill_vectors, embed_skills(mined)]) if mined else index.skill_vectors


def weigh_skills(
    courses: Sequence[CourseEvidence],
    skills: Sequence[Skill],
    index: SubjectIndex,
    skill_vectors: Floats,
) -> list[list[Taught]]:
    """Return the skills that each course teaches, strongest first."""
    title_matches = _match_titles([course.text for course in courses], index)
    return [
        _weigh_course(course, matches, skills, skill_vectors)
        for course, matches in zip(courses, title_matches, strict=True)
    ]


def _match_titles(texts: Sequence[CourseText], index: SubjectIndex) -> list[dict[int, _TitleMatch]]:
    """For each title, score the best-matching name of each subject from 0 to 1."""
    columns, weights = index.stem_columns, index.stem_weights.tolist()
    unknown_weight = 0.7 * max(weights, default=1)
    titles = [text.title for text in texts]
    description_stems = (
        set(map(stem_word, normalize_text(text.taught).split()[:DESCRIPTION_WORD_COUNT]))
        - text.title.stems
        for text in texts
    )
    in_title, in_description = (
        build_count_matrix(
            ([columns[s] for s in row if s in columns] for row in rows), len(columns)
        )
        for rows in ((title.stems for title in titles), description_stems)
    )
    title_weights = np.array(
        [
            sum(
                (weights[columns[stem]] if stem in columns else unknown_weight)
                * (1 if stem in title.head_stems else 0.4)
                for stem in sorted(title.stems - MODIFIER_STEMS)
            )
            for title in titles
        ]
    )
    shared = (in_title @ index.name_matrix.T).tocoo()
    kept = shared.data >= MIN_TITLE_RECALL
    rows, names, recall = shared.row[kept], shared.col[kept], shared.data[kept]
    precision = np.minimum(1, recall * index.name_weights[names] / (title_weights[rows] + 1e-6))
    stems = index.name_matrix[names]
    is_described = gather_cells(in_description, rows[get_row_indices(stems)], stems.indices)
    described = replace_values(stems, stems.data * is_described).sum(axis=1)
    scores = (recall + 0.7 * described) ** 3 * (0.25 + 0.75 * precision)

    matches: list[dict[int, _TitleMatch]] = [{} for _ in titles]
    order = np.flatnonzero(scores > 0.2)
    order = order[np.lexsort((names[order], scores[order]))]
    arrays = (rows, names, index.name_skills[names], scores, recall + described > 0.99)
    for row, name, skill, score, is_complete in zip(
        *(a[order].tolist() for a in arrays), strict=True
    ):
        matches[row][skill] = _TitleMatch(score, index.name_stems[name], is_complete)
    return matches


def _weigh_course(
    course: CourseEvidence,
    matches: dict[int, _TitleMatch],
    skills: Sequence[Skill],
    skill_vectors: Floats,
) -> list[Taught]:
    title, mentioned = course.text.title, {item.skill: item for item in course.mentioned}
    part_counts = Counter(parent for skill in mentioned for parent in skills[skill].broader)
    for skill, item in mentioned.items():
        if item.in_title and skill not in matches:  # a tool or a mined skill
            stems = extract_stems(skills[skill].name)
            matches[skill] = _TitleMatch(0.25 + 0.75 * item.title_share, stems)
    candidates = sorted({*matches, *mentioned, *part_counts})
    if title.is_history:  # a history of a field does not teach its practice
        candidates = [skill for skill in candidates if _is_historical(skills[skill])]
    cosines = (skill_vectors[candidates] * course.text.vector).sum(axis=1).tolist()
    similarities = dict(zip(candidates, cosines, strict=True))

    scores, strengths = {}, {}
    for skill, similarity in similarities.items():
        is_tool, mention = skills[skill].kind == "tool", mentioned.get(skill)
        support = (mention.count if mention else 0) + 0.7 * part_counts.get(skill, 0)
        title_score = matches.get(skill, _NO_MATCH).score
        scores[skill] = (
            0.5 * title_score + similarity + 0.2 * is_tool + 0.35 * support / (support + 1.5)
        )
        if mention:
            # A tool can matter to a course that is about something else.
            centrality = min(1, max(similarity, 0.35 * is_tool) / 0.6)
            count = mention.count + mention.in_title or 1
            strengths[skill] = MAX_TOPIC_STRENGTH * centrality * count / (count + 1)

    main_skills = _select_main_subjects(scores, similarities, matches, title, skills)
    for skill, mention in mentioned.items():
        # "Linear equations" in an algebra course is a first look, and not linear algebra.
        is_later_subject = not skills[skill].kind and main_skills.intersection(
            skills[skill].requires
        )
        is_named = mention.in_title or skills[skill].name.casefold() in mention.quote.casefold()
        if is_later_subject and mention.count <= 1 and not is_named:
            strengths.pop(skill, None)
    strengths |= {s: min(1, 0.5 + (scores[s] - MIN_MAIN_SCORE) / 1.1) for s in main_skills}
    taught = []
    for skill, strength in strengths.items():
        if strength >= MIN_TOPIC_STRENGTH:
            item = mentioned.get(skill) or Taught(skill, course.title, 0, skill in matches)
            fields = (item.quote, item.count, item.in_title, item.title_share)
            taught.append(Taught(skill, *fields, round(strength, 2), skill in main_skills))
    return sorted(taught, key=lambda item: (not item.main, -item.strength, item.skill))


def _select_main_subjects(
    scores: dict[int, float],
    similarities: dict[int, float],
    matches: dict[int, _TitleMatch],
    title: CourseTitle,
    skills: Sequence[Skill],
) -> set[int]:
    """Return the best subject, near ties, and subjects that explain other words of the title."""
    selected: dict[int, frozenset[str]] = {}  # the stems that the title shares with each
    explained_stems: set[str] = set()
    best_score = None
    for skill in sorted(scores, key=scores.__getitem__, reverse=True):
        if scores[skill] < MIN_MAIN_SCORE:
            break
        name_stems = matches.get(skill, _NO_MATCH).stems
        shared_stems = name_stems & title.stems
        if shared_stems and not shared_stems & title.head_stems:
            continue  # "Calculus" in "Physics with Calculus"
        if any(name_stems and name_stems < other for other in selected.values()):
            continue  # "Algebra" in "Linear Algebra"
        if any(
            _is_sequel(skills[other], skill) and title.stems <= stems | name_stems
            for other, stems in selected.items()
            if extract_stems(skills[skill].name) < stems
        ):
            continue  # the alias "Elementary algebra" in "Elementary Linear Algebra"
        if name_stems > title.stems and any(
            _is_sequel(skills[skill], other) and stems == title.stems
            for other, stems in selected.items()
        ):
            continue  # "Linear algebra" in "Algebra", whose description has "linear"
        best_score = best_score or scores[skill]
        explains_more = shared_stems == name_stems and not shared_stems <= explained_stems
        # "Pharmacology" in a description about respiratory care is respiratory care pharmacology.
        is_refinement = (
            matches.get(skill, _NO_MATCH).is_complete
            and name_stems > explained_stems
            and similarities[skill] >= MIN_REFINEMENT_SIMILARITY
        )
        if explains_more or is_refinement or scores[skill] >= best_score - MAIN_SCORE_MARGIN:
            selected[skill] = shared_stems
            explained_stems |= shared_stems
    return set(selected)


def _is_sequel(skill: Skill, other: int) -> bool:
    """Return whether `skill` requires the skill at index `other` without being a part of it."""
    return other in skill.requires and other not in skill.broader


def _is_historical(skill: Skill) -> bool:
    return "histor" in f"{skill.name} {skill.description} {skill.aliases}".lower()
