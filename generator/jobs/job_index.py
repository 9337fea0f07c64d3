"""Builds the job index: the jobs, and the matrices of their postings and occupations."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy import sparse

from syllabridge.algorithms.batches import BatchMapper
from syllabridge.algorithms.matrices import Indices, build_count_matrix, build_membership_matrix
from syllabridge.diagnostics import Problems
from syllabridge.jobs.career_resolution import CareerResolver
from syllabridge.jobs.credentials import load_qualifications
from syllabridge.jobs.grouping import JobGroup, JobGrouper, JobGroups, normalize_title
from syllabridge.jobs.job_overrides import apply_job_overrides, list_overridden_names
from syllabridge.jobs.job_records import JobFactory
from syllabridge.jobs.occupations import OccupationIndex, build_occupation_index
from syllabridge.jobs.postings import AnalyzedPosting, analyze_postings
from syllabridge.jobs.skill_requests import find_requested_skills
from syllabridge.jobs.title_cleaning import TitleCleaner, collect_known_words
from syllabridge.jobs.titles import make_job_key
from syllabridge.records.advice import Job
from syllabridge.records.careers import Career
from syllabridge.records.catalog import Occupation, Override, Posting
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.vocabulary import Vocabulary


@dataclass(frozen=True)
class JobIndex:
    """Unless noted, each array and matrix has one row per posting that is not a duplicate."""

    jobs: tuple[Job, ...]
    by_title: dict[str, int]  # the job index by `normalize_title` of a raw title or a name
    by_key: dict[str, int]  # the job index by `make_job_key` of a current or former name
    careers: tuple[Career, ...]  # after the overrides; each has a job of its name
    career_job_indices: Indices  # one per job: the job of its career; -1 for none
    employer_counts: Indices  # one per job, over its own postings
    occupation_indices: Indices  # one per job: its primary occupation; -1 for none
    job_occupations: sparse.csr_array  # jobs by occupations: the primary one and those merged in
    job_indices: Indices  # ascending
    employer_indices: Indices  # each posting without an employer has a unique index
    date_ordinals: Indices  # 0 if unknown
    skills: sparse.csr_array
    credentials: sparse.csr_array
    occupations: OccupationIndex
    duplicate_count: int
    employer_count: int

    def get_career_rows(self, career_job_index: int) -> Indices:
        """Return the rows of all postings that resolve to a career, its specialties' included."""
        return np.flatnonzero(self.career_job_indices[self.job_indices] == career_job_index)


@dataclass(frozen=True)
class PostingText:
    """The input of skill mining. A source is one employer's postings for one job."""

    normalized_texts: tuple[str, ...]
    phrase_employer_counts: dict[str, int]  # how many employers request each phrase as a skill
    source_postings: sparse.csr_array  # sources by postings
    job_sources: sparse.csr_array  # jobs by sources


@dataclass(frozen=True)
class JobAnalysis:
    index: JobIndex
    posting_text: PostingText


def build_job_index(
    careers: Sequence[Career],
    postings: Sequence[Posting],
    occupations: Sequence[Occupation],
    overrides: Sequence[Override],
    vocabulary: Vocabulary,
    matcher: Matcher,
    problems: Problems,
    open_mapper: Callable[[str], BatchMapper],
) -> JobAnalysis:
    """Group the inputs into jobs, and extract what each posting and occupation requests.

    `open_mapper` returns a kind of item's mapper. A caching one must be keyed by `vocabulary`.
    """

    def list_skills(description: str) -> list[int]:
        mentions = find_requested_skills(description, matcher, vocabulary.skills)
        return sorted({mention.skill for mention in mentions})

    def find_skills(rows: Sequence[Posting]) -> list[list[int]]:
        descriptions = [row.description for row in rows]
        return open_mapper("ambiguous-postings")(partial(map, list_skills), descriptions)

    occupations = sorted(occupations, key=lambda occupation: occupation.code)
    resolver = CareerResolver(careers, vocabulary)
    grouper = JobGrouper(resolver, list_overridden_names(overrides))
    (lexicon,) = open_mapper("lexicon")(
        partial(map, partial(collect_known_words, vocabulary)), [careers]
    )
    cleaner = TitleCleaner(vocabulary, matcher, resolver, lexicon)
    grouper.add_postings(postings, cleaner, find_skills, open_mapper("titles"))
    grouper.add_occupations(occupations)
    apply_job_overrides(grouper.groups, overrides, problems)
    groups = grouper.groups.list_nonempty()
    # The overrides can rename, merge and hide careers.
    position = {career.name: index for index, career in enumerate(careers)}
    remaining = (group.career for group in groups if group.career)
    careers = tuple(sorted(remaining, key=lambda career: position.get(career.name, -1)))

    rows_by_job = analyze_postings(
        groups,
        matcher,
        vocabulary.skills,
        map_employers=open_mapper("employers"),
        map_jobs=open_mapper("job-postings"),
    )
    rows = [row for job_rows in rows_by_job for row in job_rows]
    skills = build_count_matrix((row.skills for row in rows), len(vocabulary.skills))
    job_indices = np.repeat(np.arange(len(groups)), np.fromiter(map(len, rows_by_job), np.intp))
    employers = [row.employer or f"\0{index}" for index, row in enumerate(rows)]
    _, employer_indices = np.unique(np.array(employers, object), return_inverse=True)
    sources = np.unique(np.c_[job_indices, employer_indices], axis=0)
    employer_counts = np.bincount(sources[:, 0], minlength=len(groups))
    occupation_index = build_occupation_index(occupations, matcher, vocabulary.skills)
    factory = JobFactory(
        CareerResolver(careers, vocabulary),
        grouper.groups,
        occupations,
        occupation_index,
        job_skills=(build_membership_matrix(job_indices, len(groups)) @ skills).tocsr(),
        posting_counts=np.bincount(job_indices, minlength=len(groups)),
        employer_counts=employer_counts,
    )
    records = [factory.make_job(index, group) for index, group in enumerate(groups)]
    jobs = tuple(record.job for record in records)
    by_key = {
        make_job_key(name): index for index, job in enumerate(jobs) for name in job.former_names
    } | {make_job_key(job.name): index for index, job in enumerate(jobs)}
    job_index = JobIndex(
        jobs=jobs,
        by_title=_index_titles(groups),
        by_key=by_key,
        careers=careers,
        career_job_indices=np.array(
            [by_key[make_job_key(job.career.name)] if job.career else -1 for job in jobs], np.intp
        ),
        employer_counts=employer_counts,
        occupation_indices=np.array([(*r.occupations, -1)[0] for r in records], np.intp),
        job_occupations=build_count_matrix((r.occupations for r in records), len(occupations)),
        job_indices=job_indices,
        employer_indices=employer_indices,
        date_ordinals=np.array([row.date_ordinal for row in rows], np.intp),
        skills=skills,
        credentials=build_count_matrix(
            (row.credentials for row in rows), len(load_qualifications())
        ),
        occupations=occupation_index,
        duplicate_count=sum(len(group.postings) for group in groups) - len(rows),
        employer_count=len({row.employer for row in rows} - {""}),
    )
    _report_grouping(job_index, grouper.groups, problems)
    return JobAnalysis(job_index, _collect_posting_text(rows, job_index))


def _collect_posting_text(postings: Sequence[AnalyzedPosting], job_index: JobIndex) -> PostingText:
    job_employer_pairs = np.c_[job_index.job_indices, job_index.employer_indices]
    sources, source_indices = np.unique(job_employer_pairs, axis=0, return_inverse=True)
    requests = {
        (phrase, employer)
        for posting, employer in zip(postings, job_index.employer_indices.tolist(), strict=True)
        for phrase in posting.requested_phrases
    }
    return PostingText(
        normalized_texts=tuple(posting.normalized_text for posting in postings),
        phrase_employer_counts=dict(sorted(Counter(phrase for phrase, _ in requests).items())),
        source_postings=build_membership_matrix(source_indices, len(sources)),
        job_sources=build_membership_matrix(sources[:, 0], len(job_index.jobs)),
    )


def _index_titles(groups: Sequence[JobGroup]) -> dict[str, int]:
    """Map each name to its job, and each other raw title to the job with most of its postings."""
    counts = Counter(
        (normalize_title(posting.title), index)
        for index, group in enumerate(groups)
        for posting in group.postings
    )
    by_raw_title = dict(sorted(counts, key=lambda pair: (counts[pair], pair)))
    return by_raw_title | {normalize_title(g.name): index for index, g in enumerate(groups)}


def _report_grouping(job_index: JobIndex, groups: JobGroups, problems: Problems) -> None:
    if count := job_index.duplicate_count:
        problems.note("Reposts", f"{count:,} postings repeat another, and are not counted again.")
    for job in job_index.jobs:
        if titles := [title for title in job.titles if title != job.name]:
            problems.note("Titles merged into one job", f"{job.name}: {'; '.join(titles)}")
    for posting in groups.rejected.postings:  # the title is omitted, since it may be private
        problems.note(
            "Titles that are not jobs",
            "the title is a slogan or a fragment, so the posting is left out. To keep it, name its"
            " job with a 'split job' override.",
            posting.source_location,
        )
