"""The page "My plan", and the data from which a browser schedules one student's courses."""

from syllabridge.planning.constraints import Constraints
from syllabridge.site.context import Page, Site
from syllabridge.site.student import course_rows, goal_rows
from syllabridge.site.student.tables import write_data_file, write_index, write_table

# The least rows in a shard, and the most shards. A plan reads a few rows from each of many
# departments, so small shards save bytes, but hosts limit the number of files in a site.
COURSE_SHARDING = (12, 320)
JOB_SHARDING = (12, 160)
PROGRAM_SHARDING = (4, 60)


def write_student_files(site: Site) -> None:
    """Write my-plan/: the page, its tables, and the index that names their shards."""
    guide = site.guide
    constraints = Constraints(guide.courses, guide.traits, guide.settings.plan)
    courses = course_rows.build_course_rows(site, constraints)
    jobs = goal_rows.build_job_rows(site, constraints)
    programs = goal_rows.build_program_rows(site, constraints)
    index = {
        "catalog": course_rows.describe_catalog(constraints),
        "courses": write_table(site, "courses", courses, *COURSE_SHARDING),
        "jobs": write_table(site, "jobs", jobs, *JOB_SHARDING),
        "programs": write_table(site, "programs", programs, *PROGRAM_SHARDING),
        "courseNames": write_data_file(site, "course-names", course_rows.list_course_names(site)),
        "jobSubjects": write_data_file(site, "job-subjects", goal_rows.list_job_subjects(site)),
    }
    write_index(site, index)
    page = Page("my-plan/", "My plan", section="plan", listed=False)
    programs_by_name = sorted(site.cards.programs, key=lambda card: card.name.casefold())
    site.write_page("my-plan.html", page, programs=programs_by_name)
