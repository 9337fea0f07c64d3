"""The query API that programs and commands call on a catalog."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from syllabridge.api.prerequisites import parse_level
from syllabridge.diagnostics import Problems, UserError, format_suggestion
from syllabridge.ranking import RANKERS, RankerName
from syllabridge.records.catalog import Level, Pair
from syllabridge.records.courses import Course
from syllabridge.records.results import FoundSkill, MatchedProgram, ProgramRanking, Ranking
lazy from syllabridge.jobs.skill_requests import find_requested_skills
lazy from syllabridge.pipeline.guide import make_guide
lazy from syllabridge.pipeline.runner import Pipeline
lazy from syllabridge.planning.planner import select_planned_advice
lazy from syllabridge.planning.results import (
    StudyPlan,
    convert_plan,
    find_program,
    find_taken_courses,
)
lazy from syllabridge.prerequisites.concept_map import ConceptAnswer, look_up_concept
lazy from syllabridge.prerequisites.concept_model import ConceptResolver
lazy from syllabridge.programs.explanation import explain_match
lazy from syllabridge.programs.length import measure_program
lazy from syllabridge.readers import open_catalog
lazy from syllabridge.records.guide import Guide
lazy from syllabridge.skills.clauses import split_assumed_text


class Adviser:
    """Queries one catalog. Each result equals what the catalog's site shows.

    Stages run lazily, and their results are stored in the user's cache directory. An invalid
    catalog or argument raises `UserError`.
    """

    def __init__(self, catalog: Path | str | None = None) -> None:
        self.pipeline = Pipeline(open_catalog(catalog))

    def courses(self) -> list[Course]:
        """Return every current course as it was read. This needs no jobs."""
        return list(self.pipeline.courses)

    def recommend(
        self, titles: Iterable[str], *, ranker: str = "evidence", top: int = 10
    ) -> list[Ranking]:
        """Return the `top` courses for each of `titles`, which need not occur in any posting."""
        ranker_name = parse_ranker_name(ranker)
        if top < 1:
            raise UserError(f"The number of courses to list must be 1 or more, not {top}.")
        return list(self.pipeline.get_ranker(ranker_name).rank_courses(_to_list(titles), top))

    def programs(self, titles: Iterable[str]) -> list[ProgramRanking]:
        """Return the programs that lead to each of `titles`, best first."""
        pipeline, rankings = self.pipeline, []
        for title in _to_list(titles):
            (advice,) = pipeline.ranker.advise_jobs([pipeline.ranker.resolve_title(title)])
            job, matched_programs = advice.job, []
            for match in pipeline.program_matcher.match_job(job):
                program = pipeline.programs[match.program]
                length = measure_program(program, pipeline.courses, pipeline.traits).text
                explanation = explain_match(match, program, job.career)
                matched_programs.append(MatchedProgram(program, length, explanation))
            rankings.append(ProgramRanking(title, job.name, tuple(matched_programs)))
        return rankings

    def plan(
        self, titles: Iterable[str], taken: Iterable[str] = (), program: str | None = None
    ) -> list[StudyPlan]:
        """Return a study plan for each of `titles`, given the `taken` courses.

        `program` names the program to plan within. It defaults to each job's best match.
        """
        pipeline, plans = self.pipeline, []
        taken_courses = find_taken_courses(_to_list(taken), pipeline.courses)
        program_index = None if program is None else find_program(program, pipeline.programs)
        ranker, planner = pipeline.ranker, pipeline.planner
        for title in _to_list(titles):
            job = ranker.resolve_title(title)
            (advice,) = ranker.advise_jobs([job])
            career = advice.job.career
            career_advice = (
                next(ranker.advise_jobs([ranker.resolve_title(career.name)])) if career else None
            )
            planned_advice = select_planned_advice(advice, career_advice)
            plan = planner.plan_job(planned_advice, taken_courses, program_index)
            plans.append(convert_plan(plan, title, advice, taken_courses, planner))
        return plans

    def skills(
        self, text: str, *, kind: Literal["posting", "course", "text"] = "posting"
    ) -> list[FoundSkill]:
        """Return the skills that `text` requests, teaches or mentions, according to `kind`."""
        vocabulary, matcher = self.pipeline.vocabulary, self.pipeline.skills.matcher
        if kind == "posting":
            mentions = find_requested_skills(text, matcher, vocabulary.skills)
        else:
            mentions = matcher.find_mentions(
                split_assumed_text(text).taught if kind == "course" else text
            )
        return [FoundSkill(vocabulary.skills[m.skill].name, m.start, m.end) for m in mentions]

    def prerequisites(self, concept: str, level: Level | str | None = None) -> ConceptAnswer:
        """Return the prerequisites of `concept`, and the courses at `level` that teach them."""
        pipeline = self.pipeline
        level = None if level is None else parse_level(level)
        return look_up_concept(
            concept, level, pipeline.concept_map, pipeline.courses, lambda: pipeline.concept_model
        )

    def prerequisite_probabilities(
        self, pairs: Sequence[Pair], train: Sequence[Pair] = ()
    ) -> list[float]:
        """Return the probability that each pair's `concept` requires its `prerequisite`."""
        predictor = ConceptResolver(self.pipeline.concept_model).predictor
        return predictor.predict_probabilities(pairs, train)

    def guide(self) -> Guide:
        """Return all the data that the site is rendered from."""
        return make_guide(self.pipeline)

    def check(self) -> Problems:
        """Return the problems that a build would report, without ranking or writing files."""
        pipeline = self.pipeline
        _ = pipeline.courses, pipeline.base_vocabulary, pipeline.jobs, pipeline.syllabi
        _ = pipeline.ranker, pipeline.concept_map, pipeline.programs, pipeline.strings
        return pipeline.problems


def parse_ranker_name(name: str) -> RankerName:
    """Return the `RankerName` with the value `name`. Raise UserError if there is none."""
    if name not in RANKERS:
        raise UserError(
            f"There is no ranker {name}.{format_suggestion(name, RANKERS)}"
            f" The rankers are {', '.join(RANKERS)}."
        )
    return RankerName(name)


def _to_list(names: Iterable[str]) -> list[str]:
    """Wrap a single str in a list; convert any other iterable to a list."""
    return [names] if isinstance(names, str) else list(names)
