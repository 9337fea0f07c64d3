"""Warns when a site exceeds the limits of a common static host."""

import os
from pathlib import Path

from syllabridge.diagnostics import Problems
from syllabridge.publishing.ownership import read_file_list

MAX_FILE_COUNTS = {"Azure Static Web Apps": 15_000, "Cloudflare Pages' free plan": 20_000}
MAX_FILE_BYTES = 25 * 2**20  # Cloudflare Pages
MAX_SITE_BYTES = 10**9  # GitHub Pages and GitLab Pages

_KIND = "Too large for some hosts"
_REMEDY = "Lower max_files or job_pages in catalog.yaml, or use another host."


def check_host_limits(site_directory: Path, problems: Problems) -> None:
    """Add a warning to `problems` for each limit that the generated files exceed."""
    # Constructing Path objects would double the time of this loop.
    sizes = {
        path: os.stat(f"{site_directory}/{path}").st_size  # noqa: PTH116
        for path in read_file_list(site_directory)
    }
    for host, max_count in MAX_FILE_COUNTS.items():
        if len(sizes) > max_count:
            problems.warn(
                _KIND,
                f"The site has {len(sizes):,} files, and {host} takes {max_count:,}. {_REMEDY}",
            )
    if (total_bytes := sum(sizes.values())) > MAX_SITE_BYTES:
        problems.warn(
            _KIND,
            f"The site is {total_bytes / 10**6:,.0f} MB, and GitHub Pages and GitLab Pages take "
            f"{MAX_SITE_BYTES / 10**6:,.0f} MB. {_REMEDY}",
        )
    for path, size in sizes.items():
        if size > MAX_FILE_BYTES:
            problems.warn(
                _KIND,
                f"{path} is {size / 2**20:,.1f} MiB, and Cloudflare Pages takes "
                f"{MAX_FILE_BYTES // 2**20} MiB a file. Make it smaller, or use another host.",
            )
