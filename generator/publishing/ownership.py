"""Which files in a directory Syllabridge wrote. It replaces or deletes no others.

A site lists its files by path, because the list is published and has thousands of entries. A
directory of reports records a digest of each file, because staff open and edit those.
"""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from syllabridge.diagnostics import UserError

FILE_LIST = "syllabridge-files.txt"
_FILE_LIST_HEADER = (
    "# Syllabridge wrote the files below. Its next build replaces them and keeps all others."
)
_DIGEST_FILE = ".syllabridge-{}.json"


def write_file_list(site_directory: Path, paths: Iterable[str]) -> None:
    """Record `paths` and the list itself as the site's files."""
    lines = (_FILE_LIST_HEADER, *sorted({*paths, FILE_LIST}), "")
    (site_directory / FILE_LIST).write_bytes("\n".join(lines).encode())


def read_file_list(site_directory: Path) -> list[str]:
    """Return the relative paths of the site's files; empty if no build wrote the directory."""
    path = site_directory / FILE_LIST
    if not path.is_file():
        return []
    lines = path.read_text(encoding="utf-8", errors="replace").split("\n")
    return lines[1:-1] if lines[0] == _FILE_LIST_HEADER else []


class SiteContents(NamedTuple):
    """The relative paths in a site's directory."""

    owned: list[str]  # the files that a build wrote
    unowned: list[str]  # everything else, as the roots of subtrees; sorted


def scan_site(site_directory: Path, destination: Path) -> SiteContents:
    """List the contents of `site_directory`. Each unowned subtree can move to `destination`."""
    owned_files = set(read_file_list(site_directory))
    owned_directories: set[str] = set()
    for path in owned_files:
        while (path := path.rpartition("/")[0]) and path not in owned_directories:
            owned_directories.add(path)

    contents, prefixes = SiteContents([], []), [""]
    while prefixes:
        prefix = prefixes.pop()
        with os.scandir(f"{site_directory}/{prefix}") as entries:
            for entry in entries:
                path = prefix + entry.name
                if not entry.is_dir(follow_symlinks=False):
                    is_owned = path in owned_files and not entry.is_symlink()
                    (contents.owned if is_owned else contents.unowned).append(path)
                elif path in owned_directories or (destination / path).is_dir():
                    prefixes.append(f"{path}/")
                else:
                    contents.unowned.append(path)
    contents.unowned.sort()
    return contents


def require_unpublished(path: Path, kind: str) -> None:
    """Raise `UserError` if `path`, which is to hold a `kind`, is inside a site's directory."""
    path = path.resolve()
    for directory in (path, *path.parents):
        if (directory / FILE_LIST).is_file() or directory == Path("public").resolve():
            raise UserError(
                f"{directory} is the published site, and the {kind} is no part of it. "
                "Choose a place outside it."
            )


def contains_output(directory: Path, kind: str) -> bool:
    """Return whether an `OwnedDirectory` of this `kind` was written to `directory`."""
    return (directory / _DIGEST_FILE.format(kind)).is_file()


class OwnedDirectory:
    """A directory for one kind of staff output: a report, a survey or an evaluation."""

    def __init__(self, path: Path, kind: str) -> None:
        require_unpublished(path, kind)
        if path.exists() and not path.is_dir():
            raise UserError(f"{path} is a file, and the {kind} needs a directory.")
        ancestors = (path.resolve(), *path.resolve().parents)
        if kind != "survey" and any(contains_output(ancestor, "survey") for ancestor in ancestors):
            raise UserError(
                f"{path} is in a survey's directory, where a participant could load the {kind}. "
                "Choose a place outside it."
            )
        self.path = path
        self._digest_path = path / _DIGEST_FILE.format(kind)

    def check_conflicts(self, files: Mapping[str, str]) -> None:
        """Raise `UserError` if writing `files` would overwrite an unowned or edited file."""
        digests = self._read_digests()
        for name, text in files.items():
            path = self.path / name
            if path.exists() and _hash_file(path) not in (digests.get(name), _hash_text(text)):
                cause = "has been edited" if name in digests else "is somebody else's file"
                raise UserError(
                    f"{path} {cause}, so nothing was written. Move it, or choose another directory."
                )

    def write_files(self, files: Mapping[str, str]) -> None:
        """Write `files`, and delete the previous run's other files unless they were edited."""
        self.check_conflicts(files)
        digests = self._read_digests()
        self.path.mkdir(parents=True, exist_ok=True)
        for path in list(self.path.iterdir()):
            is_stale = path.name in digests and path.name not in files
            if is_stale and _hash_file(path) == digests[path.name]:
                path.unlink()
        for name, text in files.items():
            (self.path / name).write_bytes(text.encode(errors="replace"))
        digests = {name: _hash_text(text) for name, text in files.items()}
        self._digest_path.write_text(json.dumps(digests, indent=1), encoding="utf-8")

    def _read_digests(self) -> dict[str, str]:
        try:
            return dict(json.loads(self._digest_path.read_bytes()))
        except FileNotFoundError, TypeError, ValueError:
            return {}


def _hash_file(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _hash_text(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
