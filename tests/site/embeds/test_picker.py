"""An editor picks an embed, copies its code, and pastes it into another site."""

from xml.etree import ElementTree

from playwright.sync_api import expect


def test_picker_code_embeds_a_filtered_job_on_another_site(page, embed_site, serve_host_page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{embed_site.url}{embed_site.job}/")
    page.get_by_role("link", name="Embed this job").click()
    expect(page.frame_locator("iframe").locator("h1")).to_have_text(embed_site.name)
    page.get_by_label("Whose courses").select_option(embed_site.department_slug)
    heading = f"Best {embed_site.department} courses for this job"
    expect(page.frame_locator("iframe").get_by_text(heading)).to_be_visible()
    oembed_url = f"{embed_site.url}embed/{embed_site.job}/{embed_site.department_slug}.html"
    expect(page.get_by_label("address")).to_have_value(oembed_url)

    fragment = ElementTree.fromstring(page.get_by_label("plain HTML").input_value())
    link_texts = [link.text for link in fragment.iterfind("ol/li/strong/a")]
    assert [text.split(" ", 2)[2] for text in link_texts] == embed_site.department_titles
    assert embed_site.caution in "".join(fragment.itertext())

    page.get_by_role("button", name="Copy the frame code").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    page.goto(serve_host_page(page.evaluate("navigator.clipboard.readText()")))
    expect(page.frame_locator("iframe").get_by_text(heading)).to_be_visible()
    expect(page.locator("iframe")).to_have_attribute("title", fragment[0][0].text)


def test_department_embed_has_no_department_filter(page, guide, embed_site):
    department = guide.jobs[0].department
    page.goto(f"{embed_site.url}embed/")
    page.get_by_label("What to show").select_option(f"departments/{department.lower()}")
    expect(page.frame_locator("iframe").locator("h1")).to_contain_text(department)
    expect(page.get_by_label("Whose courses")).to_be_hidden()


def test_code_uses_the_page_url_without_a_base_url(page, starter_url):
    page.goto(starter_url + "embed/")
    expect(page.get_by_label("frame code")).not_to_be_empty()
    assert f'src="{starter_url}embed/jobs/' in page.get_by_label("frame code").input_value()
    fragment = ElementTree.fromstring(page.get_by_label("plain HTML").input_value())
    assert {link.get("href").startswith(starter_url) for link in fragment.iter("a")} == {True}
    expect(page.get_by_text("--base-url")).to_be_visible()
    expect(page.get_by_text("this code works only here")).to_be_visible()
