"""Merges the built-in career profiles with the college's, and resolves their subjects to skills."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from functools import cache
from pathlib import Path

import msgspec
import yaml

from syllabridge.diagnostics import Problems, format_suggestion
from syllabridge.jobs.titles import make_job_key
from syllabridge.records.careers import Career, CareerEntry, Education
from syllabridge.records.skills import Origin
from syllabridge.skills.vocabulary import Vocabulary
from syllabridge.text.normalization import normalize_name

PROFILE_DIRECTORY = Path(__file__).with_name("profiles")
# A built-in career needs this share of its core subjects in the vocabulary.
MIN_RESOLVED_SHARE = 0.5
DEFAULT_FIELD = "Other careers"


@cache
def load_built_in_profiles() -> tuple[CareerEntry, ...]:
    """Return the profiles in order of file name, then in each file's own order."""
    profiles = []
    for path in sorted(PROFILE_DIRECTORY.glob("*.yaml")):
        document = yaml.load(path.read_bytes(), yaml.CBaseLoader)
        for profile in document["careers"]:
            profiles.append(msgspec.convert(profile | {"field": document["field"]}, CareerEntry))
    return tuple(profiles)


def assemble_careers(
    own: Sequence[CareerEntry], vocabulary: Vocabulary, problems: Problems, *, built_in: bool = True
) -> tuple[Career, ...]:
    """Return the careers that `own` adds or changes, then the other built-in ones.

    The order gives the college's aliases and codes precedence in title resolution.
    """
    profiles = {make_job_key(p.name): p for p in load_built_in_profiles()} if built_in else {}
    rows: dict[str, CareerEntry] = {}
    for row in own:
        if (first := rows.setdefault(make_job_key(row.name), row)) is not row:
            problems.warn(
                "Skipped rows",
                f"{row.name} is also in {first.source_location}, so this row is skipped. Give each"
                " career one row.",
                row.source_location,
            )
    entries = list(_apply_rows(rows, profiles, problems))
    entries += [profile for key, profile in profiles.items() if key not in rows]
    for row in rows.values():
        _warn_unknown_subjects(row, vocabulary, problems)
    careers = ((entry, _build_career(entry, vocabulary)) for entry in entries)
    return tuple(
        career
        for entry, career in careers
        if entry.source_location or len(career.core) >= MIN_RESOLVED_SHARE * len(entry.core)
    )


def _apply_rows(
    rows: dict[str, CareerEntry], profiles: dict[str, CareerEntry], problems: Problems
) -> Iterator[CareerEntry]:
    """Yield each row that is not hidden, with its empty fields taken from its built-in profile."""
    for key, row in rows.items():
        profile = profiles.get(key)
        if profile is None and not row.core:
            owners = (p.name for p in profiles.values() if key in map(make_job_key, p.aliases))
            nearest = next(owners, row.name)
            problems.warn(
                "Careers that match nothing",
                f"{row.name} is not a built-in career and has no core subjects, so it is skipped."
                + (
                    format_suggestion(nearest, (p.name for p in profiles.values()))
                    or " Fill in its core, or delete the row."
                ),
                row.source_location,
            )
        elif not row.hidden:
            given = {f.name: value for f in fields(row) if (value := getattr(row, f.name))}
            # The career counts as the college's own only if the college chose its subjects.
            given["source_location"] = row.source_location if row.core else None
            yield replace(profile or row, **given)


def _warn_unknown_subjects(row: CareerEntry, vocabulary: Vocabulary, problems: Problems) -> None:
    blocked = set(map(normalize_name, vocabulary.blocked))
    for name in (*row.core, *row.preparation):
        if vocabulary.find_skill(name) is None and normalize_name(name) not in blocked:
            problems.warn(
                "Careers that name an unknown skill",
                f"{row.name} names {name}, which is not a skill, so it is left out."
                + (format_suggestion(name, vocabulary.names) or " Add it to the skills table."),
                row.source_location,
            )


def _build_career(entry: CareerEntry, vocabulary: Vocabulary) -> Career:
    def find_skills(names: Sequence[str]) -> tuple[int, ...]:
        skills = map(vocabulary.find_skill, names)
        return tuple(dict.fromkeys(skill for skill in skills if skill is not None))

    return Career(
        name=entry.name,
        field=entry.field or DEFAULT_FIELD,
        description=entry.description,
        aliases=entry.aliases,
        soc=tuple(code if "." in code else f"{code}.00" for code in entry.soc),
        cip=entry.cip,
        study_fields=entry.study_fields,
        education=Education(entry.education) if entry.education else None,
        degree="" if entry.degree.casefold() == "none" else entry.degree,
        license="" if entry.license.casefold() == "none" else entry.license,
        interests=entry.interests,
        keywords=entry.keywords,
        core=find_skills(entry.core),
        preparation=find_skills(entry.preparation),
        origin=Origin.COLLEGE if entry.source_location else Origin.VOCABULARY,
    )
