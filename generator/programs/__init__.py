"""Matches degree programs to jobs."""
