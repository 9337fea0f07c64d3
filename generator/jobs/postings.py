"""Analyzes each job's postings: removes boilerplate and duplicates, and extracts the requests."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress
from typing import NamedTuple

from msgspec import Struct

from syllabridge.algorithms.batches import BatchMapper
from syllabridge.jobs.boilerplate import (
    MIN_REPEAT_COUNT,
    BoilerplateFilter,
    find_repeated_passages,
    normalize_employer,
    split_passages,
)
from syllabridge.jobs.credentials import find_credentials
from syllabridge.jobs.deduplication import find_distinct_texts, remove_exact_duplicates
from syllabridge.jobs.grouping import JobGroup
from syllabridge.jobs.skill_requests import classify_mentions, find_requested_phrases
from syllabridge.records.catalog import Posting
from syllabridge.records.skills import Mention, Skill
from syllabridge.skills.matcher import Matcher
from syllabridge.text.normalization import normalize_text


class AnalyzedPosting(Struct, frozen=True):
    """The features of a posting that is not a duplicate."""

    employer: str  # normalized; empty if unknown
    date_ordinal: int  # 0 if unknown
    skills: list[int]
    credentials: list[int]
    requested_phrases: list[str]  # phrases that it treats as skills
    normalized_text: str  # the job's name and the passages about the work


class _JobPostings(NamedTuple):
    """Everything that one job's analysis depends on; the item cache's key."""

    name: str
    postings: list[Posting]  # without titles, locations and URLs
    filter_digests: list[bytes]  # of each posting's `BoilerplateFilter`


class _WorkText(NamedTuple):
    """The passages of a posting that describe the work."""

    job_index: int
    posting: Posting
    text: str
    normalized_text: str


def analyze_postings(
    groups: Sequence[JobGroup],
    matcher: Matcher,
    skills: Sequence[Skill],
    *,
    map_employers: BatchMapper,
    map_jobs: BatchMapper,
) -> list[list[AnalyzedPosting]]:
    """Return the distinct postings of each of `groups`, analyzed."""
    filters = _build_filters(groups, map_employers)
    analyzer = _PostingAnalyzer(filters, matcher, skills)
    jobs = [
        _JobPostings(
            group.name,
            [Posting("", each.description, each.employer, each.date) for each in group.postings],
            [filters[each.employer].digest for each in group.postings],
        )
        for group in groups
    ]
    return map_jobs(analyzer.analyze_jobs, jobs)


@dataclass(frozen=True)
class _PostingAnalyzer:
    filters: dict[str, BoilerplateFilter]  # by `Posting.employer`
    matcher: Matcher
    skills: Sequence[Skill]

    def analyze_jobs(self, jobs: Sequence[_JobPostings]) -> list[list[AnalyzedPosting]]:
        """Return the distinct postings of each of `jobs`, analyzed."""
        texts = [text for index, job in enumerate(jobs) for text in self._extract_texts(index, job)]
        mentions = self.matcher.find_all_mentions(
            [each.text for each in texts], [each.normalized_text for each in texts]
        )
        title_mentions = [self.matcher.find_mentions(job.name) for job in jobs]
        results: list[list[AnalyzedPosting]] = [[] for _ in jobs]
        for text, text_mentions in zip(texts, mentions, strict=True):
            index = text.job_index
            results[index].append(
                self._analyze_text(text, text_mentions, jobs[index].name, title_mentions[index])
            )
        return results

    def _extract_texts(self, job_index: int, job: _JobPostings) -> list[_WorkText]:
        """Remove the boilerplate and the duplicates from the postings of `job`."""
        texts = []
        for posting in remove_exact_duplicates(job.postings):
            employer_filter = self.filters[posting.employer]
            passages = split_passages(posting.description)
            text = " \n".join(compress(passages, employer_filter.compute_work_mask(passages)))
            blanked = employer_filter.blank_employer_name(text, normalize_text(text))
            texts.append(_WorkText(job_index, posting, *blanked))
        return [texts[i] for i in find_distinct_texts([each.normalized_text for each in texts])]

    def _analyze_text(
        self, work: _WorkText, mentions: list[Mention], title: str, title_mentions: list[Mention]
    ) -> AnalyzedPosting:
        _, posting, text, normalized = work
        requested, degree_fields = classify_mentions(
            text, normalized, mentions, self.skills, is_distinct=True
        )
        for mention in degree_fields:
            padding = " " * (mention.end - mention.start)
            normalized = normalized[: mention.start] + padding + normalized[mention.end :]
        return AnalyzedPosting(
            employer=normalize_employer(posting.employer),
            date_ordinal=posting.date.toordinal() if posting.date else 0,
            skills=sorted({mention.skill for mention in (*title_mentions, *requested)}),
            credentials=find_credentials(work.normalized_text),
            requested_phrases=sorted(set(find_requested_phrases(text, work.normalized_text))),
            normalized_text=f"{normalize_text(title)}  {normalized}",
        )


def _build_filters(
    groups: Sequence[JobGroup], map_items: BatchMapper
) -> dict[str, BoilerplateFilter]:
    """Return a filter for each employer name. Spellings of one employer share a filter."""
    names = {posting.employer for group in groups for posting in group.postings}
    keys = {name: normalize_employer(name) for name in names}
    descriptions: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for job_index, group in enumerate(groups):
        for posting in group.postings:
            descriptions[keys[posting.employer]][job_index].append(posting.description)
    large = {
        key: list(by_job.values())
        for key, by_job in descriptions.items()
        if key and len(by_job) >= MIN_REPEAT_COUNT
    }
    passages = map_items(partial(map, find_repeated_passages), list(large.values()))
    repeated = dict(zip(large, passages, strict=True))
    filters = {key: BoilerplateFilter(key, repeated.get(key)) for key in descriptions}
    return {name: filters[key] for name, key in keys.items()}
