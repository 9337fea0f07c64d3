"""Applies staff's overrides to a job's list and notices."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import cast, get_args

from syllabridge.courses import CourseFinder
from syllabridge.diagnostics import Problems, warn_unmatched
from syllabridge.ranking.evidence.demand import Query
from syllabridge.records.advice import Job, Notice, NoticeKind
from syllabridge.records.catalog import Action, Override
from syllabridge.records.courses import Course

_ACTIONS = (Action.PIN_COURSE, Action.HIDE_COURSE, Action.EDIT_NOTICE, Action.HIDE_NOTICE)
_NOTICE_KINDS = get_args(NoticeKind.__value__)


class AdviceOverrides:
    """An override of a career also applies to the jobs under it, unless they have their own."""

    def __init__(
        self,
        overrides: Iterable[Override],
        courses: Sequence[Course],
        jobs: Sequence[Job],
        find_job: Callable[[str], int | None],
        problems: Problems,
    ) -> None:
        self._pinned: defaultdict[int, dict[int, str]] = defaultdict(dict)
        self._hidden: defaultdict[int | None, set[int]] = defaultdict(set)
        self._notices: defaultdict[int, dict[NoticeKind, str]] = defaultdict(dict)
        self._hidden_by_key: dict[tuple[int, int], frozenset[int]] = {}
        overrides = [override for override in overrides if override.action in _ACTIONS]
        self._finder = CourseFinder(courses if overrides else ())
        # Hiding every notice must not erase the text that another row gives for one.
        for override in sorted(overrides, key=lambda each: each.action is not Action.HIDE_NOTICE):
            job = find_job(override.job) if override.job else None
            if override.job and job is None:
                warn_unmatched(problems, override, override.job, "a job", (j.name for j in jobs))
            elif override.course:
                self._add_course_override(override, job, problems)
            elif job is not None:
                self._add_notice_override(override, job, problems)

    def get_pinned(self, query: Query) -> dict[int, str]:
        """Return the note of each pinned course."""
        own_hidden = self._hidden.get(query.job_index, set())
        inherited = self._pinned.get(query.career_job_index, {}).items()
        pinned = {course: note for course, note in inherited if course not in own_hidden}
        return pinned | self._pinned.get(query.job_index, {})

    def get_hidden(self, query: Query) -> frozenset[int]:
        has_own_rows = query.job_index in self._hidden or query.job_index in self._pinned
        key = query.career_job_index, query.job_index if has_own_rows else -1
        if key not in self._hidden_by_key:
            hidden = set[int]().union(*(self._hidden.get(job, ()) for job in (None, *key)))
            self._hidden_by_key[key] = frozenset(sorted(hidden - self.get_pinned(query).keys()))
        return self._hidden_by_key[key]

    def get_notice_texts(self, query: Query) -> dict[NoticeKind, str]:
        """Return the college's text for each kind of notice; an empty text hides it."""
        notices = self._notices
        return notices.get(query.career_job_index, {}) | notices.get(query.job_index, {})

    def edit_notices(self, query: Query, notices: Iterable[Notice]) -> tuple[Notice, ...]:
        texts = {notice.kind: notice.text for notice in notices} | self.get_notice_texts(query)
        return tuple(Notice(kind, texts[kind]) for kind in _NOTICE_KINDS if texts.get(kind))

    def _add_course_override(self, override: Override, job: int | None, problems: Problems) -> None:
        if override.action is Action.HIDE_COURSE:
            courses = self._finder.find_all(override.course)
            self._hidden[job].update(courses)
        else:
            course = self._finder.find_course(override.course)
            courses = [] if course is None else [course]
            if job is not None:
                self._pinned[job].update(dict.fromkeys(courses, override.note))
        if not courses:
            warn_unmatched(problems, override, override.course, "a course", self._finder.names)

    def _add_notice_override(self, override: Override, job: int, problems: Problems) -> None:
        kind = cast(NoticeKind, override.name.casefold().replace("licence", "license"))
        if kind and kind not in _NOTICE_KINDS:
            warn_unmatched(problems, override, override.name, "a kind of notice", _NOTICE_KINDS)
        elif override.action is Action.EDIT_NOTICE:
            self._notices[job][kind or "college"] = override.note
        else:
            self._notices[job].update(dict.fromkeys([kind] if kind else _NOTICE_KINDS, ""))
