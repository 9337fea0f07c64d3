"""Prerequisite relations between concepts, and the courses that teach each prerequisite."""
