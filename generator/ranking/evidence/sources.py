"""Reports each job's evidence as counts and quotations that a student can check."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice

import numpy as np

from syllabridge.algorithms.matrices import Floats, Indices, get_row, get_row_indices
from syllabridge.jobs.credentials import load_qualifications
from syllabridge.jobs.job_index import JobIndex
from syllabridge.ranking.evidence.demand import DemandEstimate, Query
from syllabridge.ranking.evidence.restatements import RestatementIndex
from syllabridge.ranking.evidence.scoring import Pairs
from syllabridge.records.advice import Advice, Credential, Demand, Reason
from syllabridge.records.catalog import Outlook
from syllabridge.records.courses import Course
from syllabridge.records.results import QuotedSkill, RankedCourse, Ranking
from syllabridge.records.skills import Origin, Skill, Syllabus
from syllabridge.skills.vocabulary import DEFAULT_FIELD

_RELATION_PHRASES = {
    "narrower": "part of",
    "broader": "which includes",
    "foundation": "learned before",
}


class EvidenceReporter:
    def __init__(
        self,
        index: JobIndex,
        syllabi: Sequence[Syllabus],
        skills: Sequence[Skill],
        wages: Sequence[Outlook],
        restatements: RestatementIndex,
    ) -> None:
        self._index, self._skills, self._restatements = index, skills, restatements
        self._taught_skills = set[int]().union(*(syllabus.covers for syllabus in syllabi))
        self._outlooks = {outlook.code[:7]: outlook for outlook in wages}

    def report_jobs(self, queries: Sequence[Query], estimate: DemandEstimate) -> Iterator[Advice]:
        """Yield each job's advice, as yet without courses."""
        index, demand_matrix = self._index, estimate.skills
        cells = Pairs(get_row_indices(demand_matrix), demand_matrix.indices)
        posting_counts = cells.gather_values(estimate.posting_counts).astype(int)
        # By job, then by descending weight; the rounding lets near ties go to the lower index.
        rounded = demand_matrix.data.astype(np.float64).round(6)
        order = np.lexsort((demand_matrix.indices, -rounded, cells.rows))
        columns = (demand_matrix.indices, demand_matrix.data, posting_counts)
        entries = zip(*(column[order].tolist() for column in columns), strict=True)
        entry_counts = np.diff(demand_matrix.indptr).tolist()
        credentials = estimate.postings @ index.credentials
        for row, query in enumerate(queries):
            job, occupation = query.job, estimate.occupations[row]
            statements = index.occupations.statements[occupation] if occupation >= 0 else {}
            core = set(job.career.core if job.career else ())
            restating = self._restatements.find_skills(job)
            demand = [
                Demand(
                    skill,
                    weight,
                    count,
                    statements.get(skill, "") if count <= 1 else "",
                    skill in self._taught_skills,
                    skill in core,
                    skill in restating,
                )
                for skill, weight, count in islice(entries, entry_counts[row])
            ]
            postings = get_row(estimate.postings, row)[0]
            days = index.date_ordinals[postings]
            days = days[days > 0].tolist()
            yield Advice(
                job=job,
                field=(job.career and job.career.field) or self._find_field(demand),
                postings=len(postings),
                employers=len(set(index.employer_indices[postings].tolist())),
                borrowed=(job.career.name,) if job.career and estimate.borrowed[row] else (),
                source=index.occupations.source if occupation >= 0 else "",
                dates=(date.fromordinal(min(days)), date.fromordinal(max(days))) if days else None,
                demand=tuple(demand),
                credentials=_list_credentials(*get_row(credentials, row), len(postings)),
                caution="",
                recommendations=(),
                outlook=self._outlooks.get(job.occupation[:7]),
            )

    def _find_field(self, demand: Sequence[Demand]) -> str:
        weights = defaultdict[str, int](int)
        for item in demand:
            weights[self._skills[item.skill].field] += round(item.weight * 1e6)
        return max(weights, key=weights.__getitem__, default=DEFAULT_FIELD)


def convert_to_ranking(
    title: str, advice: Advice, top: int, courses: Sequence[Course], skills: Sequence[Skill]
) -> Ranking:
    """Return the first `top` courses of `advice` in the form that every ranker answers in."""

    def quote_reason(reason: Reason) -> QuotedSkill:
        evidence = _describe_source(reason.demand, advice)
        if reason.relation != "same":
            link = _RELATION_PHRASES[reason.relation]
            evidence = f"{link} {skills[reason.demand.skill].name}, {evidence}"
        return QuotedSkill(skills[reason.skill].name, reason.quote, evidence)

    ranked = tuple(
        RankedCourse(courses[r.course], r.score, tuple(map(quote_reason, r.reasons)), r.explanation)
        for r in advice.recommendations[:top]
    )
    notes = [notice.text for notice in advice.notices]
    notes += [f"The counts are of all {name} postings." for name in advice.borrowed]
    career = advice.job.career.name if advice.job.career else None
    return Ranking(title, advice.job.name, ranked, tuple(notes), career)


def _describe_source(demand: Demand, advice: Advice) -> str:
    sources = []
    if demand.core and advice.job.career:
        is_own = advice.job.career.origin is Origin.COLLEGE
        sources.append(
            f"a core subject in the {"college's" if is_own else 'model-written'} profile"
        )
    if demand.statement:
        sources.append(f"{advice.source}: “{demand.statement}”")
    elif demand.postings:
        sources.append(f"in {demand.postings:,} of {advice.postings:,} postings")
    return ", and ".join(sources) or "implied by the job's title"


def _list_credentials(kinds: Indices, counts: Floats, posting_count: int) -> tuple[Credential, ...]:
    """Return the credentials that more than a stray posting requests, most frequent first."""
    minimum = min(posting_count / 4, max(2, posting_count / 20))
    qualifications = load_qualifications()
    ranked = sorted(zip(counts.tolist(), kinds.tolist(), strict=True), key=lambda c: (-c[0], c[1]))
    return tuple(
        Credential(qualifications[kind].name, qualifications[kind].kind, int(count))
        for count, kind in ranked
        if count >= minimum
    )
