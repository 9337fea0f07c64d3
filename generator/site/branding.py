"""A college's logo and own stylesheets, for the site, its embeds and self-contained staff pages."""

import base64
import mimetypes
import re
from dataclasses import dataclass
from pathlib import Path

from syllabridge.diagnostics import UserError
from syllabridge.resources import TEMPLATE_DIRECTORY
from syllabridge.settings import SiteSettings
from syllabridge.site.colors import build_color_styles

LOGO_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp")
ASSET_SUFFIXES = (*LOGO_SUFFIXES, ".css", ".js", ".gif", ".avif", ".ico", ".woff", ".woff2")

_RELATIVE_REFERENCE = re.compile(r"""(?<=["'(])\./([\w.-]+)(?=["')])""")


@dataclass(frozen=True, slots=True)
class Branding:
    """A college's look, with every file inlined, for a page that loads no other file."""

    color_styles: str
    college_styles: str  # safe inside a <style> element
    logo: str  # a data URL, or empty


def find_logo(settings: SiteSettings, catalog_directory: Path) -> Path | None:
    if not (name := settings.logo):
        return None
    path = catalog_directory / name
    if path.suffix.lower() not in LOGO_SUFFIXES:
        raise UserError(f"catalog.yaml: the logo {name} is not an SVG, PNG, JPEG or WebP file.")
    if not path.is_file():
        raise UserError(f"catalog.yaml: there is no logo {name} in the catalog's directory.")
    return path


def read_stylesheet(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace")


def read_college_styles(catalog_directory: Path) -> str:
    """Concatenate the stylesheets that the catalog adds. Those that replace ours are omitted."""
    return "\n".join(
        read_stylesheet(path)
        for path in sorted((catalog_directory / "templates" / "styles").glob("[!.]*.css"))
        if not (TEMPLATE_DIRECTORY / "styles" / path.name).exists()
    )


def load_branding(settings: SiteSettings, catalog_directory: Path | None = None) -> Branding:
    """Return the look of the catalog in `catalog_directory`; without one, only the colors."""
    color_styles = build_color_styles(settings.colour, settings.accent)
    if catalog_directory is None:
        return Branding(color_styles, "", "")

    def inline_asset(match: re.Match[str]) -> str:
        path = catalog_directory / "templates" / "assets" / match[1]
        is_asset = path.suffix.lower() in ASSET_SUFFIXES and path.is_file()
        return _encode_data_url(path) if is_asset else match[0]

    styles = _RELATIVE_REFERENCE.sub(inline_asset, read_college_styles(catalog_directory))
    logo = find_logo(settings, catalog_directory)
    return Branding(
        color_styles, styles.replace("</", r"<\/"), _encode_data_url(logo) if logo else ""
    )


def _encode_data_url(path: Path) -> str:
    # The built-in table, unlike the module's functions, does not depend on the machine.
    media_type, _ = mimetypes.MimeTypes().guess_file_type(path)
    content = base64.b64encode(path.read_bytes()).decode()
    return f"data:{media_type or 'application/octet-stream'};base64,{content}"
