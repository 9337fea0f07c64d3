"""Every tuned weight of the ranker. benchmarks/ranking.py sets each to zero in turn."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    # The demand estimate.
    profile: float = 0.6
    """The least share of a career's demand that its profile keeps against any evidence."""
    decay: float = 0.2
    """The core subject at rank r, from 0, has the weight 1 / (1 + decay * r)."""
    shrinkage: float = 4
    """The number of employers whose postings weigh as much as the prior."""
    specificity: float = 3
    """The power of a skill's inverse frequency among careers, which sets sibling jobs apart."""
    neighbors: float = 0.5
    """The demand that a skill passes to each part; its square goes to parents and prerequisites."""

    # The scorer multiplies the features, each raised to its weight.
    walk: float = 1
    """The demand that reaches the course."""
    naming: float = 0.8
    """Without departments: how much the course's text names the job or its field of study."""
    department: float = 1.5
    """How well the course's department fits the job."""
    program: float = 1.5
    """Whether a program that leads to the job lists the course."""
    gateway: float = 0.45
    """How many courses require the course."""
    access: float = 1.2
    """Whether the course is at the career's level and meant for majors."""
    wording: float = 1.2
    """Without departments: how much the course is worded like the job's best courses."""
    series: float = 1.2
    """Without departments: the scores of the courses that share sentences with the course."""
    smoothing: float = 0.1
    """Added to each feature that can be zero, so that none is a veto."""

    # The selection.
    diversity: float = 0.25
    """The share of its score that a course loses for each better course on the same subject."""
