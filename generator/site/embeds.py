"""Embeds for other sites: a job's courses, or the careers that a department's courses lead to.

Each embed has three files: a page for an iframe, an oEmbed response and a plain HTML fragment.
"""

import re
from dataclasses import dataclass, replace

from syllabridge.site.context import REMOVED_JOB_TITLE, Page, Site, encode_json
from syllabridge.site.embed_inventory import EmbedInventory
from syllabridge.site.embed_views import build_department_embeds, build_job_embed
from syllabridge.site.job_page import is_embeddable
from syllabridge.site.urls import get_relative_root

DEFAULT_WIDTH, DEFAULT_HEIGHT = 640, 720  # until the frame reports its height

_INVALID_XML_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Embed:
    """`embed`, in every template of embed/."""

    path: str
    """Relative to the site root, without an extension: "embed/jobs/nurse"."""
    title: str
    frame: str
    """The root-relative URL for an iframe."""
    page: str
    """The root-relative URL of the full page."""
    discoverable: bool
    """Whether it has an oEmbed response, which requires a base URL."""


def write_embeds(site: Site) -> None:
    """Write every current and formerly published embed, and the picker page for editors."""
    inventory, departments = EmbedInventory(site), build_department_embeds(site)
    for slug, successor in inventory.department_targets.items():
        path = f"departments/{slug}"
        if successor is None:
            embed = _make_embed(site, path, site.former_embeds.departments[slug].name, "courses/")
            _write_frame(site, "gone", embed, is_department=True)
            _write_fragment(site, "gone", embed, is_department=True)
        else:
            view = departments[successor]
            embed = _make_embed(site, path, f"Where {view.page.name} courses lead", view.page.url)
            _write_frame(site, "department", embed, department=view)
            _write_fragment(site, "department", embed, department=view)
    for slug in inventory.job_targets:
        _write_job_embed(site, slug, inventory)

    # Host pages reference this script, so unlike other assets it has no content hash.
    site.write_file("embed/resize.js", site.assets.files[site.assets.get_url("embed-host.js")])
    cards = [card for job, card in enumerate(site.cards.jobs) if is_embeddable(site, job)]
    description = "Show a job or a department on your site."
    site.write_page(
        "embed/picker.html",
        Page("embed/", "Embed this guide", description, listed=False),
        jobs=sorted(cards, key=lambda card: card.name.casefold()),
        departments=[view for view in departments.values() if view.careers or view.programs],
        height=DEFAULT_HEIGHT,
    )


def _make_embed(site: Site, name: str, title: str, page_url: str) -> Embed:
    path = f"embed/{name}"
    return Embed(path, title, f"{path}.html", page_url, discoverable=bool(site.base_url))


def _write_job_embed(site: Site, slug: str, inventory: EmbedInventory) -> None:
    """Write the frame at `slug`, which shows the job, its successor or a notice, and its files."""
    job, published = inventory.job_targets[slug], inventory.jobs[slug]
    narrowed = inventory.narrowed.get(slug, ())
    variables: dict[str, object]
    if job is None:
        template, variables = "gone", {"is_department": False}
        embed = _make_embed(site, f"jobs/{slug}", REMOVED_JOB_TITLE, "jobs/")
    else:
        view = build_job_embed(site, job)
        listed = {item.slug for item in view.narrowed}
        targets = inventory.department_targets
        template, variables = (
            "job",
            {
                "job": view,
                "discoverable": narrowed,
                "aliases": inventory.department_aliases,
                "absent": [other for other, target in targets.items() if target not in listed],
            },
        )
        embed = _make_embed(site, f"jobs/{slug}", f"Courses for {view.card.name}", view.card.url)
    frame = embed if published.was_offered else replace(embed, discoverable=False)
    _write_frame(site, template, frame, **variables)
    if published.was_offered:
        _write_fragment(site, template, embed, **variables)
    for department in narrowed:
        # An oEmbed consumer never sends the URL fragment, so each list needs its own page.
        name = inventory.get_department_name(department)
        narrowed_embed = replace(
            embed,
            path=f"{embed.path}/{department}",
            title=embed.title if job is None else f"{name} courses for {view.card.name}",
            frame=f"{embed.frame}#{department}",
        )
        _write_frame(site, "narrowed", narrowed_embed)


def _write_frame(site: Site, template: str, embed: Embed, **variables: object) -> None:
    root = get_relative_root(embed.path)
    variables |= {"embed": embed, "root": root}
    site.write_template(f"{embed.path}.html", f"embed/{template}.html", variables)
    if embed.discoverable:
        site.write_file(f"{embed.path}.json", encode_json(_build_oembed_response(site, embed)))


def _write_fragment(site: Site, template: str, embed: Embed, **variables: object) -> None:
    """Without a base URL the links are relative, and the picker resolves them in the browser."""
    root = site.base_url or get_relative_root(embed.path)
    variables |= {"embed": embed, "root": root}
    name = f"embed/{template}-fragment.html"
    site.write_template(f"{embed.path}.fragment.html", name, variables, _encode_fragment)


def _encode_fragment(html: str) -> bytes:
    """Character references keep the text intact in whichever encoding a host or a feed assumes."""
    return _INVALID_XML_CHARACTER.sub("", html).encode("ascii", "xmlcharrefreplace")


def _build_oembed_response(site: Site, embed: Embed) -> dict[str, object]:
    """Return a response of type "rich" (oEmbed 1.0, section 2.3.4)."""
    size = {"width": DEFAULT_WIDTH, "height": DEFAULT_HEIGHT}
    translator = site.translator
    return {
        "version": "1.0",
        "type": "rich",
        "title": translator.translate_text(embed.title, "embed titles")
        if translator
        else embed.title,
        "provider_name": site.guide.settings.title,
        "provider_url": site.base_url,
        **size,
        "html": site.render_template("embed/oembed.html", embed=embed, **size),
    }
