"""Parses requirement sentences without a catalog."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from syllabridge.records.rules import Requirement
from syllabridge.requirements.formatting import format_requirement, serialize_requirement
from syllabridge.requirements.parser import parse_requirement


@dataclass(frozen=True, slots=True)
class ParsedSentence:
    sentence: str
    requirement: Requirement

    def to_json(self) -> dict[str, object]:
        return serialize_requirement(self.requirement)

    def format_outline(self) -> list[str]:
        return list(format_requirement(self.requirement))


def parse_requirements(lines: Iterable[str]) -> Iterator[ParsedSentence]:
    """Yield one result for each of `lines`, including blank ones, as soon as it is read."""
    for line in lines:
        sentence = line.lstrip("\ufeff").strip()
        yield ParsedSentence(sentence, parse_requirement(sentence))
