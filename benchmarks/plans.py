"""Checks every plan of a catalog, and measures their order and their electives.

python benchmarks/plans.py [SOURCE]
"""

import argparse
import csv
import sys
import time
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from statistics import mean

from inputs import add_source_argument, get_catalog_directory, is_evaluation_data

from syllabridge import Adviser
from syllabridge.diagnostics import Problems
from syllabridge.planning.planner import Planner
from syllabridge.records.advice import JobKind

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from plan_checker import Checker, list_steps  # noqa: E402


def make_planner(guide, programs):
    return Planner(
        guide.courses,
        guide.traits,
        guide.syllabi,
        guide.skills,
        guide.concepts,
        programs,
        guide.settings.plan,
    )


def check_plans(guide):
    """Print the number of plans, the time to make them, and the checker's faults."""
    start = time.process_time()
    planner = make_planner(guide, guide.programs)
    plans = planner.plan_jobs(guide.jobs, Problems())
    program_plans = [planner.plan_program(index) for index in range(len(guide.programs))]
    seconds = time.process_time() - start
    cases = [(plan, None) for plan in program_plans] + [
        (plan, advice)
        for plan, advice in zip(plans, guide.jobs, strict=True)
        if advice.job.kind is not JobKind.TITLE or advice.job.career is None
    ]
    checker = Checker.from_guide(guide)
    faults = [fault for plan, advice in cases for fault in checker.list_faults(plan, advice)]
    nonempty_count = sum(bool(plan.terms) for plan, _ in cases)
    print(f"  {len(cases)} plans, {nonempty_count} with terms, in {seconds:.1f} CPU seconds")
    print(f"  faults: {len(faults)}", *faults[:10], sep="\n    ")
    noted_count = sum(any("place out" not in n for n in plan.notes) for plan in program_plans)
    print(f"  programs that disagree with the catalog: {noted_count} of {len(program_plans)}")


def remove_terms(program):
    groups = tuple(
        replace(group, term=None, items=tuple(replace(item, term=None) for item in group.items))
        for group in program.groups
    )
    return replace(program, groups=groups)


def compare_orders(expected, actual):
    """Count the pairs of courses in different `expected` terms by their order in `actual`."""
    counts = Counter()
    for first, second in combinations(expected, 2):
        if expected[first] != expected[second]:
            is_same = (actual[first] < actual[second]) == (expected[first] < expected[second])
            is_tied = actual[first] == actual[second]
            counts["tied" if is_tied else "same order" if is_same else "reversed"] += 1
    return counts


def measure_order(guide):
    """Plan each program without its map, and compare the required courses' order with the map."""
    planner = make_planner(guide, [remove_terms(program) for program in guide.programs])
    counts, distances = defaultdict(Counter), []
    for index, program in enumerate(guide.programs):
        items = [item for group in program.groups for item in group.items if item.required]
        expected = {
            item.course: item.term for item in items if item.term and item.course is not None
        }
        terms = enumerate(planner.plan_program(index).terms, 1)
        actual = {step.course: number for number, term in terms for step in term.steps}
        numbers = {course: guide.courses[course].key.split()[-1] for course in expected}
        counts["the planner"] += compare_orders(expected, actual)
        counts["by course number"] += compare_orders(expected, numbers)
        distances += [abs(actual[course] - term) for course, term in expected.items()]
    if not distances:
        return
    for method, outcomes in counts.items():
        shares = [
            f"{name} {count / outcomes.total():.1%}" for name, count in outcomes.most_common()
        ]
        print(f"  {outcomes.total()} pairs, {method}: {', '.join(shares)}")
    near_share = mean(distance <= 1 for distance in distances)
    print(f"  mean distance {mean(distances):.2f} terms; within one term {near_share:.1%}")


def measure_electives(guide):
    """Compare the electives of each two careers that one program with a choice leads to."""
    planner, electives = make_planner(guide, guide.programs), defaultdict(list)
    for advice in guide.jobs:
        for match in advice.programs if advice.job.kind is JobKind.CAREER else ():
            plan = planner.plan_job(advice, program=match.program)
            chosen = {step.course for step in list_steps(plan) if step.elective}
            chosen.update(course for slot in plan.slots for course in slot.suggestions)
            electives[match.program].append(chosen)
    pairs = [(a, b) for sets in electives.values() for a, b in combinations(sets, 2) if a or b]
    if pairs:
        share = mean(first != second for first, second in pairs)
        print(f"  {len(pairs)} pairs of careers in one program: {share:.1%} differ in electives")


def measure_curricula(data_directory, college, guide):
    """Compare plans made without programs with the programs in `guide`."""
    with (data_directory / "judgments/programs.csv").open(encoding="utf-8", newline="") as file:
        labels = [row for row in csv.DictReader(file) if row["catalog"] == college]
    programs, expected = {each.name: each for each in guide.programs}, defaultdict(list)
    for row in labels:
        expected[row["job"]].append(programs[row["program"]])
    indices = {course.key: index for index, course in enumerate(guide.courses)}
    precisions, recalls = [], []
    plans = Adviser(data_directory / "catalogs" / college).plan(expected)
    for plan, job_programs in zip(plans, expected.values(), strict=True):
        planned = {indices[each.course.key] for term in plan.terms for each in term.courses}
        listed = {course for each in job_programs for course in (*each.required, *each.options)}
        precisions.append(len(planned & listed) / max(1, len(planned)))
        required_sets = filter(None, map(list_major_courses, job_programs))
        recalls.append(
            max(min(1, len(planned & each) / min(15, len(each))) for each in required_sets)
        )
    print(f"  without programs: precision {mean(precisions):.3f}, recall {mean(recalls):.3f}")


def list_major_courses(program):
    groups = (group for group in program.groups if group.name != "General education")
    return {item.course for group in groups for item in group.items if item.required} - {None}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_source_argument(parser)
    source = parser.parse_args().source
    has_labels = is_evaluation_data(source)
    for name in ("polytechnic-programs", "community-programs") if has_labels else (source.name,):
        print(name)
        guide = Adviser(get_catalog_directory(source, name)).guide()
        check_plans(guide)
        measure_order(guide)
        measure_electives(guide)
        if has_labels:
            measure_curricula(source, name.removesuffix("-programs"), guide)


if __name__ == "__main__":
    main()
