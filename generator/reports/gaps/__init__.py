"""The curriculum gap report."""
