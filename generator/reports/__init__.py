"""Reports for staff, which are written outside the published site."""
