"""The `syllabridge` command. A subcommand's module is imported only when it is needed."""

import atexit
import gc
import os
import sys
from pkgutil import resolve_name

from cyclopts import App

from syllabridge.diagnostics import UserError

COMMANDS = {
    "init": "init:init_catalog",
    "check": "building:check_catalog",
    "build": "building:build_site",
    "serve": "building:serve_preview",
    "courses": "courses:list_courses",
    "recommend": "queries:recommend_courses",
    "programs": "programs:list_programs",
    "plan": "plan:plan_courses",
    "prerequisites": "prerequisites:list_prerequisites",
    "skills": "queries:find_skills",
    "requirement": "requirement:parse_requirements",
    "import": "imports:import_app",
    "classifiers": "classifiers:compare_models",
    "report": "report:write_report",
    "strings": "strings:print_strings",
    "survey": "survey:create_survey",
    "evaluate": "evaluate:evaluate_ratings",
}
# These load many records and soon exit, so garbage collection would only cost time.
_COMMANDS_WITHOUT_GC = {"build", "courses", "recommend", "programs", "plan", "prerequisites"}


def main(arguments: list[str] | None = None) -> None:
    """Run the command in `arguments`. A `UserError` exits with a message and no traceback."""
    app = App(
        name="syllabridge",
        help="Turn a course catalog and job postings into a site that guides students.",
    )
    if arguments is None:
        arguments = sys.argv[1:]
        if _COMMANDS_WITHOUT_GC.intersection(arguments[:1]):
            gc.disable()
            atexit.register(gc.freeze)
    selected = [name for name in arguments[:1] if name in COMMANDS]
    for index, name in enumerate(selected or COMMANDS):
        app.command(resolve_name(f"syllabridge.cli.{COMMANDS[name]}"), name=name)
        app[name].sort_key = index
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(arguments)
    except UserError as error:
        sys.exit(f"Error: {error}")
    except BrokenPipeError:  # the reader, such as `head`, needs no more output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for the flush at exit
        sys.exit(1)
    except OSError as error:
        sys.exit(f"Error: {error.filename or 'syllabridge'}: {error.strerror or error}.")
