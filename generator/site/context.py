"""The context passed to every page writer: the guide, derived lookups, and file output."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment
from msgspec import Struct, json
from msgspec.structs import replace

from syllabridge.algorithms.hashing import hash_record
from syllabridge.diagnostics import UserError
from syllabridge.records.advice import compute_title_digest
from syllabridge.records.guide import Guide
from syllabridge.site import FormerEmbeds, FormerJob, PreviousSite, RenderDigests
from syllabridge.site.assets import Assets, add_content_hash
from syllabridge.site.cards import Cards, Link
from syllabridge.site.job_inputs import JobInputs
from syllabridge.site.reverse_index import ReverseIndex
from syllabridge.site.templating import find_count_readers, make_environment
from syllabridge.site.urls import SiteUrls, get_relative_root, make_slug
lazy from syllabridge.site.strings.translator import Translator

REMOVED_JOB_TITLE = "Job no longer listed"


class Page(Struct, frozen=True):
    """The metadata that base.html needs for any page."""

    address: str
    """The root-relative URL: "jobs/nurse/", "404.html", or empty for the home page."""
    title: str
    description: str = ""
    """For search engines and link previews."""
    section: str = ""
    """The active menu item: "jobs", "programs", "courses", "skills", "plan" or empty."""
    trail: tuple[Link, ...] = ()
    """The breadcrumb links."""
    listed: bool = True
    """Whether search engines should index it."""
    structured: Mapping[str, object] | None = None
    """Its schema.org data. Empty values are omitted."""


@dataclass(eq=False)
class Site:
    """A site being written. Everything derived from its inputs is computed on first use."""

    guide: Guide
    output_directory: Path
    catalog_directory: Path
    base_url: str  # ends in a slash, or is empty
    former_jobs: Mapping[str, FormerJob]
    previous: PreviousSite | None = None
    former_embeds: FormerEmbeds = field(default_factory=FormerEmbeds)
    written_paths: list[str] = field(default_factory=list)  # of the current task
    sitemap_urls: list[str] = field(default_factory=list)  # of the current task
    render_digests: RenderDigests = field(default_factory=dict)  # of the current task
    _created_directories: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        if not self.base_url:
            return
        if not re.fullmatch(r"https?://[^\s/?#]+(/[^?#]*)?", self.base_url, re.IGNORECASE):
            raise UserError(
                f"The base URL {self.base_url} is not the site's whole address. "
                "Write it like https://example.edu/guide/."
            )
        self.base_url = quote(self.base_url.rstrip("/"), safe="/:%[]@~+,;=") + "/"

    @cached_property
    def urls(self) -> SiteUrls:
        return SiteUrls(
            self.guide, self.former_jobs, self.former_embeds, has_oembed=bool(self.base_url)
        )

    @cached_property
    def cards(self) -> Cards:
        return Cards(self.guide, self.urls)

    @cached_property
    def reverse_index(self) -> ReverseIndex:
        return ReverseIndex(self.guide, self.urls.job_page_count)

    @cached_property
    def job_inputs(self) -> JobInputs:
        return JobInputs(self.guide, self.urls, self.cards, self.reverse_index)

    @cached_property
    def jobs_by_slug(self) -> dict[str, int]:
        """By the slug of each title, former name, moved page and name, in increasing priority."""
        jobs = list(enumerate(advice.job for advice in self.guide.jobs))[::-1]
        return (
            {make_slug(title): index for index, job in jobs for title in job.titles}
            | {make_slug(name): index for index, job in jobs for name in job.former_names}
            | {slug: job for slug, _, job in self.iterate_moved_jobs() if job is not None}
            | {slug: job for job, slug in enumerate(self.urls.job_slugs)}
        )

    @cached_property
    def assets(self) -> Assets:
        return Assets(self.guide.settings, self.catalog_directory)

    @cached_property
    def environment(self) -> Environment:
        # `hash_rendering` must cover each of these that is derived from the catalog's tables.
        template_globals = {
            "settings": self.guide.settings,
            "sources": self.guide.sources,
            "base_url": self.base_url,
            "logo": self.assets.logo_url,
            "has_programs": bool(self.guide.programs),
            "layout": "base.html",
            "asset": self.assets.get_url,
        }
        return make_environment(self.catalog_directory, template_globals, self.translator)

    @cached_property
    def translator(self) -> Translator | None:
        return Translator(self.guide) if self.guide.strings else None

    def render_template(self, template: str, **variables: object) -> str:
        return self.environment.get_template(template).render(variables)

    def hash_rendering(self, template: str, inputs: object) -> bytes:
        """Hash the data that `template` can read, so that equal digests mean equal output.

        `inputs` is its variables, or any record that determines them. The counts in the global
        `sources` change with every posting, so they are hashed only for the method page, unless
        another template reads them.
        """
        sources = self.guide.sources
        reads_counts = template in self._count_readers or self._count_readers - {"method.html"}
        template_globals = sources if reads_counts else sources.onet, bool(self.guide.programs)
        names_digest = self.translator and self.translator.names_digest
        return hash_record((template, inputs, template_globals, names_digest))

    def hash_job(self, job: int) -> tuple[bytes, int | None]:
        """Return what determines a job's view. One job's rise changes many others' `position`."""
        return self.job_inputs.hash_job(job), job if self._reads_position else None

    def get_previous_digests(self, path: str) -> tuple[bytes, ...]:
        return self.previous.render_digests.get(path, ()) if self.previous else ()

    def reuse_file(self, path: str, digests: tuple[bytes, ...]) -> bool:
        """Record `digests` for `path`, and link the previous site's file if it had the same.

        If the result is False, the caller must write the file.
        """
        self.render_digests[path] = digests
        if not (self.previous and digests and self.get_previous_digests(path) == digests):
            return False
        source = f"{self.previous.directory}/{path}"
        try:
            try:  # a recycled staging directory has nearly every subdirectory
                os.link(source, f"{self.output_directory}/{path}")
            except FileNotFoundError:
                os.link(source, self._prepare_target(path))
        except OSError:  # the file system has no hard links
            return False
        self.written_paths.append(path)
        return True

    def write_template(
        self,
        path: str,
        template: str,
        variables: Mapping[str, object],
        encode: Callable[[str], bytes] = str.encode,
    ) -> None:
        if not self.reuse_file(path, (self.hash_rendering(template, variables),)):
            self.write_file(path, encode(self.render_template(template, **variables)))

    def write_page(self, template: str, page: Page, **variables: object) -> None:
        """Render `template`, which extends base.html, and write it at `page.address`."""
        self.write_lazy_page(template, page.address, (page, variables), lambda: (page, variables))
        if page.listed:
            self.sitemap_urls.append(page.address)

    def write_lazy_page(
        self,
        template: str,
        url: str,
        inputs: object,
        build_page: Callable[[], tuple[Page, Mapping[str, object]]],
    ) -> None:
        """Write the page at `url`, and call `build_page` only if `inputs` changed.

        `inputs` must determine the result of `build_page`. The sitemap is left to the caller.
        """
        path = url if url.endswith(".html") else f"{url}index.html"
        if self.reuse_file(path, (self.hash_rendering(template, inputs),)):
            return
        page, variables = build_page()
        if page.structured:
            nonempty = {key: value for key, value in page.structured.items() if value}
            page = replace(page, structured=nonempty)
        variables = {"root": get_relative_root(url), **variables, "page": page}
        self.write_file(path, self.render_template(template, **variables))

    def write_file(self, path: str, content: str | bytes) -> None:
        """Write `content` at the root-relative `path`. Writing a path twice is an error."""
        target = self._prepare_target(path)
        content = content.encode() if isinstance(content, str) else content
        previous = self.previous and self.previous.directory
        if not (previous and _link_unchanged_file(f"{previous}/{path}", content, target)):
            with open(target, "xb") as file:  # noqa: PTH123
                file.write(content)
        self.written_paths.append(path)

    def write_hashed_file(self, path: str, content: str | bytes) -> str:
        """Write `content` at `path` with a content hash inserted, and return the new path."""
        content = content.encode() if isinstance(content, str) else content
        path = add_content_hash(path, content)
        self.write_file(path, content)
        return path

    def find_successor(self, former_job: FormerJob) -> int | None:
        """Return the index of the job with `former_job`'s name, or else with most of its titles."""
        digests = former_job.list_digests()
        if (namesake := self._jobs_by_name.get(digests[0])) is not None:
            return namesake
        title_counts = Counter(
            self._jobs_by_title[digest] for digest in digests if digest in self._jobs_by_title
        )
        return min(title_counts, key=lambda job: (-title_counts[job], job), default=None)

    def iterate_moved_jobs(self) -> Iterator[tuple[str, FormerJob, int | None]]:
        """Yield the slug, record and current index of each former job that now has no page.

        The index is that of the job itself if it is past the page budget, or of its successor.
        """
        jobs_by_slug = {slug: job for job, slug in enumerate(self.urls.job_slugs)}
        for slug, former_job in sorted(self.former_jobs.items()):
            job = jobs_by_slug.get(slug)
            if job is None:
                yield slug, former_job, self.find_successor(former_job)
            elif not self.urls.has_job_page(job):
                yield slug, former_job, job

    def _prepare_target(self, path: str) -> str:
        """Return the full path of the root-relative `path`, and create its directory."""
        # Constructing Path objects would take as long as writing the files.
        target = f"{self.output_directory}/{path}"
        if (parent := target.rpartition("/")[0]) not in self._created_directories:
            try:
                os.mkdir(parent)  # noqa: PTH102
            except FileExistsError:
                pass
            except FileNotFoundError:
                Path(parent).mkdir(parents=True, exist_ok=True)
            self._created_directories.add(parent)
        return target

    @cached_property
    def _reads_position(self) -> bool:
        """Whether a template may read `JobView.position`, which no packaged one does."""
        paths = (self.catalog_directory / "templates").rglob("*", recurse_symlinks=True)
        return any(
            path.is_file() and path.suffix != ".css" and b"position" in path.read_bytes()
            for path in paths
        )

    @cached_property
    def _count_readers(self) -> set[str]:
        return find_count_readers(self.catalog_directory)

    @cached_property
    def _jobs_by_name(self) -> dict[str, int]:
        jobs = reversed(list(enumerate(self.guide.jobs)))  # so the lowest index takes precedence
        return {compute_title_digest(advice.job.name): job for job, advice in jobs}

    @cached_property
    def _jobs_by_title(self) -> dict[str, int]:
        """By the digest of a raw title, a cleaned title or a former name."""
        return {
            digest: index
            for index, job in reversed(list(enumerate(advice.job for advice in self.guide.jobs)))
            for digest in (
                *job.title_digests,
                *map(compute_title_digest, (*job.titles, *job.former_names)),
            )
        }


def _link_unchanged_file(source: str, content: bytes, target: str) -> bool:
    """Hard-link `source` at `target` if it contains `content`, and return whether it was linked.

    A link is cheaper than a new file, and keeps the modification time that HTTP caches validate.
    """
    with suppress(OSError), open(source, "rb", buffering=0) as file:  # noqa: PTH123
        if file.read() == content:
            os.link(source, target)
            return True
    return False


def encode_json(value: object) -> str:
    """Return `value` as JSON without whitespace."""
    return json.encode(value).decode()
