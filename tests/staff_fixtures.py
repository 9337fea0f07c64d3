"""Fixtures that the tests of reports and of evaluation share."""

import pytest

from syllabridge.cli import main


@pytest.fixture
def run_command(capsys, tmp_path, monkeypatch):
    """Run the command in this process, in an empty directory, and return its stdout and stderr."""
    monkeypatch.chdir(tmp_path)

    def run_main(*arguments):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as error:
            if error.code:
                raise
        return capsys.readouterr()

    return run_main


@pytest.fixture
def assert_accessible():
    """Assert no axe violation in either color scheme, and no horizontal overflow at 320 px."""
    from axe_playwright_python.sync_playwright import Axe

    def check_page(page):
        for width, scheme in ((320, "dark"), (1200, "light")):
            page.set_viewport_size({"width": width, "height": 800})
            page.emulate_media(color_scheme=scheme)
            results = Axe().run(page, options={"resultTypes": ["violations"]})
            assert not results.violations_count, results.generate_report()
            assert page.evaluate("document.documentElement.scrollWidth") <= width

    return check_page
