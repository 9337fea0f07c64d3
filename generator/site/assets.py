"""Stylesheets, scripts and images, with content hashes in their names for browser caching."""

import hashlib
import re
from pathlib import Path, PurePosixPath

from lightningcss import process_stylesheet
from rjsmin import jsmin

from syllabridge.diagnostics import UserError, format_suggestion
from syllabridge.resources import TEMPLATE_DIRECTORY
from syllabridge.settings import SiteSettings
from syllabridge.site.branding import (
    ASSET_SUFFIXES,
    find_logo,
    read_college_styles,
    read_stylesheet,
)
from syllabridge.site.colors import build_color_styles, build_embed_color_styles, force_light_scheme

BASE_STYLESHEETS = ("base.css", "layout.css")
# The scripts of "My plan", which has a size budget. rjsmin cannot parse nested template literals.
MINIFIED_SCRIPT_PREFIXES = ("student-", "my-plan")

_RELATIVE_REFERENCE = re.compile(rb"""(?<=["'(]\./)[\w.-]+(?=["')])""")


def add_content_hash(path: str, content: bytes) -> str:
    """Insert a digest of `content` into `path`, as in "assets/site.1a2b3c4d.css"."""
    original = PurePosixPath(path)
    digest = hashlib.sha256(content).hexdigest()[:8]
    return str(original.with_suffix(f".{digest}{original.suffix}"))


class Assets:
    """The packaged assets, overridden by the catalog's assets of the same name."""

    def __init__(self, settings: SiteSettings, catalog_directory: Path) -> None:
        override_directory = catalog_directory / "templates"
        paths = _list_files("assets", override_directory)
        self._sources = {name: _read_asset(path) for name, path in paths.items()}
        color_styles = build_color_styles(settings.colour, settings.accent).encode()
        self._sources["colours.css"] = build_embed_color_styles(
            settings.colour, settings.accent
        ).encode()
        college_styles = force_light_scheme(read_college_styles(catalog_directory))
        self._sources["embed.css"] += b"\n" + college_styles.encode()
        self._sources["site.css"] = color_styles + _bundle_stylesheets(override_directory)
        self._sources["icon.svg"] = self._sources["icon.svg"].replace(
            b"currentColor", settings.colour.encode()
        )
        self.files: dict[str, bytes] = {}
        """The content to publish, by URL."""
        self._urls: dict[str, str] = {}
        for name in self._sources:
            self.get_url(name)
        self.logo_url = ""
        if logo := find_logo(settings, catalog_directory):
            self.logo_url = self._add_file(f"logo{logo.suffix.lower()}", logo.read_bytes())

    def get_url(self, name: str) -> str:
        """Return the root-relative URL of asset `name`, and rewrite each "./other.js" in it."""
        if name not in self._urls:
            if name not in self._sources:
                raise UserError(
                    f"There is no asset {name}.{format_suggestion(name, self._sources)}"
                )
            self._urls[name] = ""  # marks the asset as in progress, to detect a reference cycle
            content = self._sources[name]
            if name.endswith((".js", ".css")):
                content = _RELATIVE_REFERENCE.sub(self._resolve_reference, content)
            self._urls[name] = self._add_file(name, content)
        if not self._urls[name]:
            raise UserError(f"The asset {name} refers to itself, directly or through others.")
        return self._urls[name]

    def _resolve_reference(self, match: re.Match[bytes]) -> bytes:
        name = match[0].decode()
        if name not in self._sources:
            return match[0]
        return self.get_url(name).removeprefix("assets/").encode()

    def _add_file(self, name: str, content: bytes) -> str:
        url = add_content_hash(f"assets/{name}", content)
        self.files[url] = content
        return url


def _read_asset(path: Path) -> bytes:
    is_minified = path.name.startswith(MINIFIED_SCRIPT_PREFIXES) and path.suffix == ".js"
    content = path.read_bytes()
    return jsmin(content) if is_minified and path.is_relative_to(TEMPLATE_DIRECTORY) else content


def _list_files(subdirectory: str, override_directory: Path) -> dict[str, Path]:
    """Map each file name in `subdirectory` to its packaged path, or to its override's path."""
    return {
        path.name: path
        for directory in (TEMPLATE_DIRECTORY, override_directory)
        for path in sorted((directory / subdirectory).glob("[!.]*"))
        if path.suffix.lower() in ASSET_SUFFIXES
    }


def _bundle_stylesheets(override_directory: Path) -> bytes:
    """Concatenate styles/*.css. A catalog's new files come last, so their rules take precedence.

    Only the packaged files are minified.
    """
    files = _list_files("styles", override_directory)
    paths = [files.pop(name) for name in BASE_STYLESHEETS]
    paths += [path for name, path in files.items() if name.endswith(".css")]
    return b"\n".join(
        process_stylesheet(path.read_text(encoding="utf-8")).encode()
        if path.is_relative_to(TEMPLATE_DIRECTORY)
        else read_stylesheet(path).encode()
        for path in paths
    )
