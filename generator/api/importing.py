"""Imports O*NET, BLS and DBpedia data into a catalog."""

import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass, fields
from itertools import zip_longest
from pathlib import Path

from syllabridge.diagnostics import Problems, UserError
from syllabridge.importers import bls, bls_states, onet
from syllabridge.importers.destination import (
    Destination,
    format_records,
    format_rows,
    open_writable_catalog,
)
from syllabridge.importers.download import (
    RequestPolicy,
    format_user_agent,
    is_url,
    open_source,
    resolve_local_file,
)
from syllabridge.records.catalog import INTEREST_TYPES, Occupation, Outlook
lazy from syllabridge.importers.dbpedia import categories
lazy from syllabridge.importers.dbpedia.candidates import find_candidates, write_candidates
lazy from syllabridge.importers.dbpedia.concepts import select_concepts
lazy from syllabridge.importers.dbpedia.endpoint import DEFAULT_URL as DBPEDIA_URL
lazy from syllabridge.importers.dbpedia.queries import ProgressCallback, open_graph
lazy from syllabridge.pipeline.runner import Pipeline
lazy from syllabridge.skills.syllabi import read_syllabi
lazy from syllabridge.skills.vocabulary import assemble_vocabulary
lazy from syllabridge.text.normalization import normalize_name


@dataclass(frozen=True, slots=True)
class TableImport[Record]:
    path: Path
    records: tuple[Record, ...]


@dataclass(frozen=True, slots=True)
class CandidateImport:
    path: Path
    candidate_count: int
    resolved_concept_count: int  # concepts with at least one candidate
    concept_count: int


@dataclass(frozen=True, slots=True)
class CategoryImport:
    path: Path
    title: str
    skill_count: int


class Importer:
    """Writes imported tables to the catalog in `directory`, and collects warnings in `problems`.

    `source` is a path or URL, by default the publisher's. `replace` overwrites an imported file
    even if a user edited it. `timeout` is in seconds. `on_request` is called with a source's URL
    before the first request to it, and `on_progress` after each batch of DBpedia queries.
    """

    def __init__(
        self,
        directory: Path | None,
        source: str | None = None,
        *,
        replace: bool = False,
        timeout: float = 60,
        on_request: Callable[[str], None] | None = None,
        on_progress: ProgressCallback | None = None,
    ) -> None:
        self.catalog = open_writable_catalog(directory)
        self.problems = Problems()
        self._source = source
        self._replace = replace
        self._policy = RequestPolicy(timeout)
        self._on_request = on_request
        self._on_progress = on_progress

    def import_occupations(self) -> TableImport[Occupation]:
        """Import the O*NET database."""
        destination = self._open_destination("occupations.onet.csv")
        source = self._select_source(onet.DEFAULT_URL)
        with open_source(source, ".zip", self._policy) as path:
            records = onet.read_onet(path, source, self.problems)
        destination.write_text(format_rows(list(map(_convert_occupation, records))))
        return TableImport(destination.path, records)

    def import_wages(self, contact: str | None = None) -> TableImport[Outlook]:
        """Import the BLS Employment Projections. `contact` is an email address to send to BLS."""
        destination = self._open_destination("wages.bls.csv")
        source = self._select_source(bls.DEFAULT_URL)
        with self._open_bls_source(source, ".xlsx", contact) as path:
            records = bls.read_bls(path, source, self.problems)
        columns = [field.name for field in fields(Outlook) if field.name != "local"]
        destination.write_text(format_records(records, columns))
        return TableImport(destination.path, records)

    def import_state_wages(
        self, state: str, contact: str | None = None
    ) -> TableImport[bls_states.StateWages]:
        """Import the BLS wages of `state`, which replace those of a state imported earlier."""
        destination = self._open_destination("wages.bls.state.csv")
        source = self._select_source(bls_states.DEFAULT_URL)
        with self._open_bls_source(source, ".zip", contact) as path:
            records = bls_states.read_state_wages(path, source, state, self.problems)
        destination.write_text(
            format_records(records, [field.name for field in fields(records[0])])
        )
        return TableImport(destination.path, records)

    def import_candidates(self, names: Sequence[str] = ()) -> CandidateImport:
        """Import DBpedia's concepts related to `names`, by default to those the courses teach."""
        destination = self._open_destination("candidates.dbpedia.csv")
        source = self._select_source(DBPEDIA_URL)
        with open_graph(source, destination.path, self._policy, self._on_progress) as graph:
            pipeline = Pipeline(self.catalog)
            vocabulary, matcher = pipeline.base_vocabulary, pipeline.base_skills.matcher
            courses = pipeline.courses if self.catalog.list_files("courses") or not names else ()
            syllabi = (
                read_syllabi(courses, matcher, vocabulary, pipeline.subjects) if courses else ()
            )
            concepts = select_concepts(names, vocabulary, syllabi)
            if not concepts:
                raise UserError("The courses teach no known concept. Give the names to look up.")
            candidates = find_candidates(
                graph, concepts, vocabulary, self.problems, include_siblings=bool(names)
            )
            if not candidates:
                raise UserError("DBpedia has nothing related to these names. Nothing was changed.")
            write_candidates(destination, candidates)
        resolved_names = {normalize_name(candidate.concept) for candidate in candidates}
        return CandidateImport(
            destination.path, len(candidates), len(resolved_names), len(concepts)
        )

    def import_category(self, category: str, depth: int) -> CategoryImport:
        """Import the terms within `depth` edges of a Wikipedia `category` as skills.

        Each category has its own file, so that a college can import several.
        """
        title = categories.parse_category_title(category)
        slug = re.sub(r"[^\w+]+", "-", title.lower()).strip("-")[:60]
        destination = self._open_destination(f"skills.dbpedia.{slug}.yaml")
        source = self._select_source(DBPEDIA_URL)
        college_skills = [
            skill
            for skill in self.catalog.read_skills(Problems())
            if not str(skill.source_location).startswith("skills.dbpedia.")
        ]
        built_in = self.catalog.settings.vocabulary == "add"
        vocabulary = assemble_vocabulary(college_skills, (), Problems(), built_in=built_in)

        def write_skills(tree: categories.Tree) -> CategoryImport:
            rows = categories.build_skill_rows(tree, vocabulary)
            destination.write_text(categories.format_skills(rows))
            return CategoryImport(destination.path, title, len(rows))

        if not is_url(source) and source.lower().endswith(".json"):
            return write_skills(categories.read_saved_results(resolve_local_file(source), title))
        with open_graph(source, destination.path, self._policy, self._on_progress) as graph:
            return write_skills(categories.walk_categories(graph, title, depth))

    def _open_destination(self, file_name: str) -> Destination:
        """Check the destination first, so that a conflict is reported before any download."""
        destination = Destination(self.catalog.directory / file_name, self._replace)
        destination.check_writable()
        return destination

    def _open_bls_source(
        self, source: str, default_suffix: str, contact: str | None
    ) -> AbstractContextManager[Path]:
        hint = "" if contact else "Or add --contact EMAIL: BLS refuses programs that give none."
        user_agent = format_user_agent(contact)
        return open_source(source, default_suffix, self._policy, user_agent=user_agent, hint=hint)

    def _select_source(self, default_url: str) -> str:
        source = default_url if self._source is None else self._source
        if is_url(source) and self._on_request:
            self._on_request(source)
        return source


def _convert_occupation(occupation: Occupation) -> dict[str, object]:
    """Return a row of the `occupations` table, which has one column for each interest type."""
    row = asdict(occupation)
    del row["interests"]
    return row | dict(zip_longest(INTEREST_TYPES, occupation.interests))
