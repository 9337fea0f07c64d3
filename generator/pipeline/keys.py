"""What each stage's result depends on, and the cache keys computed from that."""

from dataclasses import dataclass

from syllabridge.algorithms.hashing import compute_digest, compute_file_digest
from syllabridge.readers import Catalog
from syllabridge.readers.versions import get_current_period
from syllabridge.records.catalog import Action, Override


@dataclass(frozen=True, slots=True)
class Dependencies:
    """The tables, override actions and settings that a stage reads, directly or indirectly."""

    tables: frozenset[str] = frozenset()
    actions: frozenset[Action] = frozenset()
    settings: frozenset[str] = frozenset()

    def __or__(self, other: Dependencies) -> Dependencies:
        return Dependencies(
            self.tables | other.tables, self.actions | other.actions, self.settings | other.settings
        )


def _depend_on(
    *tables: str, actions: tuple[Action, ...] = (), settings: tuple[str, ...] = ()
) -> Dependencies:
    return Dependencies(frozenset(tables), frozenset(actions), frozenset(settings))


_JOB_ACTIONS = (Action.MERGE_JOB, Action.SPLIT_JOB, Action.RENAME_JOB, Action.HIDE_JOB)

VOCABULARY = _depend_on("skills", actions=(Action.BLOCK_SKILL,), settings=("vocabulary",))
COURSES = _depend_on("courses", settings=("levels", "statuses", "catalog_year", "dates"))
PROGRAMS = COURSES | _depend_on("programs")
POSTING_ROWS = _depend_on("jobs", "occupations", settings=("dates",))
JOBS = (
    VOCABULARY
    | POSTING_ROWS
    | _depend_on("careers", actions=_JOB_ACTIONS, settings=("built_in_careers",))
)
WAGES = _depend_on("wages")
MINED_SKILLS = JOBS | COURSES
# These stages see postings only through the mined skills, which the pipeline adds to their keys.
SYLLABI = VOCABULARY | COURSES | _depend_on(actions=(Action.ADD_SKILL, Action.REMOVE_SKILL))
CONCEPTS = SYLLABI | _depend_on(
    "prerequisites",
    "candidates",
    actions=(Action.ACCEPT_PREREQUISITE, Action.REJECT_PREREQUISITE),
    settings=("concepts",),
)


class CacheKeys:
    """Computes cache keys for one catalog, hashing each table's files once."""

    def __init__(self, catalog: Catalog, overrides: tuple[Override, ...]) -> None:
        self._catalog, self._overrides = catalog, overrides
        self._table_digests: dict[str, str] = {}

    def compute_key(self, dependencies: Dependencies) -> str:
        return compute_digest(
            [self._hash_table(table) for table in sorted(dependencies.tables)],
            [override for override in self._overrides if override.action in dependencies.actions],
            self._catalog.settings.model_dump(include=set(dependencies.settings)),
        )

    def _hash_table(self, table: str) -> str:
        if table not in self._table_digests:
            paths = self._catalog.list_files(table)
            names = [self._catalog.get_display_name(path) for path in paths]
            columns = self._catalog.settings.columns if paths else None
            settings = self._catalog.settings
            self._table_digests[table] = compute_digest(
                names,
                columns,
                compute_file_digest(paths),
                getattr(settings, table),  # a listed file is read even if it is named as a backup
                get_current_period(settings) if table == "courses" else None,
            )
        return self._table_digests[table]
