"""A palette derived from the college's two colors, in which all text has sufficient contrast."""

import re

Rgb = tuple[int, ...]

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
MIN_TEXT_CONTRAST = 5.0  # WCAG 2.2 AA requires 4.5
MIN_LINK_CONTRAST, MIN_BORDER_CONTRAST = 6.0, 3.0

_DARK_SCREEN = "@media screen and (prefers-color-scheme:dark)"


def compute_contrast(first: Rgb, second: Rgb) -> float:
    """Return the WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_compute_luminance(first), _compute_luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _compute_luminance(color: Rgb) -> float:
    red, green, blue = (
        channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
        for channel in (byte / 255 for byte in color)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _mix_colors(start: Rgb, end: Rgb, fraction: float) -> Rgb:
    return tuple(round(a + (b - a) * fraction) for a, b in zip(start, end, strict=True))


def _ensure_contrast(color: Rgb, backgrounds: list[Rgb], target: Rgb, min_contrast: float) -> Rgb:
    """Mix `color` toward `target` until it has `min_contrast` against all `backgrounds`."""
    for step in range(51):
        shade = _mix_colors(color, target, step / 50)
        if all(compute_contrast(shade, background) >= min_contrast for background in backgrounds):
            return shade
    return target


def _maximize_brightness(color: Rgb) -> Rgb:
    """Return the same hue at full brightness, so that a tint of navy is blue and not gray."""
    if not any(color):
        return (128,) * 3
    return tuple(round(channel * 255 / max(color)) for channel in color)


def build_palette(color: str, accent: str, *, dark: bool) -> dict[str, Rgb]:
    """Return the CSS custom properties for one color scheme. Colors are given as "#rrggbb"."""
    brand = tuple(bytes.fromhex(color[1:]))
    bright_brand = _maximize_brightness(brand)
    if dark:
        page, card, caution = (18, 22, 27), (27, 32, 39), (54, 42, 16)
        tint = _mix_colors((25, 29, 35), bright_brand, 0.09)
        ink, muted, foreground = (233, 236, 240), (170, 178, 189), WHITE
    else:
        page, card, caution = (251, 251, 250), WHITE, (255, 245, 219)
        tint = _mix_colors((246, 246, 246), bright_brand, 0.08)
        ink, muted, foreground = (26, 31, 38), (80, 88, 99), BLACK
    backgrounds = [page, card, tint, caution]
    link = _mix_colors(brand, bright_brand, 0.6 if dark else 0.3)
    line = _mix_colors(page, foreground, 0.16 if dark else 0.12)
    return {
        "page": page,
        "card": card,
        "tint": tint,
        "caution": caution,
        "ink": ink,
        "muted": _ensure_contrast(muted, backgrounds, foreground, MIN_TEXT_CONTRAST),
        "link": _ensure_contrast(link, backgrounds, foreground, MIN_LINK_CONTRAST),
        "line": line,
        "edge": _ensure_contrast(line, backgrounds, foreground, MIN_BORDER_CONTRAST),
        "warn": (240, 190, 100) if dark else (133, 77, 0),
        "brand": brand,
        "on-brand": max(WHITE, BLACK, key=lambda text_color: compute_contrast(text_color, brand)),
        "accent": tuple(bytes.fromhex(accent[1:])),
    }


def build_color_styles(color: str, accent: str) -> str:
    """Return CSS that sets the light palette, and the dark one on a screen that prefers it."""
    light, dark = (_format_palette(color, accent, dark=dark) for dark in (False, True))
    return f":root{light}{_DARK_SCREEN}{{:root{dark}}}"


def build_embed_color_styles(color: str, accent: str) -> str:
    """Return CSS that sets the light palette unless `data-theme` is "dark" or "auto"."""
    light, dark = (_format_palette(color, accent, dark=dark) for dark in (False, True))
    return f":root{light}:root[data-theme=dark]{dark}{_DARK_SCREEN}{{:root[data-theme=auto]{dark}}}"


def force_light_scheme(styles: str) -> str:
    """Return `styles` with each `prefers-color-scheme` condition fixed as on a light device."""
    return re.sub(
        r"\(\s*prefers-color-scheme\s*:\s*(dark|light)\s*\)",
        lambda match: "(width < 0)" if match[1].lower() == "dark" else "(width >= 0)",
        styles,
        flags=re.IGNORECASE,
    )


def _format_palette(color: str, accent: str, *, dark: bool) -> str:
    palette = build_palette(color, accent, dark=dark)
    properties = "".join(f"--{name}:#{bytes(value).hex()};" for name, value in palette.items())
    return f"{{color-scheme:{'dark' if dark else 'light'};{properties}}}"
