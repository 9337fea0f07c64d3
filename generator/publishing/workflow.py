"""Writes the GitHub Actions workflow that checks, builds and publishes a catalog's site."""

import json
import re
import subprocess
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from syllabridge.diagnostics import UserError

WORKFLOW_PATH = ".github/workflows/syllabridge.yml"
DEPENDABOT_PATH = ".github/dependabot.yml"

_GIT_URL = re.compile(r"(https?|ssh|git|file)://\S+")
_SCP_STYLE_URL = re.compile(r"(?P<host>[\w.-]+@[\w.-]+):/?(?P<path>\S+)")  # git@host:a/b.git
_USERINFO = re.compile(r"(?<=://)[^/]*@")


def write_workflow(repository: Path, catalog: Path, source: str | None) -> list[Path]:
    """Write the workflow and a Dependabot file, overwriting nothing. Return the paths written.

    `source` is the git URL to install Syllabridge from, by default `find_installed_source()`.
    If both are empty, the workflow's install step fails with instructions.
    """
    if not catalog.resolve().is_relative_to(repository.resolve()):
        raise UserError(f"{catalog} is outside the repository {repository}. Move it inside.")
    values = {
        "CATALOG": catalog.resolve().relative_to(repository.resolve()).as_posix(),
        "SOURCE": _parse_source(source) if source else find_installed_source(),
    }
    for value in values.values():
        if "${{" in value:
            raise UserError(f"GitHub would read {value} as an expression. Choose another name.")
    text = re.sub(
        "__(CATALOG|SOURCE)__",
        lambda match: json.dumps(values[match[1]], ensure_ascii=False),
        Path(__file__).with_suffix(".yml").read_text(encoding="utf-8"),
    )
    path = repository / WORKFLOW_PATH
    if path.exists() and path.read_text(encoding="utf-8", errors="replace") != text:
        raise UserError(f"{path} exists, and is left alone. Delete it to have it written anew.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return [path, *_write_dependabot_config(repository / DEPENDABOT_PATH)]


def _write_dependabot_config(path: Path) -> list[Path]:
    """Enable updates of the workflow's actions, unless Dependabot is already configured."""
    if path.exists() or path.with_suffix(".yaml").exists():
        return []
    path.write_bytes(Path(__file__).with_name(path.name).read_bytes())
    return [path]


def find_installed_source() -> str:
    """Return this installation's git URL (PEP 610), or '' if a runner could not fetch it."""
    with suppress(PackageNotFoundError, OSError, KeyError):
        origin = json.loads(distribution("syllabridge").read_text("direct_url.json") or "{}")
        url, commit = origin["url"], origin.get("vcs_info", {}).get("commit_id")
        if "dir_info" in origin:
            checkout = url2pathname(urlsplit(url).path)
            command = ["git", "--git-dir", f"{checkout}/.git", "config", "remote.origin.url"]
            url = subprocess.run(command, capture_output=True, text=True).stdout.strip()
        elif not commit:
            return ""
        url = _normalize_url(url)
        # A runner has no SSH key, and a password must not be committed.
        if url.startswith(("https://", "http://", "ssh://")):
            url = _USERINFO.sub("", url, count=1).replace("ssh://", "https://", 1)
            return f"git+{url}@{commit}" if commit else f"git+{url}"
    return ""


def _parse_source(source: str) -> str:
    url = (
        Path(source).resolve().as_uri() if Path(source).is_dir() else _normalize_url(source.strip())
    )
    if not _GIT_URL.fullmatch(url):
        raise UserError(
            f"{source} is not a git address. Write it like https://github.com/OWNER/syllabridge.git."
        )
    if url.startswith("http") and _USERINFO.search(url):
        raise UserError("That git address holds a login, which would be committed. Leave it out.")
    return f"git+{url}"


def _normalize_url(url: str) -> str:
    match = _SCP_STYLE_URL.fullmatch(url)
    return f"ssh://{match['host']}/{match['path']}" if match else url.removeprefix("git+")
