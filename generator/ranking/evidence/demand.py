"""Estimates each job's demand for skills: its evidence, shrunk toward its career's profile."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from syllabridge.algorithms.batches import BatchMapper
from syllabridge.algorithms.matrices import (
    Floats,
    Indices,
    build_count_matrix,
    build_membership_matrix,
    get_row_indices,
    l1_normalize_rows,
    replace_values,
    select_top_k,
)
from syllabridge.jobs.job_index import JobIndex
from syllabridge.jobs.titles import list_suffix_keys, make_job_key
from syllabridge.ranking.evidence.weights import Weights
from syllabridge.records.advice import Job, JobKind
from syllabridge.records.careers import Career
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.vocabulary import Vocabulary

MAX_EVIDENCE_SKILLS = 20  # per job, besides its career's core
SOURCE_VOTES = 2  # the number of employers that O*NET, or the job's own name, counts as
PRIOR_POSTING_COUNT = 100  # pseudo-postings in the base rates, so that a small sample has contrast
PRIOR_RATE = 0.004
BASE_RATE_STEPS = 16  # of a mantissa, so a base rate is rounded by at most 6%
TRANSFERABLE_FACTOR = 0.15  # for a skill that every job requests


@dataclass(frozen=True, slots=True)
class Query:
    job: Job
    job_index: int  # into `JobIndex.jobs`; -1 for a typed title that is not there
    career_job_index: int  # of the job of `job.career`; -1 for none


@dataclass(frozen=True)
class DemandEstimate:
    """Each matrix has one row per query."""

    skills: sparse.csr_array  # each row sums to 1, or is empty
    postings: sparse.csr_array  # 1 for each posting that the job's page counts
    posting_counts: sparse.csr_array  # how many of those request each skill
    occupations: Indices  # -1 where O*NET has no part
    borrowed: list[bool]  # whether `postings` are the career's rather than the job's own


def build_profile_matrix(
    careers: Sequence[Career | None], skill_count: int, decay: float
) -> sparse.csr_array:
    """Return careers by skills, with weights that fall with rank and sum to 1."""
    cores = [career.core if career else () for career in careers]
    rows = np.repeat(np.arange(len(cores)), [len(core) for core in cores])
    skills = np.array([skill for core in cores for skill in core], np.intp)
    ranks = np.array([rank for core in cores for rank in range(len(core))], np.float32)
    shape = (len(cores), skill_count)
    return l1_normalize_rows(sparse.csr_array((1 / (1 + decay * ranks), (rows, skills)), shape))


class DemandEstimator:
    def __init__(
        self,
        index: JobIndex,
        mined_skills: sparse.csr_array,
        vocabulary: Vocabulary,
        matcher: Matcher,
        weights: Weights,
        map_names: BatchMapper,
    ) -> None:
        """`mined_skills` is postings by the skills that follow the base vocabulary's."""
        names = [job.name for job in index.jobs if job.kind is not JobKind.CAREER]
        mentions = map_names(matcher.find_all_mentions, names)
        self._name_mentions = dict(zip(names, mentions, strict=True))
        self._index, self._vocabulary, self._matcher = index, vocabulary, matcher
        self._weights, self._skill_count = weights, len(vocabulary.skills)
        self._posting_skills = sparse.hstack([index.skills, mined_skills], "csr")
        self._own_postings = _weigh_postings(index.job_indices, index)
        career_indices = index.career_job_indices[index.job_indices]
        self._career_postings = _weigh_postings(career_indices, index)
        self._occupation_skills = index.occupations.skills.copy()
        self._occupation_skills.resize(len(index.occupations.statements), self._skill_count)
        factors = [
            TRANSFERABLE_FACTOR if s.kind == "transferable" else 1 for s in vocabulary.skills
        ]
        self._skill_factors = np.array(factors, np.float32)

        # A job with many postings must not make its own skills look ordinary.
        sample = np.maximum(self._own_postings.sum(axis=1), 1) ** -0.5 @ self._own_postings
        self._posting_rates = _compute_base_rates(self._posting_skills, sample)
        sample = np.ones(self._occupation_skills.shape[0], np.float32)
        self._occupation_rates = _compute_base_rates(self._occupation_skills, sample)

    def estimate_demand(self, queries: Sequence[Query]) -> DemandEstimate:
        weights, job_count = self._weights, len(self._index.jobs)
        careers = [query.job.career for query in queries]
        profiles = build_profile_matrix(careers, self._skill_count, weights.decay)
        occupations = np.array([self._find_occupation(query) for query in queries], np.intp)
        stated = self._weigh_skills(
            _select_rows(occupations, self._occupation_skills.shape[0]) @ self._occupation_skills,
            self._occupation_rates,
            np.full(len(queries), np.inf),
        )

        # The career's demand. A specialty has enough postings to need only the profile.
        career_indices = np.array(
            [-1 if q.job.kind is JobKind.SPECIALTY else q.career_job_index for q in queries],
            np.intp,
        )
        career_postings = _select_rows(career_indices, job_count) @ self._career_postings
        fields = build_count_matrix(map(self._find_field_skills, careers), self._skill_count)
        evidence = (
            self._count_votes(career_postings) + SOURCE_VOTES * stated + l1_normalize_rows(fields)
        )
        vote_counts = evidence.sum(axis=1)
        shares = (1 - weights.profile) * vote_counts / (vote_counts + weights.shrinkage + 1e-6)
        prior = l1_normalize_rows(
            _scale_rows(profiles, 1 - shares) + _scale_rows(l1_normalize_rows(evidence), shares)
        )

        # Any other job adds its own postings and the skills that its name implies.
        is_career = [query.job.kind is JobKind.CAREER for query in queries]
        own_indices = np.array(
            [-1 if q.job.kind is JobKind.CAREER else q.job_index for q in queries], np.intp
        )
        own_postings = _select_rows(own_indices, job_count) @ self._own_postings
        implied = build_count_matrix(
            (
                () if skip else self._imply_skills(q.job)
                for q, skip in zip(queries, is_career, strict=True)
            ),
            self._skill_count,
        )
        own = self._count_votes(own_postings) + SOURCE_VOTES * l1_normalize_rows(implied)
        demand = own + (weights.shrinkage + 1e-6) * prior

        postings = sparse.csr_array(career_postings + own_postings).sign()
        posting_counts = postings @ self._posting_skills
        extra = select_top_k(demand - demand * profiles.sign(), MAX_EVIDENCE_SKILLS)
        borrowed = np.diff(postings.indptr) > np.diff(own_postings.indptr)
        return DemandEstimate(
            skills=l1_normalize_rows(sparse.csr_array(extra + demand * profiles.sign())),
            postings=postings,
            posting_counts=posting_counts,
            occupations=occupations,
            borrowed=(borrowed & ~np.array(is_career)).tolist(),
        )

    def _count_votes(self, postings: sparse.csr_array) -> sparse.csr_array:
        """Return jobs by skills. Each row sums to the number of employers in `postings`."""
        totals = postings.sum(axis=1)
        votes = postings @ self._posting_skills
        rows = get_row_indices(votes)
        # Once there are several employers, one posting's mention alone is noise.
        noise = np.minimum(1, totals / 8) ** 1.5
        rates = replace_values(votes, np.maximum(votes.data - noise[rows], 0) / totals[rows])
        return _scale_rows(self._weigh_skills(rates, self._posting_rates, totals), totals)

    def _weigh_skills(
        self, rates: sparse.csr_array, base_rates: Floats, sample_sizes: Floats
    ) -> sparse.csr_array:
        """Return each rate times the log of its lift over `base_rates`, with rows that sum to 1."""
        chance = 0.2 / sample_sizes[get_row_indices(rates)]
        lift = (rates.data + chance) / (base_rates[rates.indices] + chance)
        values = rates.data * np.log(np.maximum(lift, 1) + 0.1) * self._skill_factors[rates.indices]
        return l1_normalize_rows(select_top_k(replace_values(rates, values), MAX_EVIDENCE_SKILLS))

    def _find_occupation(self, query: Query) -> int:
        index = self._index
        for job_index in (query.job_index, query.career_job_index):
            if job_index >= 0 and index.occupation_indices[job_index] >= 0:
                return int(index.occupation_indices[job_index])
        is_typed = query.job_index < 0 and not query.job.career
        return index.occupations.find_occupation(query.job.name) if is_typed else -1

    def _find_field_skills(self, career: Career | None) -> list[int]:
        """Return the skills named by the career's fields of study, whose parts are relevant too."""
        skills = map(self._vocabulary.find_skill, career.study_fields[:2] if career else ())
        return sorted({skill for skill in skills if skill is not None})

    def _imply_skills(self, job: Job) -> list[int]:
        """Return the skills in the job's name; without a career, also those of its role."""
        if (mentions := self._name_mentions.get(job.name)) is None:
            mentions = self._matcher.find_mentions(job.name)
        skills = {mention.skill for mention in mentions}
        if not job.career:
            roles = (self._role_skills.get(key) for key in list_suffix_keys(job.name))
            skills.update(next(filter(None, roles), ()))
        return sorted(skills)

    @cached_property
    def _role_skills(self) -> dict[str, list[int]]:
        role_skills = defaultdict(list)
        for skill, entry in enumerate(self._vocabulary.entries):
            for role in entry.roles:
                role_skills[make_job_key(role)].append(skill)
        return role_skills


def _weigh_postings(job_indices: Indices, index: JobIndex) -> sparse.csr_array:
    """Return jobs by postings. One employer's n postings for a job weigh 1 + ln(n) / 4 together."""
    sources = (job_indices + 1) * (len(job_indices) + 1) + index.employer_indices
    _, source_indices, sizes = np.unique(sources, return_inverse=True, return_counts=True)
    weights = ((1 + 0.25 * np.log(sizes)) / sizes)[source_indices].astype(np.float32)
    membership = build_membership_matrix(job_indices + 1, len(index.jobs) + 1)[1:]
    return replace_values(membership, weights[membership.indices])


def _compute_base_rates(skills: sparse.csr_array, sample: Floats) -> Floats:
    counts = sample @ skills + PRIOR_POSTING_COUNT * PRIOR_RATE
    # Without the rounding, one posting would change every job's demand, plan and page.
    mantissas, exponents = np.frexp(counts / (sample.sum() + PRIOR_POSTING_COUNT))
    rounded = np.round(mantissas * BASE_RATE_STEPS) / BASE_RATE_STEPS
    return np.asarray(np.ldexp(rounded, exponents), np.float32)


def _select_rows(indices: Indices, row_count: int) -> sparse.csr_array:
    """Return the matrix that selects the rows at `indices`; -1 gives an empty row."""
    return build_count_matrix(([i] if i >= 0 else [] for i in indices.tolist()), row_count)


def _scale_rows(matrix: sparse.csr_array, factors: Floats) -> sparse.csr_array:
    return replace_values(matrix, matrix.data * factors[get_row_indices(matrix)])
