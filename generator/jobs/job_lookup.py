"""Finds the job that a typed title means."""

from functools import cached_property
from typing import NamedTuple

from syllabridge.jobs.career_resolution import CareerResolver
from syllabridge.jobs.grouping import normalize_title
from syllabridge.jobs.job_index import JobIndex
from syllabridge.jobs.title_cleaning import TitleCleaner
from syllabridge.jobs.titles import make_job_key
from syllabridge.records.advice import Job
from syllabridge.skills.matcher import Matcher
from syllabridge.skills.vocabulary import Vocabulary


class ResolvedJob(NamedTuple):
    job: Job
    job_index: int  # into `JobIndex.jobs`; -1 for a title that is no job there
    career_job_index: int  # of the job of `job.career`; -1 for none


class JobLookup:
    def __init__(self, index: JobIndex, vocabulary: Vocabulary, matcher: Matcher) -> None:
        self._jobs, self._career_job_indices = index.jobs, index.career_job_indices
        self._by_title, self._by_key = index.by_title, index.by_key
        self._careers, self._vocabulary, self._matcher = index.careers, vocabulary, matcher

    def resolve_title(self, title: str) -> ResolvedJob:
        """Return the existing job that `title` means, or else a new TITLE job with its career."""
        index = self.find_job(title)
        if index is not None:
            return ResolvedJob(self._jobs[index], index, int(self._career_job_indices[index]))
        name = self._cleaner.parse_typed_title(title).name
        career = self._resolver.resolve_name(
            name, lambda: [mention.skill for mention in self._matcher.find_mentions(name)]
        )
        if career is None:
            return ResolvedJob(Job(name), -1, -1)
        job = Job(name, occupation=next(iter(career.soc), ""), career=career)
        return ResolvedJob(job, -1, self._by_key[make_job_key(career.name)])

    def find_job(self, title: str) -> int | None:
        """Return the index of the job that has `title` as a name, posted title or alias."""
        index = self._by_title.get(normalize_title(title), self._by_key.get(make_job_key(title)))
        if index is not None:
            return index
        parsed = self._cleaner.parse_typed_title(title)
        for name in (title, *parsed.specific_names, parsed.name):
            if (index := self._by_key.get(make_job_key(name))) is not None:
                return index
            if career := self._resolver.find_synonym(name):
                return self._by_key[make_job_key(career.name)]
        return None

    @cached_property
    def _resolver(self) -> CareerResolver:
        return CareerResolver(self._careers, self._vocabulary)

    @cached_property
    def _cleaner(self) -> TitleCleaner:
        return TitleCleaner(self._vocabulary, self._matcher, self._resolver)
