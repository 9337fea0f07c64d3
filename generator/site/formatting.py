"""English formatting of numbers, lists and dates. `FILTERS` are the templates' filters."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import cache

MONTH_NAMES = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


@cache
def format_number(value: float) -> str:
    return f"{value:,.0f}" if value == int(value) else f"{value:,g}"


@cache
def format_count(count: float, noun: str, plural: str = "") -> str:
    """Return text such as "1 course" or "1,200 courses"."""
    return f"{format_number(count)} {noun if count == 1 else plural or noun + 's'}"


@cache
def format_posting_share(postings: int, out_of: int) -> str:
    """Return text such as "41 of 103 postings"."""
    return f"{format_number(postings)} of {format_count(out_of, 'posting')}"


def format_percent(share: float) -> str:
    """Return an integer percentage, which is "0%" or "100%" only if `share` is 0 or 1."""
    percent = round(share * 100)
    return f"{min(max(percent, 1), 99) if 1e-6 < share < 1 - 1e-6 else percent}%"


def format_list(words: Iterable[str], last: str = "and") -> str:
    """Return text such as "A, B and C". `last` is the conjunction."""
    *leading, final = list(words) or [""]
    return f"{', '.join(leading)} {last} {final}" if leading else final


def format_date_range(dates: tuple[date, date] | None) -> str:
    """Return text such as "March 2024 to June 2025" regardless of locale, or "" for None."""
    months = [f"{MONTH_NAMES[day.month - 1]} {day.year}" for day in dates or ()]
    return " to ".join(dict.fromkeys(months))


def truncate_text(text: str, length: int = 160) -> str:
    """Collapse whitespace, and cut `text` at a word boundary if it exceeds `length`."""
    text = " ".join(text.split())
    return text if len(text) <= length else text[:length].rsplit(" ", 1)[0].rstrip(",;:.") + "…"


FILTERS: dict[str, Callable[..., str]] = {
    "number": format_number,
    "counted": format_count,
    "of_postings": format_posting_share,
    "percent": format_percent,
    "listed": format_list,
}
