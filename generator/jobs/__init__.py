"""The labor market: postings and occupations, cleaned, deduplicated and grouped into jobs."""
