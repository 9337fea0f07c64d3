"""Blind surveys of recommendation systems, and the metrics that score their ratings."""
