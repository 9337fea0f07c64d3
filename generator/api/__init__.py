"""The Python API. Every command calls it."""
