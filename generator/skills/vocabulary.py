"""The skill vocabulary: the built-in entries merged with the college's own."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain
from pathlib import Path

import yaml

from syllabridge.algorithms.graphs import find_reachable
from syllabridge.diagnostics import Problems, format_suggestion
from syllabridge.records.catalog import Action, Override, SkillEntry
from syllabridge.records.skills import Origin, Skill
from syllabridge.text.normalization import normalize_name

DEFAULT_FIELD = "Other skills"


@dataclass(frozen=True)
class Vocabulary:
    """The known skills. Other records identify a skill by its index in `skills`."""

    skills: tuple[Skill, ...]
    entries: tuple[SkillEntry, ...]  # parallel to `skills`; the surface forms for the matcher
    college_prerequisites: frozenset[tuple[int, int]]  # (skill, prerequisite), from the college
    index: dict[str, int]  # the skill index by `normalize_name` of a name or an alias
    blocked: tuple[str, ...] = ()  # surface forms that must be neither matched nor mined

    def find_skill(self, name: str) -> int | None:
        """Return the index of the skill with this name or alias, ignoring case and plurals."""
        return self.index.get(normalize_name(name))

    @property
    def names(self) -> list[str]:
        return [skill.name for skill in self.skills]

    @cached_property
    def ancestors(self) -> tuple[frozenset[int], ...]:
        """For each skill, the transitive closure of its `broader` links."""
        parents = [skill.broader for skill in self.skills]
        return tuple(frozenset(find_reachable(direct, parents.__getitem__)) for direct in parents)

    def add_mined_skills(self, entries: Sequence[SkillEntry]) -> Vocabulary:
        """Return a copy with `entries` appended, so that no existing skill index changes."""
        mined_skills = (
            Skill(entry.name, "", (), entry.field, "", (), (), Origin.INFERRED) for entry in entries
        )
        return replace(
            self,
            skills=(*self.skills, *mined_skills),
            entries=(*self.entries, *entries),
            index=_build_name_index(entries, start=len(self.skills)) | self.index,
        )


@cache
def load_built_in_entries() -> tuple[SkillEntry, ...]:
    """Load the model-written vocabulary from `fields/`, which has one file per field."""
    paths = sorted(Path(__file__).with_name("fields").glob("*.yaml"))
    documents = [yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in paths]
    return tuple(
        SkillEntry(
            name=skill["name"],
            description=skill["description"],
            aliases=tuple(skill.get("aliases", ())),
            broader=tuple(skill.get("broader", ())),
            requires=tuple(skill.get("requires", ())),
            in_context=tuple(skill.get("in_context", ())),
            exceptions=tuple(skill.get("except", ())),
            roles=tuple(skill.get("roles", ())),
            kind=skill.get("kind", ""),
            field=document["field"],
        )
        for document in documents
        for skill in document["skills"]
    )


def assemble_vocabulary(
    college_entries: Sequence[SkillEntry],
    overrides: Sequence[Override],
    problems: Problems,
    *,
    built_in: bool = True,
) -> Vocabulary:
    """Build the vocabulary, sorted by name, without the skills that `overrides` block."""
    all_entries = _merge_entries(load_built_in_entries() if built_in else (), college_entries)
    full_index = _build_name_index(all_entries)
    blocked = {override.skill for override in overrides if override.action is Action.BLOCK_SKILL}
    removed = {full_index[key] for key in map(normalize_name, blocked) if key in full_index}
    for skill in removed:
        blocked |= {all_entries[skill].name, *all_entries[skill].aliases}
    entries = tuple(entry for skill, entry in enumerate(all_entries) if skill not in removed)
    name_index = _build_name_index(entries) if removed else full_index

    for entry in college_entries:
        for name in (*entry.broader, *entry.requires):
            if normalize_name(name) not in full_index:
                suggestion = format_suggestion(name, (other.name for other in entries))
                problems.warn(
                    "Skills that name an unknown skill",
                    f"{entry.name} names {name}, which is not a skill, so the link is left out."
                    + (suggestion or " Add a row for it."),
                    entry.source_location,
                )

    def resolve_links(names: Sequence[str], source: int) -> tuple[int, ...]:
        """Return the skill indices of `names`, without unknown names and `source` itself."""
        targets = (name_index.get(normalize_name(name), source) for name in names)
        return tuple(dict.fromkeys(target for target in targets if target != source))

    broader_links = [resolve_links(entry.broader, skill) for skill, entry in enumerate(entries)]
    parents = _remove_cycles(broader_links, entries, problems)
    skills = tuple(
        Skill(
            name=entry.name,
            description=entry.description,
            aliases=entry.aliases,
            field=entry.field
            or next((entries[parent].field for parent in parents[skill]), "")
            or DEFAULT_FIELD,
            kind=entry.kind,
            broader=parents[skill],
            requires=resolve_links(entry.requires, skill),
            origin=Origin.COLLEGE if entry.source_location else Origin.VOCABULARY,
        )
        for skill, entry in enumerate(entries)
    )
    college_prerequisites = frozenset(
        (source, prerequisite)
        for entry in college_entries
        if (source := name_index.get(normalize_name(entry.name))) is not None
        for prerequisite in resolve_links(entry.requires, source)
    )
    return Vocabulary(skills, entries, college_prerequisites, name_index, tuple(sorted(blocked)))


def _build_name_index(entries: Sequence[SkillEntry], start: int = 0) -> dict[str, int]:
    """Map normalized forms to skill indices. Precedence: name, alias, `in_context` form."""
    indexed = list(enumerate(entries, start))
    return (
        {normalize_name(form): skill for skill, entry in indexed for form in entry.in_context}
        | {normalize_name(form): skill for skill, entry in indexed for form in entry.aliases}
        | {normalize_name(entry.name): skill for skill, entry in indexed}
    )


def _merge_entries(
    built_in_entries: Sequence[SkillEntry], college_entries: Sequence[SkillEntry]
) -> list[SkillEntry]:
    """Merge entries of the same name. The college's values take precedence."""
    by_name = {normalize_name(entry.name): entry for entry in built_in_entries}
    # Tool names such as "Go" need context even if the college replaces the built-in vocabulary.
    ambiguous_tools = {entry.name for entry in load_built_in_entries() if entry.kind == "tool"} & {
        form for entry in load_built_in_entries() for form in entry.in_context if not form.islower()
    }
    for entry in sorted(
        college_entries, key=lambda entry: (entry.name, entry.description, entry.aliases)
    ):
        key = normalize_name(entry.name)
        existing = by_name.get(key, SkillEntry(entry.name))
        ambiguous_forms = [
            form
            for form in (entry.name, *entry.aliases)
            if len(form) == 1 or form in ambiguous_tools
        ]
        by_name[key] = replace(
            existing,
            name=entry.name,
            description=entry.description or existing.description,
            aliases=_merge_lists(entry.aliases, existing.aliases),
            broader=_merge_lists(entry.broader, existing.broader),
            requires=_merge_lists(entry.requires, existing.requires),
            in_context=_merge_lists(entry.in_context, existing.in_context, ambiguous_forms),
            exceptions=_merge_lists(entry.exceptions, existing.exceptions),
            roles=_merge_lists(entry.roles, existing.roles),
            kind=entry.kind or existing.kind,
            field=entry.field or existing.field,
            source_location=entry.source_location,
        )
    return [by_name[key] for key in sorted(by_name) if key]


def _merge_lists(*lists: Iterable[str]) -> tuple[str, ...]:
    """Concatenate `lists` and remove duplicates."""
    return tuple(dict.fromkeys(chain(*lists)))


def _remove_cycles(
    parents: Sequence[tuple[int, ...]], entries: Sequence[SkillEntry], problems: Problems
) -> list[tuple[int, ...]]:
    """Return `parents` without each link that closes a cycle. College links are added first."""
    acyclic: list[tuple[int, ...]] = [()] * len(parents)
    for child in sorted(range(len(parents)), key=lambda i: entries[i].source_location is None):
        for parent in parents[child]:
            if child not in find_reachable([parent], acyclic.__getitem__):
                acyclic[child] += (parent,)
            elif entries[child].source_location:
                problems.warn(
                    "Skills that are part of themselves",
                    f"{entries[child].name} and {entries[parent].name} are each part of the other."
                    f" The link up from {entries[child].name} is left out; remove one of them.",
                    entries[child].source_location,
                )
    return acyclic
