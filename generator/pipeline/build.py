"""The build, from a catalog's files to a published directory."""

from dataclasses import dataclass
from pathlib import Path

from syllabridge.diagnostics import Problems, UserError
lazy from syllabridge.pipeline import freshness
lazy from syllabridge.pipeline.guide import make_guide
lazy from syllabridge.pipeline.runner import Pipeline
lazy from syllabridge.publishing import manifest
lazy from syllabridge.publishing.changes import Changes, compare_manifests, write_change_report
lazy from syllabridge.publishing.host_limits import check_host_limits
lazy from syllabridge.publishing.output import lock_output_directory
lazy from syllabridge.publishing.ownership import read_file_list, write_file_list
lazy from syllabridge.reports.staff_pages import write_build_report
lazy from syllabridge.site import PreviousSite, write_site
lazy from syllabridge.site.branding import load_branding

STAGE_COUNT = 13  # the length of a build's progress bar


@dataclass(frozen=True, slots=True)
class Built:
    """The result of a build."""

    out: Path
    files: int
    fresh: bool  # False if the site was already up to date
    changes: Changes
    problems: Problems
    build_report: Path
    change_report: Path


class BuildStopped(UserError):
    """Warnings or a large loss prevented publishing. The reports of `built` give the details."""

    def __init__(self, message: str, built: Built) -> None:
        super().__init__(message)
        self.built = built


def run_build(
    pipeline: Pipeline,
    output_directory: Path,
    *,
    base_url: str,
    strict: bool,
    manifest_path: Path | None,
    allow_loss: bool,
) -> Built:
    """Build and publish a site. `manifest_path` overrides the manifest in `output_directory`."""
    catalog = pipeline.catalog
    with lock_output_directory(output_directory) as output:
        old_manifest = manifest.load_previous_manifest(output.path, manifest_path)
        inputs = freshness.hash_inputs(catalog, base_url)
        record = freshness.load_build_record(output.path)
        render_digests = (
            record.render_digests if record and record.inputs.theme == inputs.theme else {}
        )

        if old_manifest and record and record.inputs == inputs and not manifest_path:  # up to date
            site_directory, new_manifest, problems = output.path, old_manifest, record.problems
        else:
            # Files, records, skill mentions, the graph, then rankings, prerequisites and plans.
            guide, problems = make_guide(pipeline), pipeline.problems

            # Pages go to a staging directory until the site is complete.
            site_directory = output.create_staging_directory()
            old_directory = output.path
            if manifest_path and manifest_path.is_dir():
                old_directory = manifest_path
            with pipeline.progress.time_stage("Pages"):
                site = write_site(
                    guide,
                    site_directory,
                    catalog_directory=catalog.directory,
                    problems=problems,
                    base_url=base_url,
                    former_jobs=manifest.get_former_jobs(old_manifest, guide),
                    former_embeds=manifest.get_former_embeds(old_manifest, guide, old_directory),
                    previous=PreviousSite(output.path, render_digests) if old_manifest else None,
                )
            render_digests = site.render_digests
            new_manifest = manifest.create_manifest(guide, site)
            manifest.write_manifest(new_manifest, site_directory)
            write_file_list(site_directory, (*site.files, manifest.MANIFEST_PATH))
            check_host_limits(site_directory, problems)

        # The reports are written whether or not the site is published.
        built = Built(
            out=output.path,
            files=len(read_file_list(site_directory)),
            fresh=site_directory != output.path,
            changes=compare_manifests(old_manifest, new_manifest),
            problems=problems,
            build_report=output.build_report,
            change_report=output.change_report,
        )
        branding = load_branding(catalog.settings, catalog.directory)
        write_build_report(problems, catalog.settings.title, built.build_report, branding)
        write_change_report(built.changes, built.change_report)
        _require_publishable(built, strict=strict, allow_loss=allow_loss)

        if built.fresh:
            with pipeline.progress.time_stage("Publishing"):
                output.publish_site()
                output.remove_stale_files()
                record = freshness.BuildRecord(inputs, problems, render_digests)
                freshness.store_build_record(record, output.path)
    return built


def _require_publishable(built: Built, *, strict: bool, allow_loss: bool) -> None:
    if built.changes.losses and not allow_loss:
        raise BuildStopped(
            f"This build would lose {' and '.join(built.changes.losses)}, so the last site is "
            f"left as it was. Check that each export is whole; {built.change_report} lists what "
            "would go. To go ahead, build again with --allow-loss.",
            built,
        )
    if strict and built.problems.warnings:
        raise BuildStopped(
            f"{built.problems.format_warning_count()}, and --strict allows none, so "
            f"nothing was published. See {built.build_report}.",
            built,
        )
