"""The digest of a job page's inputs, by which a rebuild skips the page without building its view.

It must cover everything that `build_job_view` reads, except the job's index, which `Site` adds.
tests/site/test_job_inputs.py checks that.
"""

from syllabridge.algorithms.hashing import hash_record
from syllabridge.records.advice import Advice
from syllabridge.records.guide import Guide
from syllabridge.records.plans import Plan
from syllabridge.site.cards import Cards
from syllabridge.site.reverse_index import ReverseIndex
from syllabridge.site.urls import SiteUrls


class JobInputs:
    """Hashes each course, skill and program once, however many jobs refer to it."""

    def __init__(
        self, guide: Guide, urls: SiteUrls, cards: Cards, reverse_index: ReverseIndex
    ) -> None:
        self._guide, self._urls, self._cards = guide, urls, cards
        self._reverse_index = reverse_index
        self._course_digests = [
            hash_record((card, course.description, course.credits))
            for card, course in zip(cards.courses, guide.courses, strict=True)
        ]
        self._skill_digests = list(map(hash_record, cards.skills))
        fit = reverse_index.program_fit
        programs = cards.programs, guide.programs, fit.required, fit.with_options
        self._program_digests = list(map(hash_record, zip(*programs, strict=True)))

    def hash_job(self, job: int) -> bytes:
        advice, plan, urls = self._guide.jobs[job], self._guide.plans[job], self._urls
        career = advice.job.career
        family = self._reverse_index.jobs_by_career[career.name] if career else []
        family = family if family[:1] == [job] else family[:1]
        programs = [plan.program, *(match.program for match in advice.programs)]
        return hash_record(
            (
                (self._cards.jobs[job], advice, plan),
                [(self._cards.jobs[other], self._guide.jobs[other].job.kind) for other in family],
                [self._cards.jobs[other] for other in self._reverse_index.related_jobs[job]],
                [urls.jobs_by_name.get(name) for name in advice.borrowed],
                (urls.fields.get(advice.field), urls.departments.get(advice.department)),
                [self._course_digests[course] for course in _list_courses(advice, plan)],
                [self._skill_digests[skill] for skill in _list_skills(advice, plan)],
                [self._program_digests[program] for program in programs if program is not None],
            )
        )


def _list_courses(advice: Advice, plan: Plan) -> list[int]:
    courses = [recommendation.course for recommendation in advice.recommendations]
    for subject in (*advice.core, *advice.preparation):
        courses += subject.courses
    for steps in (plan.first, *(term.steps for term in plan.terms)):
        for step in steps:
            courses += (step.course, *step.unlocks, *step.together)
    for slot in plan.slots:
        courses += slot.suggestions
    return courses + [gap.course for gap in plan.gaps if gap.course is not None]


def _list_skills(advice: Advice, plan: Plan) -> list[int]:
    skills = [item.skill for item in advice.demand]
    skills += [subject.skill for subject in (*advice.core, *advice.preparation)]
    for recommendation in advice.recommendations:
        for reason in recommendation.reasons:
            skills += (reason.skill, reason.demand.skill)
    for steps in (plan.first, *(term.steps for term in plan.terms)):
        for step in steps:
            skills += (*step.adds, *step.deepens, *step.prepares)
    return skills + [gap.skill for gap in plan.gaps]
