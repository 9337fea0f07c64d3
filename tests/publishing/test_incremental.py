"""A rebuild equals a cold build byte for byte, and repeats only the work that a change affects."""

import shutil
from collections import defaultdict
from pathlib import Path

import pytest

import syllabridge
from syllabridge.pipeline import cache
from syllabridge.publishing import output
from syllabridge.site.context import Site


@pytest.fixture
def work(monkeypatch):
    """Lists what is computed: items and stages by their cache namespace, and page titles."""
    log = defaultdict(list)
    map_items, store_entry, render = (
        cache.ItemCache.__call__,
        cache.store_entry,
        Site.render_template,
    )

    def map_logged(item_cache, compute, *arguments):
        def compute_logged(items):
            log[item_cache.namespace] += items
            return compute(items)

        return map_items(item_cache, compute_logged, *arguments)

    def store_logged(namespace, *arguments):
        log["stages"].append(namespace)
        store_entry(namespace, *arguments)

    def render_logged(site, template, **variables):
        if "page" in variables:
            log["pages"].append(variables["page"].title)
        return render(site, template, **variables)

    monkeypatch.setattr(cache.ItemCache, "__call__", map_logged)
    monkeypatch.setattr(cache, "store_entry", store_logged)
    monkeypatch.setattr(Site, "render_template", render_logged)
    return log


@pytest.fixture
def rebuild_site(make_catalog, tables, output_directory, tmp_path, read_tree, work, monkeypatch):
    """Builds `tables`. The returned function rebuilds, compares, and returns the work it took."""
    tables["careers"] = [{"name": "Welder", "core": "Arc welding; Blueprint reading"}]
    tables["programs"] = [{"program": "Welding Certificate", "course": "WLD 101"}]
    tables["jobs"] += [  # rare titles, which are stored in shards
        {"title": title, "description": f"You bring {skill}."}
        for title, skill in (("Ledger Clerk", "Bookkeeping"), ("Map Drafter", "Cartography"))
    ]
    monkeypatch.setattr(output, "MIN_RECYCLED_FILE_COUNT", 1)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    syllabridge.build(make_catalog(**tables), output_directory)
    cold_directories = (tmp_path / f"cold-{number}" for number in range(10))

    def rebuild_and_compare():
        catalog, before = make_catalog(**tables), read_tree(output_directory)
        cold_directory = next(cold_directories)
        training_data = "cache/syllabridge/concept-model"  # slow, and of the vocabulary alone
        shutil.copytree(tmp_path / training_data, cold_directory / training_data)
        with monkeypatch.context() as patch:
            patch.setenv("XDG_CACHE_HOME", str(cold_directory / "cache"))
            expected = syllabridge.build(
                catalog, cold_directory / "site", previous=output_directory
            )
        work.clear()
        built = syllabridge.build(catalog, output_directory)
        assert read_tree(built.out) == read_tree(expected.out) != before
        assert built.problems == expected.problems
        assert all(any(path.iterdir()) for path in built.out.rglob("*") if path.is_dir())
        return defaultdict(list, work)

    return rebuild_and_compare


def test_course_changes(rebuild_site, tables):
    tables["courses"][0]["description"] += " Projects use Bookkeeping."
    work = rebuild_site()
    assert len(work["syllabi"]) == len(work["phrases-by-course"]) == 1
    assert "postings" not in work["stages"]
    assert "DAT 101 SQL in Practice" in work["pages"]
    assert {"Welder", "Map Drafter", "GEO 101 Geodesy in Practice"}.isdisjoint(work["pages"])

    tables["courses"][2]["code"] = "AAA 100"  # moves other courses' indices, and removes a page
    rebuild_site()
    tables["courses"][5]["prerequisites"] = "GEO 101"
    rebuild_site()


def test_posting_changes(rebuild_site, tables):
    posting = {"title": "Accountant", "employer": "Acme", "description": "You need Auditing."}
    tables["jobs"].append(posting)
    work = rebuild_site()
    assert [job.name for job in work["job-postings"]] == ["Accountant"]
    assert {"what-courses-teach", "career-graph", "concept-prerequisites"}.isdisjoint(
        work["stages"]
    )
    assert "Accountant" in work["pages"]
    assert "WLD 101 Arc welding in Practice" not in work["pages"]


def test_unchanged_file_of_postings_is_not_read_again(rebuild_site, tables, tmp_path):
    tables["settings"] += "jobs: [jobs.csv, spring.csv]\n"
    (tmp_path / "catalog/spring.csv").write_text("title,description\nAccountant,Auditing is key.")
    work = rebuild_site()
    assert [Path(path).name for path, _ in work["posting-files"]] == ["spring.csv"]


def test_override_program_and_career_changes(rebuild_site, tables):
    tables["overrides"] = [{"action": "pin course", "job": "Ledger Clerk", "course": "DAT 101"}]
    work = rebuild_site()
    assert {"postings", "courses-and-rules", "career-graph"}.isdisjoint(work["stages"])
    assert "Ledger Clerk" in work["pages"]
    assert {"Map Drafter", "Welder"}.isdisjoint(work["pages"])

    tables["overrides"].append({"action": "hide course", "course": "GEO 101"})
    rebuild_site()
    tables["programs"].append({"program": "Welding Certificate", "course": "WLD 201"})
    assert "Pastry Chef" not in rebuild_site()["pages"]
    tables["careers"][0]["core"] += "; Geodesy"
    assert not rebuild_site()["job-postings"]


def test_job_that_only_moves_is_rendered_only_if_a_template_reads_its_position(
    rebuild_site, tables, tmp_path
):
    def add_job(title):
        tables["jobs"].append({"title": title, "description": "You bring Cartography and Geodesy."})

    add_job("Aerial Drafter")
    assert "Ledger Clerk" not in rebuild_site()["pages"]

    (template := tmp_path / "catalog/templates/job.html").parent.mkdir()
    template.write_text("{{ job.position }}")
    rebuild_site()
    add_job("Atlas Drafter")
    assert "Ledger Clerk" in rebuild_site()["pages"]


def test_template_changes(rebuild_site, tables, tmp_path):
    (footer := tmp_path / "catalog/templates/partials/footer.html").parent.mkdir(parents=True)
    footer.write_text("From {{ sources.postings }} postings")
    work = rebuild_site()
    assert "postings" not in work["stages"]

    del tables["jobs"][0]
    assert "WLD 101 Arc welding in Practice" in rebuild_site()["pages"]
