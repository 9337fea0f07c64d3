"""From job titles to advice: the demand, the scores, the list, the subjects and the notices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import batched, chain, islice, takewhile

from scipy import sparse

from syllabridge.algorithms.batches import BatchMapper, map_uncached
from syllabridge.algorithms.matrices import Floats, Indices, build_count_matrix, get_row
from syllabridge.diagnostics import Problems
from syllabridge.jobs.job_index import JobIndex
from syllabridge.jobs.job_lookup import JobLookup
from syllabridge.ranking.evidence.demand import DemandEstimator, Query
from syllabridge.ranking.evidence.graph import CourseGraph
from syllabridge.ranking.evidence.notices import build_notices
from syllabridge.ranking.evidence.overrides import AdviceOverrides
from syllabridge.ranking.evidence.restatements import RestatementIndex
from syllabridge.ranking.evidence.scoring import BatchScorer
from syllabridge.ranking.evidence.selection import ReasonFinder, order_courses
from syllabridge.ranking.evidence.sources import EvidenceReporter, convert_to_ranking
from syllabridge.ranking.evidence.subjects import SubjectFinder, SubjectRequest
from syllabridge.ranking.evidence.weights import Weights
from syllabridge.ranking.explanation import format_explanation
from syllabridge.records.advice import (
    Advice,
    CoreSubject,
    Demand,
    Job,
    JobKind,
    ProgramMatch,
    Readiness,
    Recommendation,
)
from syllabridge.records.catalog import Outlook, Override
from syllabridge.records.courses import Course, Program
from syllabridge.records.results import Ranking
from syllabridge.records.skills import Syllabus
from syllabridge.records.traits import CourseTraits
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.vocabulary import Vocabulary

LIST_LENGTH = 20  # courses on the page of a career or a specialty
SHORT_LIST_LENGTH = 10  # on the page of any other title, and as background
BATCH_SIZE = 250  # jobs scored at once

type Candidates = tuple[Indices, Floats]  # one job's courses, and their scores
type _SubjectKey = tuple[int, frozenset[int]]  # the index of a career's job, and the hidden courses


@dataclass(frozen=True)
class RankerInputs:
    job_index: JobIndex
    mined_skills: sparse.csr_array  # postings by mined skills
    graph: CourseGraph
    courses: Sequence[Course]
    syllabi: Sequence[Syllabus]
    traits: Sequence[CourseTraits]
    vocabulary: Vocabulary
    matcher: Matcher
    programs: Sequence[Program]
    match_programs: Callable[[Job], tuple[ProgramMatch, ...]]
    wages: Sequence[Outlook]
    overrides: Sequence[Override]
    weights: Weights


@dataclass(frozen=True, slots=True)
class _CareerSubjects:
    readiness: Readiness
    core: tuple[CoreSubject, ...] = ()
    preparation: tuple[CoreSubject, ...] = ()
    is_lower_division: bool = False
    curriculum: tuple[int, ...] = ()


class EvidenceRanker:
    def __init__(
        self, inputs: RankerInputs, problems: Problems, map_names: BatchMapper = map_uncached
    ) -> None:
        """A caching `map_names` must be keyed by the vocabulary."""
        self.inputs = inputs
        index, vocabulary = inputs.job_index, inputs.vocabulary
        self.jobs = list(
            map(
                Query,
                index.jobs,
                range(len(index.jobs)),
                index.career_job_indices.tolist(),
                strict=True,
            )
        )
        self._lookup = JobLookup(index, vocabulary, inputs.matcher)
        self._estimator = DemandEstimator(
            index, inputs.mined_skills, vocabulary, inputs.matcher, inputs.weights, map_names
        )
        self._restatements = RestatementIndex(vocabulary.skills)
        self._reporter = EvidenceReporter(
            index, inputs.syllabi, vocabulary.skills, inputs.wages, self._restatements
        )
        self._subject_finder = SubjectFinder(inputs.graph, inputs.syllabi, inputs.traits)
        self._overrides = AdviceOverrides(
            inputs.overrides, inputs.courses, index.jobs, self._lookup.find_job, problems
        )
        self._subjects: dict[_SubjectKey, _CareerSubjects] = {}

    def resolve_title(self, title: str) -> Query:
        """Return the job that `title` means, which is a new one if no posting or career has it."""
        return Query(*self._lookup.resolve_title(title))

    def rank_courses(self, titles: Sequence[str], top: int) -> Iterator[Ranking]:
        advised = self.advise_jobs([self.resolve_title(title) for title in titles], top)
        courses, skills = self.inputs.courses, self.inputs.vocabulary.skills
        for title, advice in zip(titles, advised, strict=True):
            yield convert_to_ranking(title, advice, top, courses, skills)

    def advise_jobs(self, queries: Sequence[Query], top: int = 0) -> Iterator[Advice]:
        """Yield each query's advice. Its list has a page's length, or `top` if that is more.

        It is fastest if `queries` are ordered by career, so that each career is scored once.
        """
        for batch in batched(queries, BATCH_SIZE, strict=False):
            missing = self._list_missing_subjects(batch)
            careers = {job_index for job_index, _ in missing} - {each.job_index for each in batch}
            scored = [*batch, *(self.jobs[job_index] for job_index in sorted(careers))]
            estimate = self._estimator.estimate_demand(scored)
            scorer = self._create_scorer(scored, estimate.skills)
            self._find_career_subjects(missing, scored, scorer)
            scores = scorer.score_candidates()
            reports = self._reporter.report_jobs(batch, estimate)
            departments = scorer.list_best_departments()
            for row, (query, advice) in enumerate(zip(batch, reports, strict=True)):
                candidates = get_row(scores, row)
                yield self._complete_advice(query, advice, candidates, departments[row], top)

    def _create_scorer(self, queries: Sequence[Query], demand: sparse.csr_array) -> BatchScorer:
        inputs, jobs = self.inputs, [query.job for query in queries]
        best_programs = [
            [inputs.programs[match.program] for match in inputs.match_programs(job)[:1]]
            for job in jobs
        ]
        rows = (
            [course for p in programs for course in (*p.required * 2, *p.options)]
            for programs in best_programs
        )
        program_courses = (build_count_matrix(rows, len(inputs.courses)) / 2).minimum(1)
        return BatchScorer(jobs, demand, program_courses, inputs.graph, inputs.weights)

    def _list_missing_subjects(self, queries: Sequence[Query]) -> list[_SubjectKey]:
        keys = dict.fromkeys(
            (query.career_job_index, self._overrides.get_hidden(query))
            for query in queries
            if query.job.career
        )
        return [key for key in keys if key not in self._subjects]

    def _find_career_subjects(
        self, keys: Sequence[_SubjectKey], queries: Sequence[Query], scorer: BatchScorer
    ) -> None:
        """Memoize the courses for each career's subjects, which all jobs of a career share.

        `queries` are the rows of `scorer`, and include the career of each of `keys`.
        """
        rows = {query.job_index: row for row, query in enumerate(queries)}
        requests = [
            SubjectRequest(rows[job_index], skills, hidden)
            for job_index, hidden in keys
            if (career := self.jobs[job_index].job.career)
            for skills in (career.core, career.preparation)
        ]
        finder = self._subject_finder
        found = batched(finder.find_courses(requests, scorer), 2, strict=True)
        for key, (core, preparation) in zip(keys, found, strict=True):
            row = rows[key[0]]
            career = queries[row].job.career
            assert career
            readiness = finder.assess_career(
                career, core, has_department=scorer.has_dedicated_department(row)
            )
            self._subjects[key] = _CareerSubjects(
                readiness,
                core,
                preparation,
                finder.is_lower_division(core),
                scorer.list_curriculum(row),
            )

    def _complete_advice(
        self, query: Query, advice: Advice, candidates: Candidates, department: str, top: int
    ) -> Advice:
        """Return `advice`, which has only the job's evidence, with all that concerns courses."""
        is_short = query.job.kind is JobKind.TITLE
        hidden, programs = self._overrides.get_hidden(query), self.inputs.match_programs(query.job)
        ranked = self._list_courses(query, advice.demand, candidates, hidden)
        leading: Iterable[Recommendation] = islice(ranked, SHORT_LIST_LENGTH)
        if query.job.career:
            subjects = self._subjects[query.career_job_index, hidden]
        else:
            leading = list(leading)
            courses = [each.course for each in leading]
            subjects = _CareerSubjects(self._subject_finder.assess_demand(advice.demand, courses))
        readiness = subjects.readiness
        is_below_level = (
            all(each.below_level for each in programs) if programs else subjects.is_lower_division
        )
        # A program that leads to the job settles it, and so does staff's removal of the notice.
        is_overridden = self._overrides.get_notice_texts(query).get("readiness") == ""
        if is_overridden or any(not match.preparatory for match in programs):
            readiness = Readiness.FULL
        elif programs and readiness is not Readiness.FULL:
            readiness = Readiness.PREPARATORY

        if readiness is Readiness.NONE:
            recommendations = list(takewhile(lambda each: each.pinned, leading))
        elif readiness is Readiness.PARTIAL:
            recommendations = [
                each
                for each in leading
                if each.pinned or any(reason.relation == "same" for reason in each.reasons)
            ]
        else:
            length = max(top, SHORT_LIST_LENGTH if is_short else LIST_LENGTH)
            recommendations = [*leading, *islice(ranked, length - SHORT_LIST_LENGTH)]
        is_below_level &= readiness.is_route
        notices = self._overrides.edit_notices(
            query,
            build_notices(advice, readiness, subjects.preparation, is_below_level=is_below_level),
        )
        return replace(
            advice,
            caution=" ".join([each.text for each in notices]),
            recommendations=tuple(recommendations),
            hidden=hidden,
            core=subjects.core,
            preparation=subjects.preparation,
            readiness=readiness,
            notices=notices,
            department=department if readiness.is_route else "",
            curriculum=subjects.curriculum,
            programs=programs,
        )

    def _list_courses(
        self, query: Query, demand: Sequence[Demand], candidates: Candidates, hidden: frozenset[int]
    ) -> Iterator[Recommendation]:
        """Yield the pinned courses, then each candidate that has a reason, best first."""
        inputs, job = self.inputs, query.job
        skills, pinned = inputs.vocabulary.skills, self._overrides.get_pinned(query)
        finder = ReasonFinder(
            demand, self._restatements.find_skills(job), skills, inputs.weights.neighbors
        )
        excluded = hidden | pinned.keys()
        ordered = order_courses(*candidates, inputs.graph, inputs.weights.diversity, excluded)
        for course, score in chain(((course, 1.0) for course in pinned), ordered):
            reasons, title = (
                finder.find_reasons(inputs.syllabi[course]),
                inputs.courses[course].title,
            )
            if reasons or course in pinned:
                names = [skills[reason.skill].name for reason in reasons]
                explanation = format_explanation(title, names, job.name) or (
                    f"The college recommends “{title}” for the job “{job.name}”."
                )
                note = pinned.get(course, "")
                yield Recommendation(
                    course, round(score, 4), reasons, explanation, course in pinned, note
                )
