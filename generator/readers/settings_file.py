"""Reads `catalog.yaml`, and reports validation errors with the file's own setting names."""

import re
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError

from syllabridge.diagnostics import UserError, format_suggestion
from syllabridge.readers import limits
from syllabridge.readers.columns import normalize_heading
from syllabridge.readers.schema import TABLES
from syllabridge.readers.sheets import Node
from syllabridge.readers.text_extraction import read_text
from syllabridge.readers.yaml_parser import parse_yaml
from syllabridge.settings import Settings

# YAML would read `color: #7a1f2b` as an empty value and a comment.
_UNQUOTED_COLOR = re.compile(r"(?im)^([ \t]*colou?r:[ \t]+)(#\w+)(?=\s|\Z)")


def find_settings_file(directory: Path) -> Path | None:
    names = ("catalog.yaml", "catalog.yml")
    return next((path for path in sorted(directory.iterdir()) if path.name.lower() in names), None)


def read_settings(directory: Path) -> Settings:
    path = find_settings_file(directory)
    if path is None:
        return Settings()
    limits.FILE_SIZE.check_value(path.stat().st_size / limits.MEGABYTE, path.name)
    text = _UNQUOTED_COLOR.sub(r'\1"\2"', read_text(path, path.name))
    document = parse_yaml(text, path.name) or {}
    if not isinstance(document, dict):
        raise UserError(f"{path.name}: write one setting to a line, as in title: Our College.")
    try:
        settings = Settings.model_validate(_remove_null_values(document))
    except ValidationError as error:
        errors = [_format_validation_error(detail) for detail in error.errors()]
    else:
        errors = _validate_columns(settings)
    if errors:
        raise UserError("\n".join(f"{path.name}: {detail}" for detail in errors[:10]))
    return settings


def _remove_null_values(node: Node) -> Node:
    """Remove settings that have no value, so that they keep their defaults."""
    if not isinstance(node, dict):
        return node
    return {key: _remove_null_values(value) for key, value in node.items() if value is not None}


def list_setting_names(model: type[BaseModel] = Settings, prefix: str = "") -> list[str]:
    """Return the dotted name of every setting and group of settings."""
    names = []
    for name, field in model.model_fields.items():
        names.append(prefix + name)
        for nested_model in _find_nested_models(field.annotation):
            names += list_setting_names(nested_model, f"{prefix}{name}.")
    return names


def _find_nested_models(annotation: Any) -> list[type[BaseModel]]:
    if get_origin(annotation) is None and isinstance(annotation, type):
        return [annotation] if issubclass(annotation, BaseModel) else []
    return [section for part in get_args(annotation) for section in _find_nested_models(part)]


def _format_validation_error(detail: Any) -> str:
    name = ".".join(str(part) for part in detail["loc"] if isinstance(part, str))
    if detail["type"] == "extra_forbidden":
        known_names = list_setting_names()
        leaf_name = normalize_heading(name.rpartition(".")[2])
        same_leaf_names = [
            known_name
            for known_name in known_names
            if normalize_heading(known_name.rpartition(".")[2]) == leaf_name
        ]
        hint = (
            f" Did you mean {same_leaf_names[0]}?"
            if same_leaf_names
            else format_suggestion(name, known_names)
        )
        return f"there is no setting called {name}.{hint}"
    value_clause = f" is “{detail['input'][:60]}”, but" if isinstance(detail["input"], str) else ""
    if detail["type"] in ("model_type", "dict_type"):
        return f"{name}{value_clause} should have indented name: value lines under it."
    if detail["type"] == "tuple_type":
        return f"{name}{value_clause} should be a list, as in [first, second]."
    if detail["msg"].startswith("Input should"):
        return f"{name}{value_clause}{detail['msg'].removeprefix('Input')}."
    prefix = f"{name}: " if name else ""
    return f"{prefix}{detail['msg'].removeprefix('Value error, ').rstrip('.')}."


def _validate_columns(settings: Settings) -> list[str]:
    errors = []
    for name, configured_columns in settings.columns.items():
        if name not in TABLES:
            hint = format_suggestion(name, TABLES) or f" The tables are: {', '.join(TABLES)}."
            errors.append(f"under columns, there is no table called {name}.{hint}")
            continue
        known_names = [column.name for column in TABLES[name].columns]
        for column in (column for column in configured_columns if column not in known_names):
            hint = (
                format_suggestion(column, known_names)
                or f" Its columns are: {', '.join(known_names)}."
            )
            errors.append(
                f"the {name} table has no column called {column}.{hint} "
                "Your own heading goes after the colon."
            )
    return errors
