"""Embeds in a page on another origin, in a real browser."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

SANDBOX = 'sandbox="allow-scripts"'

# What WordPress does for an oEmbed provider that it doesn't know.
WORDPRESS = """<script>addEventListener("message", ({ data, source }) => {
  const frame = document.querySelector(`iframe[data-secret="${data.secret}"]`);
  if (frame?.contentWindow !== source) return;
  document.querySelector("blockquote").hidden = true;
  frame.removeAttribute("style");
  if (data.message === "height") frame.height = Math.min(Math.max(data.value, 200), 1000);
  if (data.message === "link" && document.activeElement === frame) location = data.value;
})</script>"""

CANVAS = """<script>addEventListener("message", ({ data }) => {
  if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
})</script>"""


def make_iframe_html(embed_site, path, attributes=""):
    size = 'width="45%" height="150" frameborder="0"'
    return f'<iframe src="{embed_site.url}embed/{path}" {size} {attributes}></iframe>'


def make_resize_script_html(embed_site):
    return f'<script src="{embed_site.url}embed/resize.js" async></script>'


def wait_for_resize(page, number):
    """Wait until iframe `number` has the height of its content, and return that height."""
    frame = page.locator("iframe").nth(number)
    frame.content_frame.locator("footer").wait_for(state="attached")
    height = frame.content_frame.locator("html").evaluate(
        "html => Math.ceil(html.getBoundingClientRect().height)"
    )
    expect(frame).to_have_js_property("clientHeight", height)
    return height


def locate_visible_titles(frame):
    return frame.locator("ol:visible").first.locator("xpath=..").locator("li a")


@pytest.mark.parametrize("attributes", ["", SANDBOX])
def test_two_frames_resize_independently_and_stabilize(
    page, embed_site, serve_host_page, attributes
):
    paths = (f"{embed_site.job}.html", f"departments/{embed_site.department_slug}.html")
    frames = "".join(make_iframe_html(embed_site, path, attributes) for path in paths)
    page.set_viewport_size({"width": 1200, "height": 3000})
    page.goto(serve_host_page(frames + make_resize_script_html(embed_site)))
    closed, other = wait_for_resize(page, 0), wait_for_resize(page, 1)
    summary = page.frame_locator("iframe").first.locator("summary:visible")
    summary.click()
    assert wait_for_resize(page, 0) > closed + 100
    page.evaluate("window.count = 0; addEventListener('message', () => count++)")
    page.wait_for_timeout(300)
    page.evaluate("count = 0")
    page.wait_for_timeout(300)
    assert page.evaluate("count") == 0
    summary.click()
    assert (wait_for_resize(page, 0), wait_for_resize(page, 1)) == (closed, other)


def test_late_loading_script_resizes_the_frame(page, embed_site, serve_host_page):
    page.goto(serve_host_page(make_iframe_html(embed_site, f"{embed_site.job}.html")))
    page.wait_for_timeout(200)
    page.add_script_tag(url=f"{embed_site.url}embed/resize.js")
    assert wait_for_resize(page, 0) > 300


def test_resize_script_ignores_other_frames(page, embed_site, serve_host_page):
    other = "<script>parent.postMessage({message: 'height', value: 900}, '*')</script>"
    script = make_resize_script_html(embed_site).replace(" async", "")
    embed_frame = make_iframe_html(embed_site, f"{embed_site.job}.html")
    page.goto(
        serve_host_page(f'{script}{embed_frame}<iframe height="150" srcdoc="{other}"></iframe>')
    )
    wait_for_resize(page, 0)
    expect(page.locator("iframe").last).to_have_js_property("clientHeight", 150)


def test_embed_stores_nothing_and_requests_no_other_origin(page, embed_site, serve_host_page):
    requested_urls = []
    page.on("request", lambda request: requested_urls.append(request.url))
    host_url = serve_host_page(make_iframe_html(embed_site, f"{embed_site.job}.html"))
    page.goto(host_url)
    page.frame_locator("iframe").locator("summary:visible").click()
    assert all(url.startswith((embed_site.url, host_url)) for url in requested_urls)
    assert page.frames[1].evaluate("localStorage.length + sessionStorage.length") == 0
    assert page.context.cookies() == []


def test_frame_filters_expands_and_links_without_javascript(browser, embed_site, serve_host_page):
    paths = [f"{embed_site.job}.html#{item}" for item in (embed_site.department_slug, "closed")]
    frames = "".join(make_iframe_html(embed_site, path) for path in paths)
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(serve_host_page(f'<p style="height: 2000px"></p>{frames}'))
        assert page.evaluate("scrollY") == 0
        filtered, unfiltered = page.frame_locator("iframe").first, page.frame_locator("iframe").last
        expect(locate_visible_titles(filtered)).to_contain_text(embed_site.department_titles)
        expect(locate_visible_titles(filtered)).to_have_count(len(embed_site.department_titles))
        expect(filtered.get_by_text(embed_site.caution)).to_be_visible()
        unfiltered.locator("summary:visible").press("Enter")
        expect(unfiltered.locator("ol a:visible")).to_contain_text(embed_site.titles)
        with context.expect_page() as opened:
            unfiltered.locator("ol a:visible").first.press("Enter")
        expect(opened.value.locator("h1")).to_contain_text(embed_site.titles[0])


def test_link_opens_in_a_new_tab(page, embed_site, serve_host_page):
    page.goto(
        serve_host_page(
            make_iframe_html(embed_site, f"{embed_site.job}.html")
            + make_resize_script_html(embed_site)
        )
    )
    wait_for_resize(page, 0)
    with page.context.expect_page() as opened:
        page.frame_locator("iframe").locator("footer a").click()
    expect(opened.value).to_have_url(f"{embed_site.url}{embed_site.job}/")
    assert opened.value.evaluate("opener") is None


def test_host_script_follows_a_link_from_a_sandbox(page, embed_site, serve_host_page):
    frame = make_iframe_html(embed_site, f"{embed_site.job}.html", SANDBOX)
    page.goto(serve_host_page(frame + make_resize_script_html(embed_site)))
    wait_for_resize(page, 0)
    page.frame_locator("iframe").locator("footer a").click()
    expect(page).to_have_url(f"{embed_site.url}{embed_site.job}/")


def test_frame_displays_the_url_of_a_blocked_link(page, embed_site, serve_host_page):
    page.goto(serve_host_page(make_iframe_html(embed_site, f"{embed_site.job}.html", SANDBOX)))
    page.frame_locator("iframe").locator("ol a:visible").first.press("Enter")
    note = page.frame_locator("iframe").get_by_text(f"{embed_site.url}courses/")
    expect(note).to_be_in_viewport()


def test_wordpress_discovers_resizes_and_follows_a_filtered_embed(
    page, embed_site, serve_host_page
):
    embed_url = f"{embed_site.url}embed/{embed_site.job}/{embed_site.department_slug}.html"
    endpoint = re.search(r'json\+oembed" href="(.*?)"', page.request.get(embed_url).text())[1]
    html = json.loads(page.request.get(f"{endpoint}?format=json&maxwidth=500").text())["html"]
    hidden = 'style="position: absolute; visibility: hidden"'
    html = re.sub(r'src="(.*?)"', rf'src="\1#?secret=a1" data-secret="a1" {SANDBOX} {hidden}', html)
    page.goto(serve_host_page(WORDPRESS + html))
    expect(page.locator("blockquote")).to_be_hidden()
    wait_for_resize(page, 0)
    visible = locate_visible_titles(page.frame_locator("iframe"))
    expect(visible).to_have_count(len(embed_site.department_titles))
    visible.first.click()
    expect(page.locator("h1")).to_contain_text(embed_site.department_titles[0])
    page.goto(embed_url)
    expect(locate_visible_titles(page)).to_have_count(len(embed_site.department_titles))


def test_canvas_receives_the_height(page, embed_site, serve_host_page):
    page.goto(serve_host_page(CANVAS + make_iframe_html(embed_site, f"{embed_site.job}.html")))
    assert wait_for_resize(page, 0) > 300


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_embeds_and_picker_are_accessible_at_320_px(page, embed_site, scheme):
    page.set_viewport_size({"width": 320, "height": 700})
    page.emulate_media(color_scheme=scheme)
    job, department = embed_site.job, embed_site.department_slug
    for path in (f"{job}.html", f"departments/{department}.html", f"{job}.html#{department}", ""):
        page.goto(f"{embed_site.url}embed/{path}", wait_until="networkidle")
        page.evaluate("for (const node of document.querySelectorAll('details')) node.open = true")
        axe_results = Axe().run(page, options={"rules": {"target-size": {"enabled": True}}})
        assert not axe_results.violations_count, axe_results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") == 320
