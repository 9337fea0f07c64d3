"""Converts a catalog's rows to courses and programs."""

from syllabridge.courses.assembly import assemble_courses
from syllabridge.courses.lookup import CourseFinder
from syllabridge.courses.programs import assemble_programs

__all__ = ["CourseFinder", "assemble_courses", "assemble_programs"]
