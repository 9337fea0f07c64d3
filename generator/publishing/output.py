"""The output directory, which holds a complete site at every moment.

A build works in a hidden sibling directory. The name of each subdirectory there records the
build's state, so that the next build can recover from an interruption at any step:

    writing    an incomplete site, which holds only generated files
    swapping   a complete site: the new one before the swap, and the old one after it
    leaving    the old site, on a system without an atomic swap
    deleting   a site whose unowned files have been moved to the output directory

Removing and creating a directory for each page takes far longer than linking its file. So the empty
directories of a large old site are kept, in the report directory, and the next build writes there.
"""

import ctypes
import errno
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path

from filelock import FileLock, Timeout

from syllabridge.diagnostics import UserError
from syllabridge.parallel import USE_FORK, parallel_map
from syllabridge.publishing.ownership import read_file_list, scan_site

# A directory with only these entries counts as empty before its first build.
_IGNORED_NAMES = {".git", "CNAME", ".nojekyll", ".gitkeep", ".gitignore", ".DS_Store", "Thumbs.db"}
# A web server may also serve the output directory's parent. On Windows, only this exact mode
# makes `mkdir` restrict access.
_REPORT_DIRECTORY_MODE = 0o700
# Not 0o700: on Windows the site would inherit that restriction, and keep it when it is renamed.
_WORK_DIRECTORY_MODE = 0o770
_MACOS_STAFF_GID = 20  # the primary group of every account
MIN_RECYCLED_FILE_COUNT = 2000  # a smaller site is deleted in under a second
_AT_FDCWD = -100
_RENAME_EXCHANGE = 2  # also the value of RENAME_SWAP on macOS


class OutputDirectory:
    """A site's directory, with its sibling report and work directories."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.report_directory = path.with_name(f"{path.name}-reports")
        self.build_report = self.report_directory / "build-report.html"
        self.change_report = self.report_directory / "changes.md"
        self._work_directory = path.with_name(f".{path.name}.syllabridge")
        self._spare_directory = self.report_directory / ".spare"
        self._is_recycled = False

    def create_staging_directory(self) -> Path:
        """Return a directory without files for the next site, with the group and mode of `path`."""
        staging = self._work_directory / "writing"
        self._work_directory.mkdir(mode=_WORK_DIRECTORY_MODE)
        if self.path.exists():
            with suppress(OSError):  # there is no spare directory
                self._spare_directory.rename(staging)
                self._is_recycled = True
        staging.mkdir(exist_ok=True)
        if self.path.exists():
            with suppress(OSError, AttributeError):  # not a member of the group, or Windows
                os.chown(staging, -1, self.path.stat().st_gid)
            shutil.copymode(self.path, staging)
        return staging

    def publish_site(self) -> None:
        """Replace the site at `path` with the staging directory."""
        staging, swapping = self._work_directory / "writing", self._work_directory / "swapping"
        if not self.path.exists():
            staging.rename(self.path)
            return
        scans = [(self.path, staging), *([(staging, swapping)] if self._is_recycled else [])]
        unowned_paths, *stale_paths = parallel_map(
            _list_unowned_paths, None, scans, use_workers=USE_FORK
        )
        for relative_path in chain.from_iterable(stale_paths):
            _remove_path(staging / relative_path)
        for relative_path in unowned_paths:
            source, target = self.path / relative_path, staging / relative_path
            if os.path.lexists(target):
                raise UserError(
                    f"The site needs the path {source}, where there is a file that no "
                    "build wrote. Move or rename it. The last site is left as it was."
                )
            target.parent.mkdir(parents=True, exist_ok=True)
            # With a hard link, a CNAME or .htaccess is never absent. The rest moves after the swap.
            with suppress(OSError, NotImplementedError):
                os.link(source, target, follow_symlinks=False)
        staging.rename(swapping)
        if not swap_directories(swapping, self.path):
            try:
                self.path.rename(self._work_directory / "leaving")
            except OSError as error:
                # `os.path.ismount` can miss a bind mount, such as a container's volume.
                if error.errno in (errno.EBUSY, errno.EXDEV):
                    raise _create_rename_error(self.path) from None
                raise
            swapping.rename(self.path)

    def remove_stale_files(self) -> None:
        """Complete or roll back this build or a killed one, and delete the work directory."""
        for report in (self.build_report, self.change_report):
            # A truncated report has no marker, so it would be treated as a user's file.
            if report.is_file() and not report.stat().st_size:
                report.unlink()
        if not self._work_directory.exists():
            return
        deleting = self._work_directory / "deleting"
        for site in (self._work_directory / "leaving", self._work_directory / "swapping"):
            if site.exists() and not self.path.exists():
                site.rename(self.path)
            elif site.exists():
                owned_files, unowned_paths = scan_site(site, self.path)
                self._restore_unowned_files(site, unowned_paths)
                if deleting.exists():
                    shutil.rmtree(deleting)
                site.rename(deleting)
                self._recycle_site(deleting, owned_files)
        shutil.rmtree(self._work_directory)

    def _recycle_site(self, site_directory: Path, files: Sequence[str]) -> None:
        """Delete the `files` of a large site, and keep its directories as the spare directory."""
        if len(files) >= MIN_RECYCLED_FILE_COUNT:
            for path in files:
                os.unlink(f"{site_directory}/{path}")  # noqa: PTH108
            with suppress(OSError):  # there is one already, or it is on another file system
                site_directory.rename(self._spare_directory)

    def _restore_unowned_files(self, site_directory: Path, unowned_paths: Sequence[str]) -> None:
        """Move `unowned_paths` from `site_directory` to `path`."""
        for relative_path in unowned_paths:
            source, target = site_directory / relative_path, self.path / relative_path
            if not os.path.lexists(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                source.rename(target)
            elif os.path.samestat(source.lstat(), target.lstat()):
                source.unlink()
            else:
                raise UserError(
                    f"{source} was set aside during a build, and there is now another {target}. "
                    "Delete the one that you do not want, and build again."
                )


@contextmanager
def lock_output_directory(path: Path) -> Iterator[OutputDirectory]:
    """Lock `path` for one build, and remove stale files before and after it."""
    _validate_output_path(path)
    output = OutputDirectory(path.resolve())
    _create_report_directory(output.report_directory)
    lock = FileLock(output.report_directory / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise UserError(
            f"Another build is writing {path}. Build again when it has ended."
        ) from None
    try:
        output.remove_stale_files()
        try:
            yield output
        finally:
            output.remove_stale_files()
    finally:
        lock.release()


def swap_directories(first: Path, second: Path) -> bool:
    """Swap two directories atomically, which `os.rename` cannot do.

    Return False, and change neither, where that is unsupported, as on Windows or NFS.
    """
    if sys.platform == "win32":
        return False
    libc, source, target = ctypes.CDLL(None), os.fsencode(first), os.fsencode(second)
    if hasattr(libc, "renameat2"):
        return not libc.renameat2(_AT_FDCWD, source, _AT_FDCWD, target, _RENAME_EXCHANGE)
    return hasattr(libc, "renamex_np") and not libc.renamex_np(source, target, _RENAME_EXCHANGE)


def _create_report_directory(directory: Path) -> None:
    """Create `directory` for its owner only. An existing one may stay shared with a group."""
    with suppress(FileExistsError):
        directory.mkdir(mode=_REPORT_DIRECTORY_MODE, parents=True)
        (directory / ".gitignore").write_bytes(b"*\n")
    if sys.platform == "darwin" and directory.stat().st_gid == _MACOS_STAFF_GID:
        directory.chmod(_REPORT_DIRECTORY_MODE)


def _validate_output_path(path: Path) -> None:
    """Raise `UserError` unless a build may replace `path`."""
    directory = path.resolve()
    if not directory.exists():
        return
    if not directory.is_dir():
        raise UserError(f"{path} is a file. Give --out a directory that is new or empty.")
    if os.path.ismount(directory) or not os.access(directory.parent, os.W_OK):
        raise _create_rename_error(path)
    names = sorted({entry.name for entry in directory.iterdir()} - _IGNORED_NAMES)
    if names and not read_file_list(directory):
        examples = ", ".join(names[:3]) + (f" and {len(names) - 3:,} more" if names[3:] else "")
        raise UserError(
            f"{path} holds files that Syllabridge did not write ({examples}), so it is left alone. "
            "Give --out a directory that is new or empty."
        )
    if Path.cwd().is_relative_to(directory):
        raise UserError(
            f"A build replaces its output directory, so it cannot run from inside {directory}. "
            "Run it from another directory."
        )


def _create_rename_error(path: Path) -> UserError:
    return UserError(
        f"A site is written beside its directory and then renamed, which {path} does not allow: "
        "it is a mount point, or its parent is read-only. "
        f"Give --out a directory inside it, such as {path / 'guide'}, and publish only that one."
    )


def _list_unowned_paths(_: None, directories: tuple[Path, Path]) -> list[str]:
    return scan_site(*directories).unowned


def _remove_path(path: Path) -> None:
    if path.is_dir(follow_symlinks=False):
        shutil.rmtree(path)
    else:
        path.unlink()
