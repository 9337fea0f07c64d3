"""Creates each group's `Job` record: its kind, career, occupations and public titles."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from scipy import sparse

from syllabridge.algorithms.matrices import Indices, compute_idf, get_row, l2_normalize_rows
from syllabridge.jobs.career_resolution import CareerResolver
from syllabridge.jobs.grouping import JobGroup, JobGroups, normalize_title
from syllabridge.jobs.occupations import OccupationIndex, list_alternate_keys
from syllabridge.jobs.title_words import GENERAL_ROLES
from syllabridge.jobs.titles import make_job_key
from syllabridge.records.advice import Job, JobKind, compute_title_digest
from syllabridge.records.catalog import Occupation

MIN_SPECIALTY_EMPLOYERS = 3
MIN_TYPICAL_SKILL_SHARE = 0.25  # of a job's postings, for a skill to help select its career
# The cosine similarity to a job's postings that an occupation needs, by number of candidates.
MIN_SINGLE_CANDIDATE_SIMILARITY = 0.03
MIN_MULTIPLE_CANDIDATE_SIMILARITY = 0.08


class JobRecord(NamedTuple):
    job: Job
    occupations: list[int]  # the primary one first


class JobFactory:
    """`job_skills` and the two count arrays have one row per job."""

    def __init__(
        self,
        resolver: CareerResolver,
        groups: JobGroups,
        occupations: Sequence[Occupation],
        occupation_index: OccupationIndex,
        *,
        job_skills: sparse.csr_array,
        posting_counts: Indices,
        employer_counts: Indices,
    ) -> None:
        self._resolver, self._groups, self._occupations = resolver, groups, occupations
        self._job_skills = job_skills
        self._posting_counts, self._employer_counts = posting_counts, employer_counts
        idf = sparse.diags_array(compute_idf(occupation_index.skills))
        self._occupation_vectors = l2_normalize_rows(occupation_index.skills @ idf)
        self._job_vectors = l2_normalize_rows(job_skills @ idf)
        self._by_code = {occupation.code: index for index, occupation in enumerate(occupations)}
        self._by_alternate_key: defaultdict[str, list[int]] = defaultdict(list)
        for index, occupation in enumerate(occupations):
            for key in list_alternate_keys(occupation):
                self._by_alternate_key[key].append(index)
        self._job_keys = {make_job_key(group.name) for group in groups.list_nonempty()}

    def make_job(self, index: int, group: JobGroup) -> JobRecord:
        career = group.career or self._resolver.resolve_name(
            group.name, lambda: self._list_typical_skills(index)
        )
        codes = career.soc if career else ()
        primary = [self._by_code[code] for code in codes[:1] if code in self._by_code]
        own = primary + group.occupations if group.career else group.occupations
        indices = list(dict.fromkeys(own or self._select_occupation(index, group) or primary))
        occupation = self._occupations[indices[0]] if indices else Occupation("", "")
        raw_titles = {normalize_title(posting.title) for posting in group.postings}
        clean_titles = self._groups.clean_titles
        merged = [self._occupations[each] for each in group.occupations]
        job = Job(
            name=group.name,
            titles=tuple(sorted({clean_titles.get(title, group.name) for title in raw_titles})),
            postings=int(self._posting_counts[index]),
            occupation=codes[0] if codes and (group.career or not indices) else occupation.code,
            other_titles=tuple(dict.fromkeys(t for o in merged for t in (o.title, *o.titles))),
            description=(group.career and group.career.description) or occupation.description,
            career=career,
            kind=self._classify_job(index, group),
            former_names=self._list_former_names(group),
            title_digests=tuple(sorted(map(compute_title_digest, raw_titles))),
            interests=occupation.interests,
        )
        return JobRecord(job, indices)

    def _classify_job(self, index: int, group: JobGroup) -> JobKind:
        if group.career:
            return JobKind.CAREER
        is_common = self._employer_counts[index] >= MIN_SPECIALTY_EMPLOYERS
        if group.occupations or (is_common and make_job_key(group.name) not in GENERAL_ROLES):
            return JobKind.SPECIALTY
        return JobKind.TITLE

    def _list_typical_skills(self, index: int) -> list[int]:
        skills, counts = get_row(self._job_skills, index)
        min_count = MIN_TYPICAL_SKILL_SHARE * self._posting_counts[index]
        return [int(skill) for skill in skills[counts >= min_count]]

    def _list_former_names(self, group: JobGroup) -> tuple[str, ...]:
        """Return the former names of `group` that are not the name of a current job."""
        other_keys = self._job_keys.intersection(map(make_job_key, group.former_names))
        other_keys.discard(make_job_key(group.name))
        names = set(group.former_names) - {group.name, ""}
        return tuple(sorted(name for name in names if make_job_key(name) not in other_keys))

    def _select_occupation(self, index: int, group: JobGroup) -> list[int]:
        """Of the occupations with the job's name as a title, select the one like its postings."""
        candidates = self._by_alternate_key.get(make_job_key(group.name))
        if not candidates:
            return []
        columns, values = get_row(self._job_vectors, index)
        similarities = self._occupation_vectors[candidates][:, columns] @ values
        threshold = (
            MIN_SINGLE_CANDIDATE_SIMILARITY
            if len(candidates) == 1
            else MIN_MULTIPLE_CANDIDATE_SIMILARITY
        )
        return [candidates[int(similarities.argmax())]] if similarities.max() >= threshold else []
