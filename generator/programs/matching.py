"""Finds the programs that lead to a job: by CIP code, by name and by what their courses teach."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from syllabridge.diagnostics import Problems, warn_unmatched
from syllabridge.programs.length import find_stacked_programs
from syllabridge.programs.levels import infer_level
from syllabridge.programs.names import ProgramNameIndex
from syllabridge.programs.subjects import ProgramSubjects, collect_subjects
from syllabridge.records.advice import Job, ProgramMatch
from syllabridge.records.careers import Career
from syllabridge.records.catalog import Action, Override
from syllabridge.records.courses import Course, Program
from syllabridge.records.skills import Syllabus
from syllabridge.text.normalization import normalize_name

MAX_MATCHES = 5
MIN_RELATIVE_SCORE = 0.6  # of the best match's
MIN_ROUTE_SCORE = 0.35  # that some program must reach, unless it is preparatory
SAME_NAME = 0.7  # the similarity from which a name is evidence in itself
SECONDARY_FACTOR = 0.85  # for an alias, and for a field of study or CIP code after the first
# The least coverage of the career's subjects, for a program with the career's name and without.
MIN_NAMED_COVERAGE, MIN_UNNAMED_COVERAGE = 0.12, 0.55
MIN_UNNAMED_SUBJECTS = 4  # that a program without the career's name must teach
PREPARATION_FACTOR = 0.6  # on the least coverage: no major teaches all that admission requires


type _Basis = Literal["college", "cip", "name", "courses"]


@dataclass(frozen=True, slots=True)
class ScoredMatch:
    match: ProgramMatch
    score: float


class ProgramMatcher:
    """Matches jobs to the programs of one catalog. Results are cached by career."""

    def __init__(
        self,
        programs: Sequence[Program],
        courses: Sequence[Course],
        syllabi: Sequence[Syllabus],
        overrides: Iterable[Override] = (),
    ) -> None:
        self.programs = programs
        self._levels = [infer_level(program, courses) for program in programs]
        self._subjects = [collect_subjects(program, syllabi) for program in programs]
        self._names = ProgramNameIndex([program.name for program in programs])
        self._program_counts = Counter(skill for each in self._subjects for skill in each.required)
        self._stacked = find_stacked_programs(programs)
        self._indices = {normalize_name(each.name): index for index, each in enumerate(programs)}
        self._overrides: dict[str, list[Override]] = defaultdict(list)
        for override in overrides:
            if override.action in (Action.TIE_PROGRAM, Action.UNTIE_PROGRAM):
                self._overrides[normalize_name(override.job)].append(override)
        self._cache: dict[Career, list[ScoredMatch]] = {}

    def match_job(self, job: Job) -> tuple[ProgramMatch, ...]:
        """Return the programs that lead to `job`, best first; empty if none does."""
        if not self.programs:
            return ()
        return tuple(scored.match for scored in self.rank_programs(job)[:MAX_MATCHES])

    def rank_programs(self, job: Job) -> list[ScoredMatch]:
        """Return the matches of `job` with their scores, without the limit on their number."""
        career, ties = job.career or Career(job.name), self._find_ties(job)
        tied = [
            ScoredMatch(self._build_match(index, career, "college"), 1)
            for index, is_tied in ties.items()
            if is_tied
        ]
        found = [each for each in self._score_programs(career) if each.match.program not in ties]
        found = [each for each in found if each.score >= MIN_RELATIVE_SCORE * found[0].score]
        has_route = any(self._is_route(each, career) for each in found)
        return tied + found if has_route or tied else []

    def _is_route(self, scored: ScoredMatch, career: Career) -> bool:
        """A minor is no route by itself, nor is a bridge program one to a license."""
        program = self.programs[scored.match.program]
        if program.minor or (program.requires_credential and career.license):
            return False
        return scored.match.preparatory or scored.score >= MIN_ROUTE_SCORE

    def _score_programs(self, career: Career) -> list[ScoredMatch]:
        """Return every program that leads to `career`, best first, without the overrides."""
        if career not in self._cache:
            similarities = self._compute_name_similarities(career)
            weights = {
                subjects: self._weigh_subjects(subjects)
                for subjects in (career.core, career.preparation)
            }
            scored = [
                self._score_program(index, career, similarities.get(index, 0), weights)
                for index in (self._list_candidates(career, similarities))
            ]
            self._cache[career] = sorted(filter(None, scored), key=self._get_rank)
        return self._cache[career]

    def _list_candidates(self, career: Career, similarities: dict[int, float]) -> list[int]:
        """Return the programs that can match: by name, by CIP code or by a required subject."""
        if not career.core:
            return sorted(similarities)
        skills = {*career.core, *career.preparation}
        return [
            index
            for index, (program, subjects) in enumerate(
                zip(self.programs, self._subjects, strict=True)
            )
            if similarities.get(index, 0) >= SAME_NAME
            or program.cip in career.cip
            or not subjects.required.keys().isdisjoint(skills)
        ]

    def check_overrides(self, jobs: Sequence[Job], problems: Problems) -> None:
        """Warn of each `tie program` and `untie program` that names no job or no program."""
        if not self._overrides:
            return
        known = {normalize_name(name) for job in jobs for name in _list_job_names(job)}
        for key, overrides in self._overrides.items():
            for override in overrides:
                if key not in known:
                    warn_unmatched(
                        problems, override, override.job, "a job", (j.name for j in jobs)
                    )
                if normalize_name(override.program) not in self._indices:
                    names = (program.name for program in self.programs)
                    warn_unmatched(problems, override, override.program, "a program", names)

    def _find_ties(self, job: Job) -> dict[int, bool]:
        """Return whether staff tie or untie each program. A job's own row beats its career's."""
        ties = {}
        for name in _list_job_names(job) if self._overrides else ():
            for override in self._overrides.get(normalize_name(name), ()):
                if (index := self._indices.get(normalize_name(override.program))) is not None:
                    ties[index] = override.action is Action.TIE_PROGRAM
        return ties

    def _compute_name_similarities(self, career: Career) -> dict[int, float]:
        phrases = dict.fromkeys((*career.aliases, *career.study_fields[1:]), SECONDARY_FACTOR)
        phrases |= dict.fromkeys((career.name, *career.study_fields[:1]), 1)
        best: dict[int, float] = {}
        for phrase, factor in phrases.items():
            for index, similarity in self._names.compute_similarities(phrase).items():
                best[index] = max(best.get(index, 0), factor * similarity)
        # A certificate and the degree that it stacks into are one field, whatever their names.
        for index, similarity in list(best.items()):
            for other in self._stacked[index] if similarity >= SAME_NAME else ():
                best[other] = max(best.get(other, 0), SECONDARY_FACTOR * similarity)
        return best

    def _weigh_subjects(self, subjects: Sequence[int]) -> dict[int, float]:
        """Return weights that sum to 1, higher for central subjects and those of few programs."""
        weights = {
            skill: math.log1p(max(len(self.programs), 1) / max(self._program_counts[skill], 1))
            / math.sqrt(rank + 2)
            for rank, skill in enumerate(subjects)
        }
        total = sum(weights.values())
        return {skill: weight / total for skill, weight in weights.items()}

    def _score_program(
        self,
        index: int,
        career: Career,
        similarity: float,
        weights: dict[tuple[int, ...], dict[int, float]],
    ) -> ScoredMatch | None:
        program, subjects, level = self.programs[index], self._subjects[index], self._levels[index]
        identity = _combine_identity(program.cip, career.cip, similarity)
        is_named = identity >= SAME_NAME
        expected = self._get_subjects(index, career)
        coverage = subjects.compute_coverage(weights[expected])
        min_coverage = _get_min_coverage(career, subjects, identity)
        if expected is not career.core:
            min_coverage *= PREPARATION_FACTOR
        if coverage < min_coverage and (program.cip,) != career.cip[:1]:
            return None
        if not is_named and subjects.count_taught(expected) < min(
            MIN_UNNAMED_SUBJECTS, len(expected)
        ):
            return None
        if not is_named and not subjects.count_required(expected):
            return None
        factor = level.compute_factor(career, is_named=is_named)
        basis: _Basis = "cip" if program.cip in career.cip else "name" if is_named else "courses"
        score = factor * (identity + coverage) / 2
        return ScoredMatch(self._build_match(index, career, basis), score) if score else None

    def _get_subjects(self, index: int, career: Career) -> tuple[int, ...]:
        return (self._levels[index].is_preparatory(career) and career.preparation) or career.core

    def _build_match(self, index: int, career: Career, basis: _Basis) -> ProgramMatch:
        return ProgramMatch(
            index,
            self._subjects[index].count_required(self._get_subjects(index, career)),
            basis,
            preparatory=self._levels[index].is_preparatory(career),
            below_level=self._levels[index].count_tiers_above(career) < 0,
        )

    def _get_rank(self, scored: ScoredMatch) -> tuple[bool, float, int]:
        """Programs that a new student can enter and complete by themselves come first."""
        program = self.programs[scored.match.program]
        is_addition = program.minor or program.requires_credential
        return is_addition, -round(scored.score, 9), scored.match.program


def _combine_identity(cip: str, career_cips: Sequence[str], similarity: float) -> float:
    """Return, from 0 to 1, how surely a CIP code and a name's `similarity` denote the career."""
    if cip in career_cips:
        return 1 if cip == career_cips[0] else max(similarity, SECONDARY_FACTOR)
    is_other_series = cip and career_cips and all(cip[:5] != each[:5] for each in career_cips)
    return SECONDARY_FACTOR * similarity if is_other_series else similarity


def _get_min_coverage(career: Career, subjects: ProgramSubjects, identity: float) -> float:
    """The surer the `identity`, the less evidence the courses must add."""
    if not career.core:
        return 0 if identity >= SECONDARY_FACTOR else math.inf
    minimum = MIN_UNNAMED_COVERAGE - identity**2 * (MIN_UNNAMED_COVERAGE - MIN_NAMED_COVERAGE)
    # Courses that the catalog lacks are no evidence against a program with the right name.
    return minimum * subjects.known_share if identity >= SAME_NAME else minimum


def _list_job_names(job: Job) -> list[str]:
    return [*([job.career.name] if job.career else []), *job.former_names, *job.titles, job.name]
