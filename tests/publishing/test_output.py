"""The output directory, with a fault injected at each file system call."""

import errno
import itertools
import os
import signal
import stat
import sys
from types import SimpleNamespace

import pytest

from syllabridge import UserError
from syllabridge.publishing import output as output_module
from syllabridge.publishing.output import lock_output_directory
from syllabridge.publishing.ownership import FILE_LIST, write_file_list

OLD_SITE = {
    "index.html": b"old",
    "jobs/cook/index.html": b"cook",
    "jobs/smith/index.html": b"smith",
}
NEW_SITE = {"index.html": b"new", "jobs/cook/index.html": b"chef", "data/jobs.json": b"[]"}
UNOWNED_FILES = {
    "CNAME": b"guide.example.edu",
    ".git/refs/heads/main": b"abc",
    "jobs/smith/notes.txt": b"in a removed directory",
    "data/mine.csv": b"in an added directory",
}
AUDIT_EVENTS = {
    "open",
    "os.mkdir",
    "os.rename",
    "os.link",
    "os.remove",
    "os.rmdir",
    "ctypes.dlopen",
}


def write_files(directory, files):
    for path, content in files.items():
        (directory / path).parent.mkdir(parents=True, exist_ok=True)
        (directory / path).write_bytes(content)


def publish_files(output_directory, files):
    with lock_output_directory(output_directory) as output:
        write_files(staging := output.create_staging_directory(), files)
        write_file_list(staging, files)
        output.publish_site()


def run_with_fault(action, step, fault):
    """Run `action` in a child that calls `fault` at event `step`. Return whether it got there."""
    if not (child_pid := os.fork()):
        steps = itertools.count()
        sys.addaudithook(lambda event, _: event in AUDIT_EVENTS and next(steps) == step and fault())
        try:
            action()
        finally:
            os._exit(next(steps) > step)
    return os.waitpid(child_pid, 0)[1] != 0


def kill_process():
    os.kill(os.getpid(), signal.SIGKILL)


def raise_disk_full():
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def read_site(read_tree):
    return lambda output_directory: {
        path: text for path, text in read_tree(output_directory).items() if path != FILE_LIST
    }


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("fault", [kill_process, raise_disk_full])
@pytest.mark.parametrize("is_atomic", [True, False], ids=["swap", "two renames"])
@pytest.mark.parametrize("has_spare", [False, True], ids=["new directories", "spare directories"])
def test_fault_at_any_step_leaves_a_complete_site(
    tmp_path, monkeypatch, read_site, fault, is_atomic, has_spare
):
    if has_spare:
        monkeypatch.setattr(output_module, "MIN_RECYCLED_FILE_COUNT", 1)
    if not is_atomic:
        monkeypatch.setattr(output_module, "swap_directories", lambda *_: False)
    recovered_sites = []
    for step in itertools.count():
        output_directory = tmp_path / str(step) / "public"
        for _ in range(1 + has_spare):
            publish_files(output_directory, OLD_SITE)
        assert (tmp_path / str(step) / "public-reports/.spare").is_dir() == has_spare
        write_files(output_directory, UNOWNED_FILES)
        if not run_with_fault(
            lambda output_directory=output_directory: publish_files(output_directory, NEW_SITE),
            step,
            fault,
        ):
            break
        if is_atomic or output_directory.exists():
            generated = {
                path: text
                for path, text in read_site(output_directory).items()
                if path not in UNOWNED_FILES
            }
            assert generated in (OLD_SITE, NEW_SITE), step
        with lock_output_directory(output_directory):
            recovered_sites.append(read_site(output_directory))
        assert recovered_sites[-1] in (OLD_SITE | UNOWNED_FILES, NEW_SITE | UNOWNED_FILES), step
        assert sorted(path.name for path in output_directory.parent.iterdir()) == [
            "public",
            "public-reports",
        ]
    assert (
        OLD_SITE | UNOWNED_FILES in recovered_sites and NEW_SITE | UNOWNED_FILES in recovered_sites
    )


def test_stale_pages_are_removed_and_unowned_files_are_kept(output_directory, read_site):
    publish_files(output_directory, OLD_SITE)
    write_files(output_directory, UNOWNED_FILES)
    (output_directory / "empty").mkdir()
    (output_directory / "shortcut").symlink_to("nowhere")
    for files in (NEW_SITE, OLD_SITE, NEW_SITE):
        publish_files(output_directory, files)
        assert read_site(output_directory) == files | UNOWNED_FILES
    assert (output_directory / "empty").is_dir() and (output_directory / "shortcut").is_symlink()


def test_deleting_a_large_site_does_not_follow_symlinks(output_directory, tmp_path, read_site):
    publish_files(output_directory, {f"jobs/{index}/index.html": b"old" for index in range(200)})
    write_files(tmp_path / "theirs", unowned_files := {"deep/er/notes.txt": b"mine"})
    (output_directory / "shortcut").symlink_to(tmp_path / "theirs")
    publish_files(output_directory, NEW_SITE)
    assert sorted(path.name for path in (output_directory / "jobs").iterdir()) == ["cook"]
    assert read_site(tmp_path / "theirs") == unowned_files


def test_file_added_during_a_build_is_kept(output_directory, read_site):
    publish_files(output_directory, OLD_SITE)
    with lock_output_directory(output_directory) as output:
        write_file_list(output.create_staging_directory(), [])
        write_files(output_directory, UNOWNED_FILES)
        output.publish_site()
    assert read_site(output_directory) == UNOWNED_FILES


def test_new_page_does_not_overwrite_an_unowned_file(output_directory, read_site):
    publish_files(output_directory, OLD_SITE)
    write_files(output_directory, {"data/jobs.json": b"mine"})
    with pytest.raises(UserError, match=r"jobs\.json.*Move or rename"):
        publish_files(output_directory, NEW_SITE)
    assert read_site(output_directory) == OLD_SITE | {"data/jobs.json": b"mine"}


@pytest.mark.parametrize(
    "unowned_files", [{"thesis.docx": b"x"}, OLD_SITE, {FILE_LIST: b"index.html\n"} | OLD_SITE]
)
def test_directory_with_other_content_is_rejected(output_directory, read_tree, unowned_files):
    write_files(output_directory, unowned_files)
    with pytest.raises(UserError, match="did not write"):
        publish_files(output_directory, NEW_SITE)
    assert read_tree(output_directory) == unowned_files
    assert list(output_directory.parent.iterdir()) == [output_directory]


def test_empty_pages_branch_checkout_is_accepted(output_directory, read_site):
    write_files(output_directory, unowned_files := {"CNAME": b"a", ".git/HEAD": b"b"})
    publish_files(output_directory, NEW_SITE)
    assert read_site(output_directory) == NEW_SITE | unowned_files


def test_file_or_working_directory_is_rejected(output_directory, monkeypatch):
    publish_files(output_directory, OLD_SITE)
    with pytest.raises(UserError, match="is a file"):
        publish_files(output_directory / "index.html", NEW_SITE)
    monkeypatch.chdir(output_directory / "jobs")
    with pytest.raises(UserError, match="from inside"):
        publish_files(output_directory, NEW_SITE)


def test_output_symlink_and_mode_are_preserved(output_directory, tmp_path, read_site):
    publish_files(output_directory, OLD_SITE)
    output_directory.chmod(0o750)
    (link := tmp_path / "link").symlink_to(output_directory)
    publish_files(link, NEW_SITE)
    assert link.is_symlink() and read_site(output_directory) == NEW_SITE
    assert stat.S_IMODE(output_directory.stat().st_mode) == 0o750


def test_concurrent_build_is_rejected(output_directory, catalog_directory, run_cli, read_site):
    with lock_output_directory(output_directory) as output:
        write_files(staging := output.create_staging_directory(), NEW_SITE)
        result = run_cli("build", "--catalog", catalog_directory, "--out", output_directory)
        write_file_list(staging, NEW_SITE)
        output.publish_site()
    assert result.returncode and "Another build" in result.stderr
    assert read_site(output_directory) == NEW_SITE


def test_report_directory_is_private_and_the_site_is_not(output_directory, tmp_path):
    publish_files(output_directory, NEW_SITE)
    assert stat.S_IMODE(output_directory.with_name("public-reports").stat().st_mode) == 0o700
    (tmp_path / "default").mkdir()
    assert output_directory.stat().st_mode == (tmp_path / "default").stat().st_mode


@pytest.mark.parametrize(("is_staff_group", "expected_mode"), [(True, 0o700), (False, 0o770)])
def test_existing_report_directory_is_closed_to_the_macos_staff_group(
    output_directory, monkeypatch, is_staff_group, expected_mode
):
    (reports := output_directory.with_name("public-reports")).mkdir(parents=True)
    reports.chmod(0o770)
    staff_gid = reports.stat().st_gid if is_staff_group else -1
    monkeypatch.setattr(output_module, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(output_module, "_MACOS_STAFF_GID", staff_gid)
    publish_files(output_directory, NEW_SITE)
    assert stat.S_IMODE(reports.stat().st_mode) == expected_mode


def test_mount_point_gets_a_remedy_that_works(output_directory, monkeypatch, read_site):
    (output_directory / "lost+found").mkdir(parents=True)
    monkeypatch.setattr(os.path, "ismount", lambda path: path == output_directory)
    with pytest.raises(UserError, match=r"mount point.*public.guide"):
        publish_files(output_directory, NEW_SITE)
    publish_files(output_directory / "guide", NEW_SITE)
    assert read_site(output_directory / "guide") == NEW_SITE


def test_undetected_bind_mount_gets_the_same_remedy(output_directory, monkeypatch, read_site):
    publish_files(output_directory, OLD_SITE)
    write_files(output_directory, UNOWNED_FILES)
    original_rename = os.rename

    def rename_unless_mounted(source, target):
        if os.fspath(source) == os.fspath(output_directory):
            raise OSError(errno.EBUSY, "Device or resource busy")
        original_rename(source, target)

    monkeypatch.setattr(output_module, "swap_directories", lambda *_: False)
    monkeypatch.setattr(os, "rename", rename_unless_mounted)
    with pytest.raises(UserError, match=r"mount point.*public.guide"):
        publish_files(output_directory, NEW_SITE)
    assert read_site(output_directory) == OLD_SITE | UNOWNED_FILES
    assert not list(output_directory.parent.glob(".*"))
