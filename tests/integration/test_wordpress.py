"""An editor embeds a built site in real WordPress, as docs/embedding.md describes."""

import getpass
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from playwright.sync_api import expect

import syllabridge

pytestmark = pytest.mark.slow

WORDPRESS_DIRECTORY = Path("/usr/share/wordpress")
SCRIPT_DIRECTORY = Path(__file__).with_name("wordpress")
CATALOG_DIRECTORY = Path(__file__).parents[1] / "released/small_catalog"
EMBED_BLOCK = """<!-- wp:embed {"url":"URL","type":"rich"} -->
<figure class="wp-block-embed"><div class="wp-block-embed__wrapper">
URL
</div></figure>
<!-- /wp:embed -->"""


@pytest.fixture(scope="module")
def php(require_installed):
    if not WORDPRESS_DIRECTORY.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("WordPress is not installed")
    return require_installed("php")


@pytest.fixture(scope="module")
def database_socket(require_installed, start_server, tmp_path_factory):
    directory = tmp_path_factory.mktemp("mariadb")
    # A socket's path is limited to 107 bytes, which pytest's directories can exceed.
    with TemporaryDirectory() as socket_directory:
        socket_path = f"{socket_directory}/socket"
        command = [
            require_installed("mariadbd"),
            "--no-defaults",
            f"--datadir={directory}",
            f"--socket={socket_path}",
            f"--user={getpass.getuser()}",
            "--skip-networking",
            "--skip-grant-tables",
            "--skip-innodb",
            "--default-storage-engine=MyISAM",
        ]
        start_server(command, directory, socket_path)
        yield socket_path


@pytest.fixture(scope="module")
def site_url(host, tmp_path_factory):
    directory = tmp_path_factory.mktemp("www")
    url = host(directory) + "careers/"
    syllabridge.build(CATALOG_DIRECTORY, directory / "careers", base_url=url)
    return url


@pytest.fixture(scope="module")
def publish_post(php, database_socket, site_url, start_server, find_free_address, tmp_path_factory):
    """A function that publishes `content` as an editor, and returns the post's URL."""
    directory, address = tmp_path_factory.mktemp("wordpress"), find_free_address()
    authority = "{}:{}".format(*address)
    environment = {
        "WORDPRESS_DIRECTORY": str(WORDPRESS_DIRECTORY),
        "WORDPRESS_URL": f"http://{authority}",
        "DATABASE_SOCKET": database_socket,
        "SITE_URL": site_url,
    }

    def run_script(name, content=""):
        return subprocess.check_output(
            [php, SCRIPT_DIRECTORY / name],
            input=content,
            cwd=directory,
            env=os.environ | environment,
            encoding="utf-8",
            timeout=120,
        )

    run_script("install.php")
    command = [php, "-S", authority, "-t", WORDPRESS_DIRECTORY, SCRIPT_DIRECTORY / "router.php"]
    start_server(command, directory, address, **environment)
    return lambda content: run_script("publish.php", content)


@pytest.mark.parametrize(
    ("template", "path", "expected_text"),
    [
        ("URL", "embed/jobs/welder.html", "Arc welding in Practice"),
        ("URL", "jobs/data-analyst/", "SQL in Practice"),
        (EMBED_BLOCK, "embed/jobs/welder/wld.html", "WLD courses"),
        (EMBED_BLOCK, "embed/departments/nur.html", "Registered Nurse"),
    ],
    ids=["job", "job page", "narrowed", "department"],
)
def test_url_becomes_a_sandboxed_iframe_that_fits_its_content(
    publish_post, site_url, page, template, path, expected_text
):
    page.goto(publish_post(template.replace("URL", site_url + path)))
    iframe = page.locator("main iframe")
    expect(iframe).to_be_visible(timeout=20_000)
    assert iframe.get_attribute("sandbox") == "allow-scripts"
    expect(page.locator("main blockquote")).to_be_hidden()  # WordPress's fallback link
    document = iframe.content_frame.locator("html")
    expect(document).to_contain_text(expected_text, use_inner_text=True)
    height = document.evaluate("root => Math.ceil(root.getBoundingClientRect().height)")
    expect(iframe).to_have_attribute("height", str(min(max(height, 200), 1000)))


def test_link_leaves_the_sandbox(publish_post, site_url, page):
    page.goto(publish_post(f"{site_url}embed/jobs/welder.html"))
    page.frame_locator("main iframe").get_by_role("link", name="Arc welding in Practice").click()
    page.wait_for_url(f"{site_url}courses/wld-101/")


def test_pasted_iframe_is_stripped_but_plain_html_is_kept(publish_post, site_url, page):
    fragment = page.request.get(f"{site_url}embed/jobs/welder.fragment.html").text()
    page.goto(publish_post(f'<iframe src="{site_url}embed/jobs/welder.html"></iframe>{fragment}'))
    assert not page.locator("iframe").count()
    link = page.get_by_role("link", name="Arc welding in Practice")
    assert link.get_attribute("href") == f"{site_url}courses/wld-101/"
