"""Measures the share of real catalogs' requirement texts that parse, and the assembly time.

python benchmarks/requirements.py [SOURCE] [--sample N]
"""

import argparse
import json
import random
import tempfile
import time
from pathlib import Path

from inputs import add_source_argument, is_evaluation_data

from syllabridge.courses import assemble_courses
from syllabridge.diagnostics import Problems
from syllabridge.readers import open_catalog
from syllabridge.records.rules import list_course_rules
from syllabridge.requirements.formatting import format_requirement

CATALOGS = {
    "Illinois": "catalogs/university/courses.csv",
    "Santa Cruz": "catalogs/programmes/courses.csv",
    "MIT": "exports/courses/mit.json",
    "Washington": "exports/courses/washington.json",
}


def iterate_listings(source):
    """Yield the name and the course rows of each catalog of `source`."""
    if not is_evaluation_data(source):
        yield source.name, open_catalog(source).read_courses(Problems())
        return
    for name, path in CATALOGS.items():
        with tempfile.TemporaryDirectory() as directory:
            quoted_path = json.dumps(str((source / path).resolve()))
            Path(directory, "catalog.yaml").write_text(f"courses: {quoted_path}", encoding="utf-8")
            yield name, open_catalog(Path(directory)).read_courses(Problems())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_source_argument(parser)
    parser.add_argument("--sample", type=int, default=0, help="rules to print for each catalog")
    arguments = parser.parse_args()
    for name, listings in iterate_listings(arguments.source):
        start_time = time.process_time()
        courses = assemble_courses(listings, Problems())
        seconds = time.process_time() - start_time
        requirements = [course.requirement for course in courses if course.requirement.text]
        ambiguous_count = sum(requirement.is_unsure for requirement in requirements)
        with_courses = [
            requirement
            for requirement in requirements
            if list_course_rules(requirement.rule) and not requirement.is_unsure
        ]
        parsed_share = len(with_courses) / (len(with_courses) + ambiguous_count)
        print(
            f"{name}: {len(listings)} rows, {len(courses)} courses, {seconds:.1f} s of CPU. "
            f"Read {1 - ambiguous_count / len(requirements):.1%} of {len(requirements)} texts, and "
            f"{parsed_share:.1%} of those that demand a course."
        )
        for requirement in random.Random(0).sample(with_courses, arguments.sample):
            print(requirement.text, *format_requirement(requirement), sep="\n    ")


if __name__ == "__main__":
    main()
