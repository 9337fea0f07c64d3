"""Which edits under templates/ make a site out of date."""

import syllabridge

EDITOR_FILES = (".404.html.swp", ".#404.html", "#404.html#", "404.html~", ".DS_Store", ".git/index")


def test_hidden_template_causes_a_rebuild_and_an_editor_file_does_not(
    catalog_directory, output_directory
):
    (templates := catalog_directory / "templates").mkdir()
    (templates / "404.html").write_text('{% include ".notice.html" %}')
    (templates / ".notice.html").write_text("Old notice")
    syllabridge.build(catalog_directory, output_directory)

    (templates / ".git").mkdir()
    for name in EDITOR_FILES:
        (templates / name).write_text("Unsaved")
    assert not syllabridge.build(catalog_directory, output_directory).fresh

    (templates / ".notice.html").write_text("New notice")
    assert syllabridge.build(catalog_directory, output_directory).fresh
    assert "New notice" in (output_directory / "404.html").read_text(encoding="utf-8")
