"""Parses requirement sentences into rules. The entry point is `parser.parse_requirement`."""
