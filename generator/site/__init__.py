"""The website: the only part of the package that knows HTML or URLs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from syllabridge.diagnostics import Problems
from syllabridge.records.advice import compute_title_digest
from syllabridge.records.guide import Guide
lazy from syllabridge.site.context import Site
lazy from syllabridge.site.tasks import run_tasks


@dataclass(frozen=True, slots=True)
class FormerJob:
    """A job that an earlier build published, and whose URL must keep resolving."""

    name: str  # empty once the job is gone, as are its titles
    titles: tuple[str, ...] = ()
    digests: tuple[str, ...] = ()  # of the name and titles of a job that is gone
    has_frame: bool = True
    was_offered: bool = True  # by the embed picker, so it also had plain HTML and oEmbed

    def list_digests(self) -> tuple[str, ...]:
        """Return the digests that identify a successor: the name's, then each title's."""
        return self.digests or tuple(map(compute_title_digest, (self.name, *self.titles)))


@dataclass(frozen=True, slots=True)
class FormerDepartment:
    """A department whose embed an earlier build published."""

    name: str
    course_titles: tuple[str, ...] = ()  # a sample, by which its successor is found


@dataclass(frozen=True, slots=True)
class FormerEmbeds:
    """The embeds that builds have published, other than those of whole jobs."""

    departments: dict[str, FormerDepartment] = field(default_factory=dict)  # by slug
    narrowed: tuple[str, ...] = ()  # "job-slug/department-slug" of each list with its own file


@dataclass(frozen=True, slots=True)
class EmbedRecord:
    """What a build published as embeds, for the manifest and the change report."""

    published: FormerEmbeds  # by this build and all earlier ones
    # By job slug: the slugs of the departments to which its embed can be narrowed.
    lists: dict[str, tuple[str, ...]]
    # By path under embed/: the name of what a moved embed shows; empty if it shows a notice.
    moved: dict[str, str]
    department_aliases: dict[str, str]  # the successor's slug, by a former department's slug


# By path: the digest of each template and its variables that was rendered into the file.
type RenderDigests = dict[str, tuple[bytes, ...]]


@dataclass(frozen=True, slots=True)
class PreviousSite:
    """The site that a build replaces."""

    directory: Path
    # Empty unless its files are unmodified, and the code, templates and settings are the same.
    render_digests: RenderDigests


@dataclass(frozen=True, slots=True)
class SiteOutput:
    """The contents of a written site. Paths and URLs are relative to its root, with "/"."""

    files: tuple[str, ...]  # sorted
    job_urls: Mapping[str, str]  # by job name; a job past the page budget has a URL fragment
    job_slugs: Mapping[str, str]  # by job name
    published_jobs: Mapping[str, FormerJob]  # by slug: each job that has or had its own files
    embeds: EmbedRecord
    render_digests: RenderDigests


def write_site(
    guide: Guide,
    output_directory: Path,
    *,
    catalog_directory: Path,
    problems: Problems,
    base_url: str = "",
    former_jobs: Mapping[str, FormerJob] = {},
    former_embeds: FormerEmbeds | None = None,
    previous: PreviousSite | None = None,
) -> SiteOutput:
    """Write the site for `guide` into `output_directory`, which must contain no file.

    `catalog_directory` may contain a logo, templates and styles. `former_jobs` is keyed by slug.
    A file that is identical in `previous` is hard-linked instead of written, and is not rendered
    if its variables are unchanged.
    """
    site = Site(
        guide,
        output_directory,
        catalog_directory,
        base_url,
        dict(former_jobs),
        previous,
        former_embeds or FormerEmbeds(),
    )
    return run_tasks(site, problems)
