"""Runs one checkout's commands on a catalog, with an output directory and a cache of their own."""

import filecmp
import os
import re
import shutil
import sys
from dataclasses import dataclass

from commands import time_command


@dataclass(frozen=True)
class BuildTiming:
    seconds: float
    stage_seconds: dict[str, float]
    peak_bytes: int


class Workspace:
    def __init__(self, checkout, catalog, directory):
        self.catalog, self.directory, self.site = catalog, directory, directory / "public"
        # The package's directory is not named for it, so it is imported through a link.
        import_directory = directory.with_name(f"{directory.name}-source")
        import_directory.mkdir()
        (import_directory / "syllabridge").symlink_to(checkout.resolve() / "generator")
        self._environment = os.environ | {
            "XDG_CACHE_HOME": str(directory / "cache"),
            "PYTHONPATH": str(import_directory),
        }
        # An installed package has its bytecode already.
        time_command([sys.executable, "-m", "compileall", "-q", checkout / "generator"])

    def remove_outputs(self):
        shutil.rmtree(self.directory, ignore_errors=True)

    def run_python(self, *arguments, sample_memory=False):
        command = [sys.executable, *arguments]
        return time_command(command, self._environment, sample_memory=sample_memory)

    def run_command(self, name, *arguments, sample_memory=False):
        command = ["-m", "syllabridge", name, "--catalog", self.catalog, *arguments]
        return self.run_python(*command, sample_memory=sample_memory)

    def run_build(self, *, sample_memory=False):
        timing = self.run_command("build", "--out", self.site, sample_memory=sample_memory)
        stages = re.findall(r"^(.+): ([\d.]+) s$", timing.stderr, re.MULTILINE)
        stage_seconds = {name: float(seconds) for name, seconds in stages}
        return BuildTiming(timing.seconds, stage_seconds, timing.peak_bytes)


def compare_sites(first, second):
    names = [
        sorted(path.relative_to(site) for path in site.rglob("*") if path.is_file())
        for site in (first, second)
    ]
    return names[0] == names[1] and not any(filecmp.cmpfiles(first, second, names[0], False)[1:])
