"""Divides the `max_files` setting among the files that a site can do without.

In order of priority they are: a file for each skill, oEmbed for lists narrowed to a department,
and redirects at job URLs that no manifest records.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from syllabridge.records.advice import Advice
from syllabridge.records.guide import Guide
from syllabridge.site import FormerEmbeds, FormerJob

# Lists, assets and shards are estimated: so many in any site, and so many per job, course or skill.
FIXED_FILE_COUNT, SHARDS_PER_RECORD = 400, 0.073
SKILL_FILE_STEP = 50  # so that a small edit rarely changes which skills have a file


class FileBudget(NamedTuple):
    skill_file_count: int
    spare_file_count: int  # for optional embed files


def has_offered_embed(advice: Advice) -> bool:
    """Return whether the picker offers a listed job, which then has plain HTML and oEmbed."""
    return advice.readiness.is_route and bool(advice.recommendations)


def compute_file_budget(
    guide: Guide,
    listed_jobs: Mapping[str, Advice],
    department_slugs: Collection[str],
    skill_count: int,
    former_jobs: Mapping[str, FormerJob],
    former_embeds: FormerEmbeds,
    *,
    has_oembed: bool,
) -> FileBudget:
    """`listed_jobs` and `former_jobs` are keyed by slug. `skill_count` is of skill pages."""
    offered = {slug for slug, advice in listed_jobs.items() if has_offered_embed(advice)}
    once_offered = [job for slug, job in former_jobs.items() if slug not in offered]
    department_count = len({*department_slugs, *former_embeds.departments})
    record_count = len(guide.jobs) + len(guide.courses) + skill_count
    required_count = sum(
        (
            FIXED_FILE_COUNT + int(SHARDS_PER_RECORD * record_count),
            len(guide.courses) + len(guide.programs) + len(department_slugs),
            len(listed_jobs.keys() | former_jobs.keys()),  # a page or a redirect
            (2 + has_oembed) * (len(offered) + department_count),
            sum(job.has_frame + (1 + has_oembed) * job.was_offered for job in once_offered),
            (1 + has_oembed) * len(former_embeds.narrowed),
        )
    )
    available_count = guide.settings.max_files - required_count
    # If the required files alone far exceed the limit, moving skills to shards gains nothing.
    if available_count >= skill_count or available_count < -FIXED_FILE_COUNT - skill_count:
        return FileBudget(skill_count, max(available_count - skill_count, 0))
    return FileBudget(max(available_count, 0) // SKILL_FILE_STEP * SKILL_FILE_STEP, 0)
