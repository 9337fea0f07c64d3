"""Overlaps independent stages: a worker process caches some while this process runs others."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import cached_property
from importlib import import_module

from syllabridge.parallel import USE_FORK, can_start_worker, start_worker
from syllabridge.pipeline import keys
from syllabridge.pipeline.cache import load_entry, store_entry
from syllabridge.pipeline.runner import Pipeline
from syllabridge.progress import Progress
lazy from syllabridge.text.embeddings import encode_word

MIN_PREFETCH_BYTES = 500_000  # of course files; below it a worker costs more than it saves

# By attribute of `Pipeline`, except `concept_map`.
_DEPENDENCIES = {
    "courses": keys.COURSES,
    "traits": keys.COURSES,
    "course_phrases": keys.COURSES,
    "course_texts": keys.COURSES | keys.VOCABULARY,
    "posting_rows": keys.POSTING_ROWS,
    "subjects": keys.VOCABULARY,
    "training_data": keys.VOCABULARY,
}


class Prefetcher:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    def run_extraction(self) -> None:
        """Run the stages up to `syllabi`: those that read files and find skills in their text."""
        pipeline = self._pipeline
        # A first build starts on the courses later, since the postings delay every other stage.
        is_first_build = not self._is_cached("subjects")
        with ExitStack() as workers:
            has_worker = not is_first_build and workers.enter_context(
                self.prefetch_stages("courses")
            )
            with (
                self.prefetch_stages("posting_rows")
                if USE_FORK
                else nullcontext(False) as is_reading
            ):
                if (has_worker or is_reading) and USE_FORK:
                    _preload_libraries()
                _ = pipeline.base_vocabulary  # its warnings are reported even if `jobs` is cached
                if is_reading:
                    pipeline.base_skills.matcher.build_automaton()
                if is_first_build:
                    workers.enter_context(self._prefetch_beside_jobs())
            _ = pipeline.jobs
            if has_worker:
                pipeline.base_skills.matcher.build_automaton()
        _ = pipeline.courses
        with self.prefetch_stages("traits", "training_data"):
            _ = pipeline.syllabi

    def prefetch_stages(self, *names: str) -> AbstractContextManager[bool]:
        """While the block runs, cache the `Pipeline` attributes in `names` if the catalog is large.

        The value yielded is whether a worker started.
        """
        return self._run_worker(*names) if self._is_large else nullcontext(False)

    def _prefetch_beside_jobs(self) -> AbstractContextManager[bool]:
        if self._is_large:
            return self._run_worker(
                "subjects", "courses", "traits", "course_phrases", "course_texts"
            )
        return self._run_worker("subjects", "training_data") if USE_FORK else nullcontext(False)

    @contextmanager
    def _run_worker(self, *names: str) -> Iterator[bool]:
        pipeline = self._pipeline
        missing = [name for name in names if not self._is_cached(name)]
        if not missing or not can_start_worker():
            yield False
            return

        def fill_cache() -> None:
            pipeline.progress = Progress()
            for name in missing:
                getattr(pipeline, name)

        with start_worker(fill_cache) as wait_for_worker:
            yield True
            wait_for_worker()
        for name in missing:
            store_entry(f"prefetched-{name}", self._compute_key(name), True)

    @cached_property
    def _is_large(self) -> bool:
        paths = self._pipeline.catalog.list_files("courses")
        return sum(path.stat().st_size for path in paths) >= MIN_PREFETCH_BYTES

    def _is_cached(self, name: str) -> bool:
        return bool(load_entry(f"prefetched-{name}", self._compute_key(name)))

    def _compute_key(self, name: str) -> str:
        pipeline = self._pipeline
        if name == "concept_map":
            return pipeline.concepts_key
        return pipeline.compute_key(_DEPENDENCIES[name])


def _preload_libraries() -> None:
    """Load, instead of idling, what later stages and the workers forked for them will need."""
    for name in ("syllabridge.jobs.job_index", "syllabridge.site.tasks"):
        import_module(name)
    encode_word("")
