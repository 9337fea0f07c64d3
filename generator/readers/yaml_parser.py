"""Parses YAML into plain text values, within the limits on nesting, rows and aliases."""

from dataclasses import dataclass, field
from typing import Any

import yaml

from syllabridge.diagnostics import UserError
from syllabridge.readers import limits
from syllabridge.readers.sheets import Node

_YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_YAML_NULLS = ("", "~", "null")


@dataclass(slots=True)
class _OpenCollection:
    """A list or mapping that is being parsed. A mapping's keys and values alternate in `items`."""

    start: Any
    items: list[Node] = field(default_factory=list)
    size: int = 1  # with aliases expanded
    depth: int = 0


def parse_yaml(text: str, name: str) -> Node:
    """Parse YAML with every scalar as a str, since `NO`, `ON` and `6.100` are subjects and codes.

    The document is built from parser events, so that limits are enforced during parsing.
    """
    stack = [_OpenCollection(None)]
    anchors: dict[str, tuple[Node, int, int]] = {}
    repeat_count = 0
    try:
        for event in yaml.parse(
            text.replace("\xa0", " "), _YAML_LOADER
        ):  # as pasted from a web page
            node: Node
            if isinstance(event, yaml.ScalarEvent):
                node = None if not event.style and event.value in _YAML_NULLS else event.value
                size, depth, anchor = 1 + len(event.value) // 100, 0, event.anchor
            elif isinstance(event, yaml.CollectionStartEvent):
                stack.append(_OpenCollection(event))
                limits.NESTING.check_value(len(stack) - 1, name)
                continue
            elif isinstance(event, yaml.CollectionEndEvent):
                collection = stack.pop()
                node = (
                    collection.items if _is_list(collection) else _build_mapping(collection, name)
                )
                size, depth, anchor = collection.size, collection.depth + 1, collection.start.anchor
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    raise UserError(
                        f"{_format_location(name, event.start_mark)}: *{event.anchor} refers to "
                        "nothing. Put quotes around text that starts with a star."
                    )
                (node, size, depth), anchor = anchors[event.anchor], None
                repeat_count += size
                limits.ALIAS_REPEATS.check_value(repeat_count, name)
                limits.NESTING.check_value(len(stack) - 1 + depth, name)
            else:
                continue
            if anchor:
                anchors[anchor] = node, size, depth
            parent = stack[-1]
            parent.items.append(node)
            limits.ROWS.check_value(len(parent.items) // (1 if _is_list(parent) else 2), name)
            parent.size += size
            parent.depth = max(parent.depth, depth)
    except yaml.MarkedYAMLError as error:
        if "nesting" in str(error.problem):
            raise limits.NESTING.create_error(name) from None
        raise UserError(
            f"{_format_location(name, error.problem_mark)}: this is not valid YAML "
            f"({error.problem}). "
            "Indent with spaces, and put quotes around text that holds a colon."
        ) from None
    except yaml.YAMLError as error:
        raise UserError(f"{name}: this is not valid YAML ({str(error).splitlines()[0]}).") from None
    documents: list[Node] = [document for document in stack[0].items if document is not None]
    return documents if len(documents) > 1 else next(iter(documents), None)


def _is_list(collection: _OpenCollection) -> bool:
    return not isinstance(collection.start, yaml.MappingStartEvent)


def _build_mapping(collection: _OpenCollection, name: str) -> dict[str, Node]:
    mapping: dict[str, Node] = {}
    for key, value in zip(collection.items[::2], collection.items[1::2], strict=True):
        if not isinstance(key, str) or key in mapping:
            reason = f"{key} is given twice" if isinstance(key, str) else "a key is not plain text"
            raise UserError(
                f"{_format_location(name, collection.start.start_mark)}: from here on, {reason}."
            )
        mapping[key] = value
    merged = mapping.pop("<<", None)
    for defaults in merged if isinstance(merged, list) else [merged]:
        if isinstance(defaults, dict):
            mapping = defaults | mapping
    return mapping


def _format_location(name: str, mark: Any) -> str:
    return f"{name}, line {mark.line + 1}" if mark else name
