"""Measures a command's time or memory, and runs Hugo and Pagefind on a built site."""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass

import psutil

SAMPLE_PAUSE_RATIO = 10  # of the pause to a memory sample's duration, so it barely slows a build
HUGO_LAYOUT = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{{ .Title }}</title></head>
<body><main>{{ .Content }}</main></body></html>
"""
HUGO_CONFIG = """baseURL = "/"
disableKinds = ["home", "section", "taxonomy", "term", "RSS", "robotsTXT", "404"]

# Hugo rejects HTML content files by default.
[security]
allowContent = ["^text/html$"]
"""


@dataclass(frozen=True)
class Timing:
    seconds: float
    stderr: str
    peak_bytes: int  # the proportional set size of the process tree; 0 unless it was sampled


def time_command(command, environment=None, *, sample_memory=False):
    os.sync()  # excludes the previous command's pending writes
    start_time, peak_bytes = time.perf_counter(), 0
    with tempfile.TemporaryFile("w+") as log:
        process = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=log)
        while sample_memory and process.poll() is None:
            sample_start = time.perf_counter()
            with suppress(psutil.Error):
                processes = [process, *process.children(recursive=True)]
                peak_bytes = max(peak_bytes, sum(item.memory_full_info().pss for item in processes))
            time.sleep(min(1, 0.05 + SAMPLE_PAUSE_RATIO * (time.perf_counter() - sample_start)))
        status, seconds = process.wait(), time.perf_counter() - start_time
        log.seek(0)
        stderr = log.read()
    if status:
        sys.exit(f"{command} failed: {stderr[-2000:]}")
    return Timing(seconds, stderr, peak_bytes)


def time_pagefind(site, index_directory):
    shutil.rmtree(index_directory, ignore_errors=True)
    command = [sys.executable, "-m", "pagefind", "--site", site, "--output-path", index_directory]
    return time_command(command).seconds


def time_hugo(site, project):
    """Return the seconds that Hugo takes to wrap the body of each page of `site` in one layout."""
    shutil.rmtree(project, ignore_errors=True)
    for directory in ("content", "layouts"):
        (project / directory).mkdir(parents=True)
    (project / "hugo.toml").write_text(HUGO_CONFIG)
    (project / "layouts/single.html").write_text(HUGO_LAYOUT)
    for index, path in enumerate(sorted(site.rglob("*.html"))):
        page = path.read_text(encoding="utf-8")
        title = re.search("<title>(.*?)</title>", page)
        body = re.search("<main[^>]*>(.*)</main>", page, re.DOTALL)
        if title and body:
            front_matter = {"title": html.unescape(title[1]), "url": f"/{path.relative_to(site)}"}
            text = f"{json.dumps(front_matter)}\n{body[1]}"
            (project / f"content/{index}.html").write_text(text, encoding="utf-8")
    return time_command(["hugo", "--source", project]).seconds


def time_hugo_and_pagefind(site, project):
    return time_hugo(site, project) + time_pagefind(project / "public", project / "index")
