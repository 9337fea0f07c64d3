"""Writes the blind survey of Striebel, Myers and Liu (section 4.3): its page and its key."""

import hashlib
import json
import re
from pathlib import Path
from statistics import fmean
from typing import Literal

from syllabridge.diagnostics import UserError
from syllabridge.evaluation.study_files import read_key
from syllabridge.evaluation.survey_lists import SurveyLists
from syllabridge.evaluation.survey_schema import (
    ANSWERS_FORMAT,
    STATEMENTS,
    ListEntry,
    SurveyKey,
    SystemList,
)
from syllabridge.publishing.ownership import OwnedDirectory, contains_output, require_unpublished
from syllabridge.reports.staff_pages import render_staff_page
from syllabridge.settings import Settings
from syllabridge.site.branding import Branding
from syllabridge.site.formatting import format_list, truncate_text

type SurveyMode = Literal["jobs", "concepts"]

PREVIEW_COURSE_COUNT = 3  # of a system's courses, shown above the usability statements
MAX_DESCRIPTION_LENGTH = 900  # characters
MINUTES_PER_COURSE, MINUTES_PER_LIST = 0.4, 1.5  # for the participant's time estimate


class SurveyWriter:
    """Writes to `output_directory` and `key_path`. Construction validates both paths."""

    def __init__(self, output_directory: Path, key_path: Path | None) -> None:
        self._directory = OwnedDirectory(output_directory, "survey")
        has_name = output_directory.name not in ("", "..")
        sibling = output_directory if has_name else output_directory.resolve()
        self.key_path = key_path or sibling.parent / f"{sibling.name}-key.json"
        require_unpublished(self.key_path, "survey's key")
        parents = self.key_path.resolve().parents
        if output_directory.resolve() in parents or any(
            contains_output(parent, "survey") for parent in parents
        ):
            raise UserError(
                f"{self.key_path} is inside a survey's directory, where a participant could "
                "load it. Choose another path with --key."
            )

    def write_survey(
        self, lists: SurveyLists, mode: SurveyMode, settings: Settings, branding: Branding
    ) -> None:
        if not lists:
            raise UserError(
                f"The catalog has no {mode} to ask about. Name some under survey.{mode}."
            )
        if empty_topics := [topic for topic, systems in lists.items() if not any(systems.values())]:
            raise UserError(
                f"No system has a course for {format_list(empty_topics)}, so nothing can be rated."
            )
        key, key_path = _build_key(lists, settings.survey.top), self.key_path
        if key_path.exists() and read_key(key_path).survey != key.survey:
            raise UserError(
                f"{key_path} is the key of a survey with other courses, whose answers cannot be "
                "read without it. Choose another --out, or delete that key if nobody has answered."
            )
        key_path.parent.mkdir(parents=True, exist_ok=True)
        files = {"index.html": _render_survey_page(lists, key, mode, settings, branding)}
        self._directory.check_conflicts(files)
        if not key_path.exists():
            key_path.touch(mode=0o600)
            key_path.write_text(key.model_dump_json(indent=1), encoding="utf-8")
        self._directory.write_files(files)


def _build_key(lists: SurveyLists, top: int) -> SurveyKey:
    """Derive every id from a hash of the ordered `lists`, which the page does not contain.

    Equal `lists` give an equal key, so a survey can be reworded without invalidating its answers.
    """
    content = {
        topic: {
            system: [(item.course.key, item.explanation) for item in courses]
            for system, courses in systems.items()
        }
        for topic, systems in lists.items()
    }
    seed = hashlib.sha256(json.dumps([content, top], sort_keys=True).encode()).hexdigest()

    def derive_id(*parts: str) -> str:
        return hashlib.sha256(json.dumps([seed, *parts]).encode()).hexdigest()[:12]

    def build_list(topic: str, system: str) -> SystemList:
        entries = tuple(
            ListEntry(
                course=item.course.label,
                explanation=item.explanation,
                course_id=derive_id("course", topic, item.course.key),
                explanation_id=derive_id("why", topic, item.course.key, item.explanation),
            )
            for item in lists[topic][system]
        )
        return SystemList(system=system, id=derive_id("list", topic, system), entries=entries)

    topics = {
        topic: tuple(build_list(topic, system) for system in sorted(lists[topic]))
        for topic in sorted(lists)
    }
    return SurveyKey(survey=derive_id("survey"), top=top, statements=STATEMENTS, topics=topics)


def _blind_topic(topic: str, lists: SurveyLists, key: SurveyKey) -> dict[str, object]:
    """Return each course once and each list's preview, sorted by id so that no rank is revealed."""
    courses: dict[str, dict[str, object]] = {}
    explanations_by_course: dict[str, dict[str, str]] = {}
    for system_list in key.topics[topic]:
        for entry, item in zip(system_list.entries, lists[topic][system_list.system], strict=True):
            explanations = explanations_by_course.setdefault(entry.course_id, {})
            explanations[entry.explanation_id] = entry.explanation
            courses[entry.course_id] = {
                "name": entry.course,
                "description": truncate_text(" ".join(item.course.content), MAX_DESCRIPTION_LENGTH),
                "explanations": dict(sorted(explanations.items())),
            }
    previews = {
        system_list.id: [
            (entry.course_id, entry.explanation_id)
            for entry in system_list.entries[:PREVIEW_COURSE_COUNT]
        ]
        for system_list in key.topics[topic]
        if system_list.entries
    }
    return {
        "name": topic,
        "courses": dict(sorted(courses.items())),
        "lists": dict(sorted(previews.items())),
    }


def _render_survey_page(
    lists: SurveyLists, key: SurveyKey, mode: SurveyMode, settings: Settings, branding: Branding
) -> str:
    survey = settings.survey
    minutes = fmean(
        MINUTES_PER_COURSE * len({item.course.key for items in systems.values() for item in items})
        + MINUTES_PER_LIST * len(systems)
        for systems in lists.values()
    )
    data = {
        "format": ANSWERS_FORMAT,
        "survey": key.survey,
        "statements": {statement.id: statement.text for statement in key.statements},
        "topics": [_blind_topic(topic, lists, key) for topic in sorted(lists, key=str.casefold)],
    }
    return render_staff_page(
        "survey.html",
        branding,
        college=settings.title,
        for_jobs=mode == "jobs",
        consent=re.split(r"\n\s*\n", survey.consent.strip()),
        contact=survey.contact,
        background=survey.background,
        form_url=survey.form_url,
        form_field=survey.form_field,
        minutes=5 * max(1, round(minutes / 5)),
        data=data,
    )
