"""Syllabridge: from a course catalog and job postings to a site for students."""

from syllabridge.diagnostics import UserError
lazy from syllabridge.api.adviser import Adviser
lazy from syllabridge.api.building import BuildStopped, Built, build

__all__ = ["Adviser", "BuildStopped", "Built", "UserError", "build"]
