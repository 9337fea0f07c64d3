"""Ranks courses for job titles: `evidence`, the paper's random walk, and its two baselines."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Protocol

lazy from syllabridge.records.results import Ranking


class RankerName(StrEnum):
    EVIDENCE = "evidence"
    PAPER = "paper"
    BM25 = "bm25"
    COSINE = "cosine"


RANKERS = tuple(name.value for name in RankerName)


class Ranker(Protocol):
    def rank_courses(self, titles: Sequence[str], top: int) -> Iterator[Ranking]:
        """Yield the best `top` courses for each of `titles`, in order."""
