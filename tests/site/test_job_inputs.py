"""A job's input digest changes whenever its view does, so a rebuild never keeps a stale page."""

import dataclasses
import random
from enum import Enum

import pytest
from career_guide import make_career_guide
from msgspec import Struct, structs
from small_guide import make_small_guide

from syllabridge.algorithms.hashing import hash_record
from syllabridge.site.cards import CourseCard, JobCard, ProgramCard, SkillCard
from syllabridge.site.context import Site
from syllabridge.site.job_page import build_job_view

DEMAND_PROPERTIES = ("top_demand", "more_demand", "untaught")


def make_site_context(guide):
    return Site(guide, None, None, "", {})


def list_view_values(site, job):
    view = build_job_view(site, job)
    names = [name for name in view.__struct_fields__ if not name.startswith("_")]
    return [getattr(view, name) for name in (*names, *DEMAND_PROPERTIES)]


def iterate_mutations(value):
    """Yield copies of `value` in which one nested text, flag, float, enum or set differs."""
    if isinstance(value, Enum):
        yield from (member for member in type(value) if member is not value)
    elif isinstance(value, bool):
        yield not value
    elif isinstance(value, str):
        yield f"{value} edited"
    elif isinstance(value, float):
        yield value / 2
    elif isinstance(value, frozenset):
        yield frozenset()
    elif type(value) is tuple:
        for index, item in enumerate(value):
            for mutation in iterate_mutations(item):
                yield (*value[:index], mutation, *value[index + 1 :])
    elif isinstance(value, Struct) or dataclasses.is_dataclass(value):
        module = structs if isinstance(value, Struct) else dataclasses
        for name in (field.name for field in module.fields(value)):
            for mutation in iterate_mutations(getattr(value, name)):
                yield module.replace(value, **{name: mutation})


@pytest.mark.parametrize("make_guide", [make_small_guide, make_career_guide])
def test_any_edit_that_changes_a_view_changes_its_digest(make_guide):
    def hash_jobs(guide):
        site = make_site_context(guide)
        return [
            (hash_record(list_view_values(site, job)), site.job_inputs.hash_job(job))
            for job in range(len(guide.jobs))
        ]

    guide = make_guide()
    before, changed_count, skipped_count = hash_jobs(guide), 0, 0
    for edited in iterate_mutations(guide):
        for (view, inputs), (new_view, new_inputs) in zip(before, hash_jobs(edited), strict=True):
            assert view == new_view or inputs != new_inputs
            changed_count += view != new_view
            skipped_count += inputs == new_inputs
    assert skipped_count > changed_count > 100


def iterate_cards(value):
    if isinstance(value, CourseCard | SkillCard | JobCard | ProgramCard):
        yield value
    elif isinstance(value, Struct):
        yield from iterate_cards(structs.astuple(value))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from iterate_cards(item)


def test_digest_covers_every_card_of_a_starter_view(starter):
    site = make_site_context(starter.guide())
    job_count = len(site.guide.jobs)
    for job in random.Random(0).sample(range(job_count), 3):
        expected = site.job_inputs.hash_job(job)
        for card in set(iterate_cards(list_view_values(site, job))):
            slug = card.slug
            structs.force_setattr(card, "slug", "edited")
            del site.job_inputs
            assert site.job_inputs.hash_job(job) != expected, slug
            structs.force_setattr(card, "slug", slug)
        del site.job_inputs
