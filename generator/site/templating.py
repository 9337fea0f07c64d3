"""The Jinja environment, in which a catalog's templates override the packaged ones."""

import functools
import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import repeat
from pathlib import Path

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    nodes,
)
from markupsafe import Markup
from msgspec import json

from syllabridge.diagnostics import Problems, SourceLocation, UserError, format_suggestion
from syllabridge.resources import TEMPLATE_DIRECTORY
from syllabridge.site import formatting
from syllabridge.site.template_compiler import FastEnvironment, FilterMacro, mark_safe
lazy from syllabridge.site.strings.translator import Translator


def make_environment(
    catalog_directory: Path,
    template_globals: Mapping[str, object],
    translator: Translator | None = None,
) -> Environment:
    """Return an environment in which "original/NAME" always loads the packaged NAME."""
    override_directory = catalog_directory / "templates"
    packaged = FileSystemLoader(TEMPLATE_DIRECTORY)
    overrides = FileSystemLoader(override_directory, encoding="utf-8-sig")
    environment = FastEnvironment(
        loader=ChoiceLoader([PrefixLoader({"original": packaged}), overrides, packaged]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(template_globals)
    environment.policies["json.dumps_function"] = lambda value, **_: json.encode(value).decode()
    environment.filters.update(formatting.FILTERS)
    if translator:
        translator.install(environment)
    _register_fragment_filters(environment, override_directory)
    return environment


def _register_fragment_filters(environment: Environment, override_directory: Path) -> None:
    """Register each macro of fragments/*.html as a filter that is memoized by its arguments.

    A course's link appears on hundreds of pages, so this cache is what keeps a build fast.
    `items|each("name", root)` concatenates the fragments for a list.
    """
    macros: dict[str, FilterMacro] = {}

    def make_filter(name: str) -> Callable[..., str]:
        return functools.cache(lambda *arguments: macros[name].render_fragment(arguments))

    def render_items(items: Iterable[object], name: str, *arguments: object) -> Markup:
        render: Callable[..., str] = environment.filters[name]
        return mark_safe("".join(map(render, items, *map(repeat, arguments), strict=False)))

    environment.filters["each"] = render_items
    files = [
        f"fragments/{path.name}" for path in sorted(TEMPLATE_DIRECTORY.glob("fragments/*.html"))
    ]
    # The packaged macros load first, so an override file needs only the macros that it changes.
    templates = [f"original/{name}" for name in files]
    templates += [name for name in files if (override_directory / name).is_file()]
    assert environment.loader
    for template in templates:
        source, _, _ = environment.loader.get_source(environment, template)
        for name in re.findall(r"{%[-+]?\s*macro\s+(\w+)", source):
            environment.filters[name] = make_filter(name)
    for template in templates:
        exports = vars(environment.get_template(template).module)
        macros |= {name: item for name, item in exports.items() if isinstance(item, FilterMacro)}


@contextmanager
def report_template_errors(catalog_directory: Path) -> Iterator[None]:
    """Convert an exception in a catalog's template to a UserError with the file and line."""
    try:
        yield
    except Exception as error:
        override_directory = (catalog_directory / "templates").resolve()
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            path = Path(frame.filename).resolve()
            if path.is_relative_to(override_directory):
                name = path.relative_to(override_directory).as_posix()
                message = f"templates/{name}, line {frame.lineno}: {_describe_error(error)}"
                raise UserError(message) from None
        raise


def _describe_error(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return f"there is no template {error.name}."
    if isinstance(error, RecursionError):
        return 'the template uses itself. To build on the packaged one, name it "original/…".'
    return f"{getattr(error, 'message', None) or error}"


def find_count_readers(catalog_directory: Path) -> set[str]:
    """Return the templates that may read a field of the global `sources` other than `onet`."""
    override_directory = catalog_directory / "templates"
    return {
        path.relative_to(directory).as_posix()
        for directory, pattern in ((TEMPLATE_DIRECTORY, "*.html"), (override_directory, "*"))
        for path in directory.rglob(pattern, recurse_symlinks=True)
        if path.is_file() and _reads_counts(path.read_bytes())
    }


def _reads_counts(source: bytes) -> bool:
    if b"sources" not in source:
        return False
    try:
        tree = Environment().parse(source.decode(errors="replace"))
    except TemplateSyntaxError:  # an asset, or a template that cannot be rendered
        return False
    onet_owners = {id(each.node) for each in tree.find_all(nodes.Getattr) if each.attr == "onet"}
    return any(
        each.name == "sources" and id(each) not in onet_owners for each in tree.find_all(nodes.Name)
    )


def check_template_overrides(catalog_directory: Path, problems: Problems) -> None:
    """Warn about each catalog template that overrides nothing and that no template references."""
    override_directory = catalog_directory / "templates"
    sources = {}
    for path in sorted(override_directory.rglob("[!.]*.html")):
        name = path.relative_to(override_directory).as_posix()
        try:
            sources[name] = path.read_text(encoding="utf-8")
        except UnicodeDecodeError:
            raise UserError(f"templates/{name} is not UTF-8 text. Save it as UTF-8.") from None
    packaged_names = [
        path.relative_to(TEMPLATE_DIRECTORY).as_posix()
        for path in TEMPLATE_DIRECTORY.rglob("*.html")
    ]
    for name in sources:
        if name not in packaged_names and not any(name in source for source in sources.values()):
            problems.warn(
                "Unused templates",
                f"No page uses this template.{format_suggestion(name, packaged_names)}",
                SourceLocation(f"templates/{name}"),
            )
