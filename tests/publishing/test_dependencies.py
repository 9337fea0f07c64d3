"""pyproject.toml declares what the package uses, and nothing else."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

REPOSITORY_ROOT = Path(__file__).resolve().parents[2]
DATA_DEPENDENCIES = {"mkdocs", "pyspellchecker", "wordllama"}


def list_imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def parse_package_name(requirement):
    return re.match(r"[\w-]+", requirement)[0].lower().replace("_", "-")


def test_declared_dependencies_match_imports():
    project = tomllib.loads((REPOSITORY_ROOT / "pyproject.toml").read_text(encoding="utf-8"))[
        "project"
    ]
    modules = {
        name for path in REPOSITORY_ROOT.glob("generator/**/*.py") for name in list_imports(path)
    }
    modules -= {*sys.stdlib_module_names, "syllabridge"}
    providers = packages_distributions()
    used = {parse_package_name(providers.get(module, [module])[0]) for module in modules}
    assert used | DATA_DEPENDENCIES == set(map(parse_package_name, project["dependencies"]))
