"""Replaces a site atomically, reports what changed, and serves a preview."""
