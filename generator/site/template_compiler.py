"""A Jinja environment whose compiled templates give the same output with fewer Python calls.

A large site evaluates millions of expressions. For each, Jinja's own code calls
`Environment.getattr` once per dot, and creates a `Markup` that is only concatenated.
"""

from collections.abc import Callable, MutableMapping, Sequence
from functools import cache, cached_property, partial
from keyword import iskeyword
from pathlib import Path
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Macro
from markupsafe import Markup, escape

from syllabridge.resources import TEMPLATE_DIRECTORY

# `Markup(text)` for a str, without that constructor's checks of the argument's type.
mark_safe: Callable[[str], Markup] = partial(str.__new__, Markup)


def escape_output(value: object) -> str:
    """Return a str that equals `markupsafe.escape(value)`, but that need not be a `Markup`."""
    if type(value) is Markup:
        return value
    if type(value) is not str:
        return escape(value)
    if "&" in value or "<" in value or ">" in value or "'" in value or '"' in value:
        return escape(value)
    return value


class FilterMacro(Macro):
    """A macro that can also be called as a filter, which has only positional arguments."""

    def __init__(self, environment: Environment, body: Callable[..., str], *options: Any) -> None:
        super().__init__(environment, body, *options)
        self._body = body
        has_implicit_parameters = self.catch_kwargs or self.catch_varargs or self.caller
        self._parameter_count = None if has_implicit_parameters else len(self.arguments)

    def render_fragment(self, arguments: Sequence[object]) -> str:
        """Skip Jinja's argument binding if `arguments` has one value for each parameter."""
        if len(arguments) == self._parameter_count:
            return mark_safe(self._body(*arguments))
        return self(*arguments)


class _CodeGenerator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        """Rebind two of the names that the generated module imports from `jinja2.runtime`."""
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import FilterMacro as Macro, escape_output as escape")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        """In a packaged template of the site, read the field of a record directly.

        A missing field then raises AttributeError, so `is defined` cannot test for one there.
        """
        if not self._is_packaged or iskeyword(node.attr):
            super().visit_Getattr(node, frame)
            return
        self.write(f"(environment.getattr(_owner, {node.attr!r}) if type(_owner := ")
        self.visit(node.node, frame)
        self.write(f") is dict else _owner.{node.attr})")

    @cached_property
    def _is_packaged(self) -> bool:
        path = Path(self.filename or "")
        return path.is_relative_to(TEMPLATE_DIRECTORY) and path.parent.name != "staff"


class FastEnvironment(Environment):
    code_generator_class = _CodeGenerator

    def __init__(self, **options: Any) -> None:
        """A template is loaded once, so that each `include` of it is a single lookup."""
        super().__init__(auto_reload=False, cache_size=-1, **options)
        self.get_template = cache(self.get_template)  # type: ignore[method-assign]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Return a dict instead of a ChainMap, which is slow to copy for every rendering."""
        return {**self.globals, **(d or {})}
