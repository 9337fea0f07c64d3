"""The build, its stages and their cache."""
