"""The skill vocabulary, and the extraction of skills from text and from courses."""
