"""Groups careers, postings and O*NET occupations into named jobs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from syllabridge.algorithms.batches import BatchMapper
from syllabridge.algorithms.hashing import hash_record
from syllabridge.jobs.career_resolution import CareerResolver
from syllabridge.jobs.occupations import singularize_title
from syllabridge.jobs.title_cleaning import TitleCleaner
from syllabridge.jobs.titles import ParsedTitle, make_job_key
from syllabridge.records.careers import Career
from syllabridge.records.catalog import Occupation, Posting

# With this many postings, "Payments Software Engineer" also takes "Software Engineer, Payments".
MIN_SPECIFIC_POSTINGS = 3

type SkillFinder = Callable[[Sequence[Posting]], Iterable[Collection[int]]]  # of each posting


@dataclass
class JobGroup:
    """The postings and occupations that are assigned to one job."""

    name: str
    career: Career | None = None  # set only on the career's own job
    postings: list[Posting] = field(default_factory=list)
    occupations: list[int] = field(default_factory=list)
    former_names: list[str] = field(default_factory=list)


@dataclass
class JobGroups:
    by_key: dict[str, JobGroup]  # by `make_job_key` of the name
    # The title that may be published, by `normalize_title` of a posting's raw title.
    clean_titles: dict[str, str] = field(default_factory=dict)
    rejected: JobGroup = field(default_factory=lambda: JobGroup(""))  # slogans and fragments

    def get_or_create(self, name: str) -> JobGroup:
        return self.by_key.setdefault(make_job_key(name), JobGroup(name))

    def list_nonempty(self) -> list[JobGroup]:
        """Return the groups that have a career, a posting or an occupation, sorted by key."""
        groups = (self.by_key[key] for key in sorted(self.by_key))
        return [group for group in groups if group.career or group.postings or group.occupations]


def normalize_title(title: str) -> str:
    return " ".join(title.split()).casefold()


class JobGrouper:
    """Starts with one group per career, and adds one for each name that is no career's synonym.

    A job in `overridden_names` is not merged into a career, so that an override which hides
    "Reporting Analyst" does not hide Data Analyst.
    """

    def __init__(self, resolver: CareerResolver, overridden_names: Iterable[str]) -> None:
        self._resolver = resolver
        self._overridden_keys = set(map(make_job_key, overridden_names))
        self.groups = JobGroups(
            {
                make_job_key(career.name): JobGroup(career.name, career)
                for career in resolver.careers
            }
        )

    def add_postings(
        self,
        postings: Sequence[Posting],
        cleaner: TitleCleaner,
        find_skills: SkillFinder,
        map_items: BatchMapper,
    ) -> None:
        by_title: defaultdict[str, list[Posting]] = defaultdict(list)
        for posting in sorted(postings, key=lambda p: (p.title, p.employer, p.location)):
            by_title[normalize_title(posting.title)].append(posting)
        counts = {title: len({p.description for p in rows}) for title, rows in by_title.items()}
        clean_titles = map_items(
            partial(map, cleaner.clean_posted_title),
            list(map(_select_representative, by_title.values())),
            hash_record(self._resolver.careers),
        )
        cleaned = dict(zip(by_title, clean_titles, strict=True))
        accepted = {title: clean.screened for title, clean in cleaned.items() if clean.screened}
        unscreened = {title: clean.unscreened for title, clean in cleaned.items()}
        names = _select_names(accepted, counts, self._resolver.find_synonym)
        # Sites built before titles were screened and merged into careers have URLs for these.
        unscreened_names = _select_names(unscreened, counts, lambda _: None)
        self.groups.clean_titles.update(names)
        # Each posting's own skills resolve an ambiguous synonym.
        ambiguous = [
            row
            for title, name in names.items()
            if self._resolver.is_ambiguous_synonym(name)
            for row in by_title[title]
        ]
        skills = dict(zip(ambiguous, find_skills(ambiguous), strict=True))

        for title, rows in by_title.items():
            name, unscreened_name = names.get(title), unscreened_names[title]
            keys = [make_job_key(each) for each in (unscreened_name, name) if each]
            if key := next((key for key in keys if key in self._overridden_keys), None):
                group = self.groups.by_key.setdefault(key, JobGroup(name or ""))
                group.postings += rows
            elif name is None:
                group = self.groups.rejected
                group.postings += rows
            else:
                group = self._get_group(name, self._resolver.find_synonym(name))
                for row in rows:
                    career = self._resolver.find_synonym(name, partial(skills.__getitem__, row))
                    self._get_group(name, career).postings.append(row)
            if not cleaned[title].is_private:
                group.former_names.append(unscreened_name)

    def add_occupations(self, occupations: Sequence[Occupation]) -> None:
        for index, occupation in enumerate(occupations):
            name = singularize_title(occupation.title)
            career = self._resolver.resolve_occupation(occupation.code, name)
            is_overridden = make_job_key(name) in self._overridden_keys
            group = self._get_group(name, None if is_overridden else career)
            group.occupations.append(index)
            group.former_names.append(name)

    def _get_group(self, name: str, career: Career | None) -> JobGroup:
        return self.groups.get_or_create(career.name if career else name)


def _select_representative(postings: Sequence[Posting]) -> Posting:
    """Return one of `postings`, with only the fields that its clean title depends on."""
    first = min(postings, key=lambda p: (p.title, p.employer, p.location, p.description))
    return Posting(first.title, first.description, first.employer, location=first.location)


def _select_names(
    titles: dict[str, ParsedTitle],
    posting_counts: dict[str, int],
    find_synonym: Callable[[str], Career | None],
) -> dict[str, str]:
    """Return each title's most specific established name, in its most frequent spelling."""
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for title, parsed in titles.items():
        spellings[make_job_key(parsed.name)][parsed.name] += posting_counts[title]

    def is_established(name: str) -> bool:
        posting_count = spellings[make_job_key(name)].total()
        return posting_count >= MIN_SPECIFIC_POSTINGS or find_synonym(name) is not None

    def select_name(parsed: ParsedTitle) -> str:
        name = next(filter(is_established, parsed.specific_names), parsed.name)
        counts = spellings[make_job_key(name)]
        return max(sorted(counts), key=counts.__getitem__, default=name)

    return {title: select_name(parsed) for title, parsed in titles.items()}
