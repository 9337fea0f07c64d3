"""Indexes O*NET occupations by title, and extracts the skills that their statements name."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from syllabridge.algorithms.matrices import build_count_matrix, replace_values
from syllabridge.jobs.title_words import GENERAL_ROLES
from syllabridge.jobs.titles import is_role, list_suffix_keys, make_job_key
from syllabridge.records.catalog import Occupation
from syllabridge.records.skills import Skill
from syllabridge.skills.matcher import Matcher
from syllabridge.text.normalization import singularize

MAX_TOOL_COUNT = 15  # O*NET lists hundreds for some occupations, those in demand first
# The votes for a skill, by where the occupation names it.
DESCRIPTION_VOTES = 10
TASK_VOTES = 5
TOOL_VOTES = 1
HALF_WEIGHT_VOTES = 10  # the total that gives a skill the weight 0.5

_AGENT_NOUN_SUFFIXES = ("ers", "ors", "ists", "ants", "ians")
_NON_AGENT_NOUNS = {"Computers", "Plants", "Centers", "Motors", "Disorders", "Matters", "Sensors"}


@dataclass(frozen=True)
class OccupationIndex:
    source: str
    skills: sparse.csr_array  # occupations by skills; weights from 0 to 1
    statements: tuple[dict[int, str], ...]  # per occupation, the first that names each skill
    by_alternate_key: dict[str, int]  # by `make_job_key` of an alternate title

    def find_occupation(self, name: str) -> int:
        """Return the index of the occupation titled with the longest suffix of `name`, or -1."""
        keys = (
            key
            for key in list_suffix_keys(name)
            if key in self.by_alternate_key and key not in GENERAL_ROLES
        )
        return self.by_alternate_key.get(next(keys, ""), -1)


def singularize_title(title: str) -> str:
    """Convert a plural O*NET `title` to a job name, such as "Accountant and Auditor"."""

    def singularize_match(match: re.Match[str]) -> str:
        word = match[0]
        if (is_role(word) or word.endswith(_AGENT_NOUN_SUFFIXES)) and word not in _NON_AGENT_NOUNS:
            return word[0] + singularize(word.lower())[1:]
        return word

    return re.sub(r"[A-Z][a-z]+s\b", singularize_match, title)


def list_alternate_keys(occupation: Occupation) -> list[str]:
    """Return the job keys of its alternate titles, in order. "Registered Nurse (RN)" gives two."""
    names = (name for title in occupation.titles for name in re.split(r"[()]", title))
    return list(dict.fromkeys(make_job_key(name) for name in names if name.strip()))


def build_occupation_index(
    occupations: Sequence[Occupation], matcher: Matcher, skills: Sequence[Skill]
) -> OccupationIndex:
    tools = {tool for occupation in occupations for tool in occupation.tools[:MAX_TOOL_COUNT]}
    skills_by_tool = {tool: _find_tool_skills(tool, matcher, skills) for tool in tools}
    statements, vote_rows = [], []
    for occupation in occupations:
        lines = [occupation.description, *occupation.tasks]
        line_ends = np.cumsum([len(line) + 1 for line in lines])
        first_statements: dict[int, str] = {}
        votes = Counter[int]()
        for mention in matcher.find_mentions("\n".join(lines)):
            line_index = int(np.searchsorted(line_ends, mention.start, side="right"))
            first_statements.setdefault(mention.skill, lines[line_index])
            votes[mention.skill] += TASK_VOTES if line_index else DESCRIPTION_VOTES
        for tool in occupation.tools[:MAX_TOOL_COUNT]:
            for skill in skills_by_tool[tool]:
                first_statements.setdefault(skill, tool)
                votes[skill] += TOOL_VOTES
        statements.append(first_statements)
        vote_rows.append(list(votes.elements()))
    counts = build_count_matrix(vote_rows, len(skills))
    sources = (occupation.source for occupation in occupations if occupation.source)
    return OccupationIndex(
        source=next(sources, "O*NET" if occupations else ""),
        skills=replace_values(counts, counts.data / (counts.data + HALF_WEIGHT_VOTES)),
        statements=tuple(statements),
        by_alternate_key=_index_alternate_titles(occupations),
    )


def _find_tool_skills(tool: str, matcher: Matcher, skills: Sequence[Skill]) -> list[int]:
    """Return the skills in the name `tool` that are tools or span more than half of it."""
    return [
        mention.skill
        for mention in matcher.find_mentions(tool)
        if skills[mention.skill].kind == "tool" or mention.end - mention.start > len(tool) / 2
    ]


def _index_alternate_titles(occupations: Sequence[Occupation]) -> dict[str, int]:
    """Map each alternate title's key to the occupation that lists it earliest."""
    entries = (
        (rank, index, key)
        for index, occupation in enumerate(occupations)
        for rank, key in enumerate(list_alternate_keys(occupation))
    )
    return {key: index for _, index, key in sorted(entries, reverse=True)}
