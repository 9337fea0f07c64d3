"""`syllabridge prerequisites`: prints the prerequisites of concepts, and their courses."""

from pathlib import Path

from syllabridge import Adviser
from syllabridge.api.prerequisites import parse_level, read_pair_query, suggest_concept
from syllabridge.cli.messages import print_warnings, sanitize_text
from syllabridge.cli.options import CatalogOption, JsonOption, print_json
from syllabridge.diagnostics import Problems, UserError
from syllabridge.records.catalog import Level
from syllabridge.records.skills import Origin
lazy from syllabridge.prerequisites.concept_map import ConceptAnswer

_ORIGIN_LABELS = {
    Origin.COLLEGE: "from the college",
    Origin.VOCABULARY: "from the vocabulary",
    Origin.INFERRED: "inferred",
}


def list_prerequisites(
    *concepts: str,
    catalog: CatalogOption = None,
    level: str | None = None,
    pairs: Path | None = None,
    train: Path | None = None,
    json: JsonOption = False,
) -> None:
    """List what to learn before each concept, and the courses that teach it.

    Parameters
    ----------
    concepts
        Concepts, in the vocabulary or not.
    level
        Only courses of this level: Beginner, Intermediate or Advanced.
    pairs
        Instead, give a probability for each row of this table of concept and prerequisite.
    train
        With --pairs, also learn from this table of concept, prerequisite and label (1 or 0).
    """
    if pairs and (concepts or level):
        raise UserError("--pairs takes neither a concept nor --level. Give one or the other.")
    if train and not pairs:
        raise UserError("--train needs --pairs. To keep labels, add them to the catalog.")
    if pairs:
        _print_probabilities(Adviser(catalog), pairs, train, json)
    elif concepts:
        _print_answers(Adviser(catalog), concepts, level, json)
    else:
        raise UserError('Give a concept, as in: syllabridge prerequisites "Machine learning"')


def _print_answers(
    adviser: Adviser, concepts: tuple[str, ...], level_name: str | None, json: bool
) -> None:
    level = None if level_name is None else parse_level(level_name)
    answers = [adviser.prerequisites(concept, level) for concept in concepts]
    for concept, answer in zip(concepts, answers, strict=True):
        if json:
            print_json(_serialize_answer(concept, answer))
            continue
        print(sanitize_text(answer.name))
        if not answer.known:
            hint = suggest_concept(adviser.pipeline, concept)
            print(sanitize_text(f"  This is not in the vocabulary.{hint}"))
        print("\n".join(sanitize_text(line) for line in _format_answer(answer, level)), end="\n\n")


def _serialize_answer(concept: str, answer: ConceptAnswer) -> dict[str, object]:
    return {
        "concept": concept,
        "name": answer.name,
        "known": answer.known,
        "prerequisites": [{"name": p.name, "origin": p.origin} for p in answer.prerequisites],
        "courses": [
            {
                "codes": item.course.codes,
                "title": item.course.title,
                "level": item.course.level,
                "score": round(item.score, 4),
                "covers": item.covers,
            }
            for item in answer.courses
        ],
    }


def _format_answer(answer: ConceptAnswer, level: Level | None) -> list[str]:
    prerequisites = answer.prerequisites
    lines = ["  Learn first:" if prerequisites else "  No prerequisite is known."]
    lines += [f"    {item.name} ({_ORIGIN_LABELS[item.origin]})" for item in prerequisites]
    if answer.courses:
        courses = f"{level} courses" if level else "Courses"
        lines.append(f"  {courses} that {'prepare for' if prerequisites else 'teach'} it:")
    for item in answer.courses:
        reason = ", ".join(item.covers) or f"required by courses on {answer.name}"
        lines.append(f"    {item.course.label}" + (f": {reason}" if prerequisites else ""))
    covered = {name for item in answer.courses for name in item.covers}
    targets = [item.name for item in prerequisites] or [answer.name]
    if missing := [name for name in targets if name not in covered]:
        course = f"{level.lower()} course" if level else "course"
        lines.append(f"  No {course} is listed for {', '.join(missing)}.")
    return lines


def _print_probabilities(adviser: Adviser, path: Path, train: Path | None, json: bool) -> None:
    problems = Problems()
    query = read_pair_query(adviser.pipeline, path, train, problems)
    print_warnings(problems, "they are skipped too")
    probabilities = adviser.prerequisite_probabilities(query.pairs, query.train)
    for pair, probability in zip(query.pairs, probabilities, strict=True):
        if json:
            names = {"concept": pair.concept, "prerequisite": pair.prerequisite}
            print_json(names | {"probability": round(probability, 6)})
        else:
            print(sanitize_text(f"{probability:.2f}  {pair.concept} requires {pair.prerequisite}"))
