"""The package's data directories: inside it in a wheel, and beside it in a checkout."""

from pathlib import Path

_PACKAGE_DIRECTORY = Path(__file__).resolve().parent
_DATA_DIRECTORY = (
    _PACKAGE_DIRECTORY
    if (_PACKAGE_DIRECTORY / "site_templates").is_dir()
    else _PACKAGE_DIRECTORY.parent
)

STARTER_DIRECTORY = _DATA_DIRECTORY / "catalog"
TEMPLATE_DIRECTORY = _DATA_DIRECTORY / "site_templates"
VOCABULARY_DIRECTORY = _PACKAGE_DIRECTORY / "skills" / "fields"
