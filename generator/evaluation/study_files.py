"""Reads a study's files (keys, answers, form exports, ratings tables) and unblinds the answers."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from syllabridge.diagnostics import Problems, SourceLocation, UserError
from syllabridge.evaluation.ratings import (
    ASPECTS,
    DUPLICATE_WARNING,
    MAX_AGREEMENT,
    RATING_TABLE_COLUMNS,
    Aspect,
    Case,
    RatedList,
    Study,
    UsabilityResponse,
    parse_rating_table,
)
from syllabridge.evaluation.survey_schema import ANSWERS_FORMAT, KEY_FORMAT, Answers, SurveyKey
from syllabridge.readers import limits
from syllabridge.readers.tables import Column, Row, read_rows

DEFAULT_KEY_PATH = Path("survey-key.json")
UNRECOGNIZED_WARNING = "Foreign files, left out"
INVALID_WARNING = "Damaged answers, left out"
INCOMPLETE_WARNING = "Partial answers, left out"


@dataclass(frozen=True, slots=True)
class _Submission:
    """An unvalidated JSON object whose `format` is `ANSWERS_FORMAT`."""

    source_location: SourceLocation
    document: dict[str, object]


@dataclass(frozen=True, slots=True)
class _ValidSubmission:
    source_location: SourceLocation
    answers: Answers


@dataclass
class _StudyInputs:
    keys: dict[Path, SurveyKey] = field(default_factory=dict)
    submissions: list[_Submission] = field(default_factory=list)
    rating_rows: list[Row] = field(default_factory=list)


def read_study(
    paths: Sequence[Path], key_path: Path | None, answers_column: str, problems: Problems
) -> Study:
    """Read the files and directories of `paths`, detecting each file's type from its content.

    `answers_column` is the column of a form service's export that contains the answers.
    """
    inputs = _StudyInputs()
    for path in _iterate_files(paths):
        _read_file(path, answers_column, inputs, problems)
    if inputs.submissions and inputs.rating_rows:
        raise UserError(
            f"{inputs.rating_rows[0].source_location.file} is a table of ratings and "
            f"{inputs.submissions[0].source_location} holds a survey's answers. "
            "One may repeat the other, so evaluate them separately."
        )
    if inputs.submissions:
        return _unblind_answers(inputs.submissions, _select_key(key_path, inputs.keys), problems)
    return Study(parse_rating_table(inputs.rating_rows, problems))


def read_key(path: Path) -> SurveyKey:
    document = _parse_json_object(path.read_bytes())
    if document.get("format") != KEY_FORMAT:
        raise UserError(f"{path} is not the key of a survey.")
    try:
        return SurveyKey.model_validate(document)
    except ValidationError as error:
        raise UserError(f"The key {path} is damaged. {_format_first_error(error)}.") from None


def _iterate_files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if path.is_dir():
            yield from (file for file in sorted(path.rglob("[!.]*")) if file.is_file())
        elif path.exists():
            yield path
        else:
            raise UserError(f"{path}: there is no such file or directory.")


def _read_file(path: Path, answers_column: str, inputs: _StudyInputs, problems: Problems) -> None:
    limits.FILE_SIZE.check_value(path.stat().st_size / limits.MEGABYTE, str(path))
    content, location = path.read_bytes(), SourceLocation(str(path))
    document = _parse_json_object(content)
    if document.get("format") == KEY_FORMAT:
        inputs.keys[path] = read_key(path)
    elif document.get("format") == ANSWERS_FORMAT:
        inputs.submissions.append(_Submission(location, document))
    elif ANSWERS_FORMAT.encode() in content[:60] and content.lstrip().startswith(b"{"):
        problems.warn(INVALID_WARNING, "The file is truncated, or is no longer JSON.", location)
    else:
        try:
            inputs.rating_rows += _read_rating_rows(path, problems)
        except UserError as error:
            if not _read_form_export(path, answers_column, inputs, problems):
                problems.warn(UNRECOGNIZED_WARNING, f"Neither answers nor ratings. {error}")


def _read_rating_rows(path: Path, problems: Problems) -> Sequence[Row]:
    if not (rows := read_rows(path, RATING_TABLE_COLUMNS, problems)):
        raise UserError(f"{path}: it has no rows.")
    return rows


def _read_form_export(
    path: Path, answers_column: str, inputs: _StudyInputs, problems: Problems
) -> bool:
    """Read one submission from each row. Return whether `path` is a form service's export."""
    try:
        rows = read_rows(path, [Column(answers_column, ("answers",), required=True)], problems)
    except UserError:
        return False
    for row in rows:
        document, location = _parse_json_object(row[answers_column]), row.source_location
        if document.get("format") == ANSWERS_FORMAT:
            inputs.submissions.append(_Submission(location, document))
        else:
            problems.warn(INVALID_WARNING, "This row has no complete set of answers.", location)
    return bool(rows)


def _parse_json_object(content: bytes | str) -> dict[str, object]:
    """Return the object that `content` encodes, or {} if it is not a JSON object."""
    try:
        document = json.loads(content)
    except ValueError, RecursionError:
        return {}
    return document if isinstance(document, dict) else {}


def _format_first_error(error: ValidationError) -> str:
    details = error.errors()[0]
    return f"{'.'.join(map(str, details['loc']))}: {details['msg']}".removeprefix(": ")


def _select_key(key_path: Path | None, input_keys: dict[Path, SurveyKey]) -> SurveyKey:
    if key_path:
        return read_key(key_path)
    if len({key.survey for key in input_keys.values()}) > 1:
        raise UserError(
            f"There are several keys: {', '.join(map(str, input_keys))}. Name one with --key."
        )
    if input_keys:
        return next(iter(input_keys.values()))
    if DEFAULT_KEY_PATH.is_file():
        return read_key(DEFAULT_KEY_PATH)
    raise UserError(
        "Answers name no system, so they need the key that `syllabridge survey` wrote beside "
        "the survey's directory. Name it with --key."
    )


def _unblind_answers(
    submissions: Iterable[_Submission], key: SurveyKey, problems: Problems
) -> Study:
    """Build a study from each participant's most recently saved complete answers."""
    valid_submissions = [
        _ValidSubmission(submission.source_location, answers)
        for submission in submissions
        if (answers := _validate_submission(submission, key, problems))
    ]
    valid_submissions.sort(
        key=lambda item: (item.answers.saved, item.answers.model_dump_json()), reverse=True
    )
    latest_by_participant: dict[str, _ValidSubmission] = {}
    for submission in valid_submissions:
        latest = latest_by_participant.setdefault(submission.answers.participant, submission)
        if latest is not submission:
            retimed = submission.answers.model_copy(update={"saved": latest.answers.saved})
            if retimed == latest.answers:
                message = f"The same answers as {latest.source_location}."
            else:
                message = f"This participant saved later answers in {latest.source_location}."
                if latest.answers.topic != submission.answers.topic:
                    message += f" They rate {latest.answers.topic}, not {submission.answers.topic}."
            problems.warn(DUPLICATE_WARNING, message, submission.source_location)
    study = Study()
    for participant in sorted(latest_by_participant):
        _add_answers(latest_by_participant[participant].answers, key, study)
    return study


def _validate_submission(
    submission: _Submission, key: SurveyKey, problems: Problems
) -> Answers | None:
    """Return the answers if they are complete and match `key`; otherwise warn and return None."""
    location = submission.source_location
    if submission.document.get("survey") != key.survey:
        message = "These answers belong to a different survey than the key."
        problems.warn(UNRECOGNIZED_WARNING, message, location)
        return None
    try:
        answers = Answers.model_validate(submission.document)
    except ValidationError as error:
        problems.warn(INVALID_WARNING, f"{_format_first_error(error)}.", location)
        return None
    system_lists = key.topics.get(answers.topic, ())
    expected_ids = set[str]()
    for system_list in system_lists:
        for entry in system_list.entries:
            expected_ids |= {entry.course_id, entry.explanation_id}
        if system_list.entries:
            expected_ids |= {f"{system_list.id} {statement.id}" for statement in key.statements}
    actual_ids = set(answers.ratings)
    for list_id, agreement in answers.agreement.items():
        actual_ids |= {f"{list_id} {statement_id}" for statement_id in agreement}
    if not system_lists or actual_ids - expected_ids:
        message = "It answers questions that this survey did not ask."
        problems.warn(INVALID_WARNING, message, location)
    elif missing_ids := expected_ids - actual_ids:
        message = f"It lacks {len(missing_ids)} of its {len(expected_ids)} answers."
        problems.warn(INCOMPLETE_WARNING, message, location)
    else:
        return answers
    return None


def _add_answers(answers: Answers, key: SurveyKey, study: Study) -> None:
    case = Case(answers.participant, answers.topic)
    study.backgrounds[case] = answers.background
    for system_list in key.topics[answers.topic]:
        entries = system_list.entries
        ratings: dict[Aspect, tuple[int | None, ...]] = {
            "course": tuple(answers.ratings[entry.course_id] for entry in entries),
            "explanation": tuple(answers.ratings[entry.explanation_id] for entry in entries),
        }
        study.lists.append(RatedList(case, system_list.system, key.top, ratings, len(entries)))
        if entries:
            scores = _score_statements(key, answers.agreement[system_list.id])
            study.usability_responses.append(UsabilityResponse(case, system_list.system, scores))


def _score_statements(key: SurveyKey, agreement: dict[str, int]) -> dict[Aspect, dict[str, int]]:
    """Return `agreement` by aspect and statement text, with negative statements reverse-scored."""
    scores: dict[Aspect, dict[str, int]] = {aspect: {} for aspect in ASPECTS}
    for statement in key.statements:
        text, score = statement.text, agreement[statement.id]
        if statement.negative:
            text, score = f"{text} (reversed)", MAX_AGREEMENT + 1 - score
        scores[statement.aspect][text] = score
    return scores
