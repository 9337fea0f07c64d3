"""Reverse lookups into the guide, such as the courses that teach a skill."""

import math
from collections import Counter, defaultdict
from functools import cached_property
from typing import NamedTuple

lazy import numpy as np
lazy from scipy import sparse

from syllabridge.programs.coverage import ProgramFit
from syllabridge.records.advice import Advice, Demand, JobKind, ProgramMatch
from syllabridge.records.guide import Guide
from syllabridge.records.skills import Taught
from syllabridge.text.normalization import normalize_text

MIN_DEPARTMENT_SHARE = 1 / 3  # of a career's subjects, for a department to lead to it
MAX_RELATED_JOBS = 6
MIN_JOB_SIMILARITY = 0.2  # the cosine of two jobs' demand, below which they are not related
SIMILARITY_BATCH_SIZE = 500
STEM_LENGTH = 5  # so that "Physicist" is named like "Physics"


class CourseMention(NamedTuple):
    """A course that teaches a given skill."""

    course: int
    taught: Taught


class JobDemand(NamedTuple):
    """A job that requires a given skill."""

    job: int
    demand: Demand


class JobRank(NamedTuple):
    """A job that recommends a given course."""

    job: int
    rank: int  # from 1


class JobMatch(NamedTuple):
    """A job that a given program leads to."""

    job: int
    match: ProgramMatch


class JobCourses(NamedTuple):
    """A job that a given department leads to."""

    job: int
    courses: list[int]  # the department's, most important first


class ReverseIndex:
    """Lazily computed mappings. Each gives a list, best first, which is empty for a missing key.

    The lists contain only the first `listed_job_count` jobs of `guide`.
    """

    def __init__(self, guide: Guide, listed_job_count: int) -> None:
        self._guide = guide
        self._jobs = guide.jobs[:listed_job_count]

    @cached_property
    def courses_by_skill(self) -> dict[int, list[CourseMention]]:
        """Courses that have the skill as a main subject come first, then undergraduate courses."""
        index = defaultdict(list)
        courses, syllabi = self._guide.courses, self._guide.syllabi
        for course, syllabus in enumerate(syllabi):
            for taught in syllabus.taught:
                index[taught.skill].append(CourseMention(course, taught))
        for mentions in index.values():
            mentions.sort(
                key=lambda mention: (
                    syllabi[mention.course].shell,
                    not mention.taught.main,
                    courses[mention.course].graduate,
                    not mention.taught.in_title,
                    -mention.taught.strength,
                    -mention.taught.count,
                )
            )
        return index

    @cached_property
    def jobs_by_skill(self) -> dict[int, list[JobDemand]]:
        """Jobs that the college prepares for come first, then by the skill's weight in the job."""
        index = defaultdict(list)
        for job, advice in enumerate(self._jobs):
            for demand in advice.demand:
                index[demand.skill].append(JobDemand(job, demand))
        weights = self._job_weights
        is_route = [advice.readiness.is_route for advice in self._jobs]
        for entries in index.values():
            entries.sort(
                key=lambda entry: (
                    not is_route[entry.job],
                    -entry.demand.weight * weights[entry.job],
                )
            )
        return index

    @cached_property
    def jobs_by_course(self) -> dict[int, list[JobRank]]:
        """Sorted by rank and by the job's weight. A course that is only background is omitted."""
        index = defaultdict(list)
        for job, advice in enumerate(self._jobs):
            for rank, recommendation in enumerate(advice.recommendations, 1):
                if advice.readiness.is_route or recommendation.pinned:
                    index[recommendation.course].append(JobRank(job, rank))
        weights = self._job_weights
        for entries in index.values():
            entries.sort(key=lambda entry: -weights[entry.job] / (entry.rank + 4))
        return index

    @cached_property
    def _job_weights(self) -> list[float]:
        """Higher for a career than for a specialty, and for more postings."""
        return [
            math.log(20 + advice.job.postings) * (1 + (advice.job.kind is JobKind.CAREER))
            for advice in self._jobs
        ]

    @cached_property
    def jobs_by_program(self) -> dict[int, list[JobMatch]]:
        """Direct routes come first, then the stronger basis, then a name like the program's."""
        index = defaultdict(list)
        for job, advice in enumerate(self._jobs):
            for match in advice.programs:
                if match.basis == "college" or not _is_specialty_of_career(advice):
                    index[match.program].append(JobMatch(job, match))
        for program, entries in index.items():
            stems = _list_stems(self._guide.programs[program].name)
            entries.sort(
                key=lambda entry: (
                    entry.match.basis != "college",
                    entry.match.below_level,
                    entry.match.basis == "courses",
                    not _list_stems(self._jobs[entry.job].job.name) <= stems,
                    entry.match.preparatory,
                    self._jobs[entry.job].programs.index(entry.match) > 0,
                    -entry.match.core_count / max(len(self._jobs[entry.job].core), 1),
                )
            )
        return index

    @cached_property
    def jobs_by_department(self) -> dict[str, list[JobCourses]]:
        """The jobs for which a department is the main one, or teaches many of the subjects."""
        scored = defaultdict(list)
        for job, advice in enumerate(self._jobs):
            if not advice.readiness.is_route or _is_specialty_of_career(advice):
                continue
            recommended = [item.course for item in advice.recommendations]
            subjects = [item.courses[0] for item in advice.core if item.courses]
            # A job without a profile is judged by its top ten courses.
            sample, total = (subjects, len(advice.core)) if advice.core else (recommended[:10], 10)
            counts = Counter(
                name for course in sample for name in self._guide.courses[course].departments
            )
            for name, count in counts.items():
                is_main = name == advice.department
                if is_main or count >= MIN_DEPARTMENT_SHARE * total:
                    courses = [
                        course
                        for course in dict.fromkeys(recommended + subjects)
                        if name in self._guide.courses[course].departments
                    ]
                    key = (not advice.core, not is_main, -count / total, job)
                    scored[name].append((key, JobCourses(job, courses)))
        return defaultdict(
            list, {name: [entry for _, entry in sorted(items)] for name, items in scored.items()}
        )

    @cached_property
    def jobs_by_career(self) -> dict[str, list[int]]:
        """By a career's name: the career's own job, then its specialties."""
        index = defaultdict(list)
        for job, advice in enumerate(self._jobs):
            if advice.job.career:
                index[advice.job.career.name].append(job)
        for jobs in index.values():
            jobs.sort(key=lambda job: self._jobs[job].job.kind is not JobKind.CAREER)
        return index

    @cached_property
    def dependents(self) -> dict[int, list[int]]:
        """By skill: the skills that have it as a direct prerequisite."""
        index = defaultdict(list)
        for skill, concept in enumerate(self._guide.concepts):
            for prerequisite in concept.prerequisites:
                index[prerequisite.skill].append(skill)
        return index

    @cached_property
    def narrower_skills(self) -> dict[int, list[int]]:
        index = defaultdict(list)
        for skill_index, skill in enumerate(self._guide.skills):
            for broader in skill.broader:
                index[broader].append(skill_index)
        return index

    @cached_property
    def programs_by_course(self) -> dict[int, list[tuple[int, bool]]]:
        """Each program's index, and whether it requires the course."""
        index = defaultdict(list)
        for required in (True, False):
            for program_index, program in enumerate(self._guide.programs):
                for course in program.required if required else program.options:
                    index[course].append((program_index, required))
        return index

    @cached_property
    def program_fit(self) -> ProgramFit:
        return ProgramFit(self._guide.programs, self._guide.syllabi)

    @cached_property
    def related_jobs(self) -> dict[int, list[int]]:
        """By listed job: the jobs with the most similar demand, outside its own career."""
        jobs = self._jobs
        demand = sparse.csr_array(
            (
                # The square roots of weights that sum to 1 form a unit vector.
                np.sqrt([item.weight for advice in jobs for item in advice.demand]),
                np.array([item.skill for advice in jobs for item in advice.demand], dtype=int),
                np.cumsum([0] + [len(advice.demand) for advice in jobs]),
            ),
            shape=(len(jobs), max(len(self._guide.skills), 1)),
        )
        candidates = demand.T.tocsr()
        # Another career's specialty is not offered, and a job without a plan counts for less.
        preferences = np.array(
            [
                0 if _is_specialty_of_career(advice) else 1 if advice.readiness.is_route else 0.6
                for advice in jobs
            ]
        )
        related: dict[int, list[int]] = defaultdict(list)
        for start in range(0, len(jobs), SIMILARITY_BATCH_SIZE):
            batch = (demand[start : start + SIMILARITY_BATCH_SIZE] @ candidates).toarray()
            for job, similarity in enumerate(batch, start):
                career = jobs[job].job.career
                similarity[self.jobs_by_career[career.name] if career else job] = 0
                neighbors = np.flatnonzero((similarity >= MIN_JOB_SIMILARITY) & (preferences > 0))
                scores = (similarity[neighbors] * preferences[neighbors]).round(9)
                order = np.argsort(-scores, kind="stable")
                related[job] = neighbors[order[:MAX_RELATED_JOBS]].tolist()
        return related


def _list_stems(name: str) -> set[str]:
    return {word[:STEM_LENGTH] for word in normalize_text(name).split()}


def _is_specialty_of_career(advice: Advice) -> bool:
    return advice.job.kind is not JobKind.CAREER and advice.job.career is not None
