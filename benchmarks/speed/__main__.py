"""The product's speed beside a released checkout, Hugo and Pagefind, as ratios from one run.

    python benchmarks/speed DATA --released DIRECTORY [--runs N] [--only ROW,...]
    python benchmarks/speed [CATALOG]

It needs Hugo on PATH and the `bench` extra. Each time is the median of the runs. Given a catalog
instead of the evaluation data, it times that catalog's commands, API calls and pages.
"""

import argparse
import os
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

import catalogs
import interfaces
import walks
from commands import time_hugo_and_pagefind
from workspace import Workspace, compare_sites

CHECKOUT = Path(__file__).resolve().parents[2]
DEFAULT_ROWS = ("cold", "rebuild", "queries", "pages", "memory", "tenfold")
OTHER_ROWS = ("walks", "interfaces")
INTERFACE_CATALOGS = ("community-programs", "programmes")  # besides the starter
QUERIES = {
    "recommend": "Data Analyst",
    "programs": "Accountant",
    "plan": "Mechanical Engineer",
    "prerequisites": "Machine learning",
}
EDITS = {
    "course changed": catalogs.change_one_course,
    "course added": catalogs.add_one_course,
    "override added": catalogs.add_one_override,
    "posting changed": catalogs.change_one_posting,
    "posting added": catalogs.add_one_posting,
}
# The measurement, its baseline and the largest ratio that meets the target.
RATIOS = [
    ("Cold build", "Released cold build", 0.7),
    *((f"Rebuild, one {name}", "Released cold build", 0.25) for name in EDITS),
    ("Rebuild, nothing changed", "Cold build", 0.1),
    ("Pages and search index", "Hugo and Pagefind", 0.5),
    *((f"`{name}`", "Cold build", 0.1) for name in QUERIES),
    ("Ten times the data", "Cold build", 12),
    *((f"Walks for all titles, `{name}`", "One at a time", 0.05) for name in ("paper", "evidence")),
]
MAX_GIGABYTES = {"Peak memory": 1.5, "Peak memory, ten times the data": 6}


class Results:
    """The samples of each measurement, and of each build's stages."""

    def __init__(self):
        self.samples = defaultdict(list)
        self.stages = defaultdict(lambda: defaultdict(list))

    def add_sample(self, name, value):
        print(f"{name}: {value:.2f}", file=sys.stderr)
        self.samples[name].append(value)

    def add_build(self, name, timing):
        self.add_sample(name, timing.seconds)
        for stage, seconds in timing.stage_seconds.items():
            self.stages[name][stage].append(seconds)

    def print_tables(self):
        medians = {name: median(values) for name, values in self.samples.items()}
        print("| Work | Seconds | Against | Seconds | Ratio | At most |")
        for name, baseline, target in RATIOS:
            if name in medians:
                base = medians.get(baseline)
                ratio = f"{base:.1f} | {medians[name] / base:.3f}" if base else " | "
                print(f"| {name} | {medians[name]:.1f} | {baseline} | {ratio} | {target} |")
        for name, target in MAX_GIGABYTES.items():
            if name in medians:
                print(f"\n{name}: {medians[name]:.2f} GB, of at most {target}")
        print("\n| Stage |", " | ".join(self.stages), "|")
        for stage in self.stages.get("Cold build", ()):
            cells = (f"{median(build.get(stage, [0])):.1f}" for build in self.stages.values())
            print(f"| {stage} |", " | ".join(cells), "|")


def run_once(results, rows, run, workspace, released):
    if released and rows & {"cold", "rebuild"}:
        released.remove_outputs()
        results.add_sample("Released cold build", released.run_build().seconds)
    workspace.remove_outputs()
    results.add_build("Cold build", timing := workspace.run_build())
    if "pages" in rows:
        results.add_sample("Pages and search index", timing.stage_seconds["Pages"])
        seconds = time_hugo_and_pagefind(workspace.site, workspace.directory / "hugo")
        results.add_sample("Hugo and Pagefind", seconds)
    if "queries" in rows:
        for name, query in QUERIES.items():
            results.add_sample(f"`{name}`", workspace.run_command(name, query).seconds)
    if "rebuild" in rows:
        results.add_sample("Rebuild, nothing changed", workspace.run_build().seconds)
        for name, edit_catalog in EDITS.items():
            edit_catalog(workspace.catalog, run)
            results.add_build(f"Rebuild, one {name}", workspace.run_build())


def run_benchmark(source, directory, options):
    results, rows = Results(), set(options.only)
    catalog = catalogs.copy_catalog(source, directory / "catalog")
    workspace = Workspace(CHECKOUT, catalog, directory / "current")
    released = options.released and Workspace(options.released, source, directory / "released")
    for run in range(options.runs if rows.intersection(DEFAULT_ROWS) else 0):
        run_once(results, rows, run, workspace, released)
    if rows & {"rebuild", "memory"}:
        cold = Workspace(CHECKOUT, catalog, directory / "cold")
        results.add_sample("Peak memory", cold.run_build(sample_memory=True).peak_bytes / 1e9)
        if not compare_sites(workspace.site, cold.site):
            sys.exit("The rebuilt site differs from a cold build's.")
    if "tenfold" in rows:
        catalog = catalogs.create_tenfold_catalog(source, directory / "tenfold")
        timing = Workspace(CHECKOUT, catalog, directory / "large").run_build(sample_memory=True)
        results.add_build("Ten times the data", timing)
        results.add_sample("Peak memory, ten times the data", timing.peak_bytes / 1e9)
    if "walks" in rows:
        timing = walks.time_walks(source)
        results.add_sample("One at a time", timing.baseline_seconds)
        for name, seconds in timing.ranker_seconds.items():
            results.add_sample(f"Walks for all titles, `{name}`", seconds)
    results.print_tables()
    if "interfaces" in rows:
        paths = [CHECKOUT / "catalog", *map(source.with_name, INTERFACE_CATALOGS)]
        report_interfaces(paths, directory / "interfaces")


def report_interfaces(catalog_paths, directory):
    directory.mkdir()
    workspaces = {
        path.name: Workspace(CHECKOUT, path, directory / path.name) for path in catalog_paths
    }
    interfaces.print_table(
        {name: interfaces.time_interfaces(workspace) for name, workspace in workspaces.items()}
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", type=Path, default=CHECKOUT / "catalog")
    parser.add_argument("--released", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument(
        "--only",
        type=lambda text: text.split(","),
        default=DEFAULT_ROWS,
        help=f"some of {','.join(DEFAULT_ROWS)} (the default), and {','.join(OTHER_ROWS)}",
    )
    options = parser.parse_args()
    if unknown := set(options.only) - {*DEFAULT_ROWS, *OTHER_ROWS}:
        parser.error(f"--only has no row {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as directory:
        os.environ["XDG_CACHE_HOME"] = directory
        source = options.source.resolve()
        if (source / "catalogs").is_dir():
            run_benchmark(source / "catalogs/university", Path(directory), options)
        else:
            report_interfaces([source], Path(directory, "interfaces"))


main()
