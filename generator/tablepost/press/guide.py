"""The opening page of a kit: what is in it, and how to print, cut and glue it."""

from collections.abc import Sequence
from typing import NamedTuple

from tablepost.draw import MM, MeasuredText, Page, Style, parse_runs, plain_text
from tablepost.errors import DataError
from tablepost.languages import language
from tablepost.press.imposition.sheeting import FAINT, INK, Sheeting, say
from tablepost.press.press import Press

_ACCENT = "#e8590c"
_RULE = "#d9d2e3"
_MARGIN = 15 * MM
_MOST_ENTRIES = 12


class ContentsLine(NamedTuple):
    title: str
    pieces: int | None
    fronts: range  # page numbers
    backs: range
    note: str = ""


class Way(NamedTuple):
    """One way to make the kit: the first `pages` pages of a file."""

    name: str
    file: str
    pages: int
    sheets: int
    traits: Sequence[str]  # the messages that describe it


def guide(
    press: Press,
    file: str,
    ways: Sequence[Way],
    entries: Sequence[ContentsLine],
    sheeting: Sheeting,
    steps: Sequence[str],
) -> Page:
    """The first page of `file`. `steps` names the messages to show."""
    page, lang = sheeting.page(), press.lang
    width = page.width - 2 * _MARGIN
    y = _masthead(page, press, width)
    if ways:
        y = _ways(page, ways, file, y, width, lang)
    y = _contents(page, entries, y, width, lang) + 3 * MM
    foot = page.height - _MARGIN
    credit = MeasuredText(press.constants["pack"]["credit"][:600], Style(7.5, FAINT))
    for index, line in enumerate(credit.lines(width)[:3]):
        line.draw(page, _MARGIN, foot - 4 * MM + index * line.height)
    _ruler(page, foot - 26 * MM, width, lang)
    given = {"paper": say(lang, f"paper.{sheeting.paper}"), "edge": say(lang, f"edge.{sheeting.flip}")}
    texts = [(say(lang, f"guide.{step}.title"), say(lang, f"guide.{step}.text", **given)) for step in steps]
    _steps(page, texts, y, width, foot - 28 * MM - y)
    return page


def _masthead(page: Page, press: Press, width: float) -> float:
    cover, top, side = press.pack.manifest["values"]["cover"], _MARGIN - 3 * MM, 32 * MM
    if cover:
        try:
            page.place(press.assets.picture(cover.text(), cover.place), _MARGIN + width - side, top, side, side)
        except DataError as error:
            if not press.draft:
                raise
            press.warnings.update(error.problems)
    room = width - (side + 6 * MM if cover else 0)
    title = plain_text(press.pack.title(press.lang))
    page.label(title, _MARGIN, top + 13 * MM, Style(30, INK, bold=True), width=room, min_size=14)
    page.label(say(press.lang, "guide.subtitle"), _MARGIN, top + 22 * MM, Style(14, _ACCENT, bold=True), width=room)
    page.label(say(press.lang, "guide.needs"), _MARGIN, top + 29 * MM, Style(9.5, INK), width=room, min_size=7)
    return top + side + 3 * MM


def _ways(page: Page, ways: Sequence[Way], file: str, y: float, width: float, lang: str) -> float:
    """A panel for each. Those that are in this file stand out."""
    gap, height = 3 * MM, 33 * MM
    each = (width + gap) / len(ways) - gap
    for index, way in enumerate(ways):
        x, room, is_here = _MARGIN + index * (each + gap), each - 6 * MM, way.file == file
        page.rect(x, y, each, height, 2 * MM, stroke=_ACCENT if is_here else _RULE, line=(0.6 if is_here else 0.3) * MM)
        x += 3 * MM
        sheets = say(lang, "guide.sheets" if way.sheets > 1 else "guide.sheet", count=way.sheets)
        taken = page.label(sheets, x + room, y + 7 * MM, Style(11, _ACCENT, bold=True), align="right")
        name = say(lang, f"guide.way.{way.name}")
        page.label(name, x, y + 7 * MM, Style(13, INK, bold=True), width=room - taken - MM, min_size=8)
        traits = language(lang).space.join(say(lang, f"guide.trait.{trait}") for trait in way.traits)
        MeasuredText(traits, Style(9, INK, leading=1.3)).fit(room, 14 * MM, 6).draw(page, x, y + 9.5 * MM)
        where = say(lang, "guide.this_file" if is_here else "guide.other_file", pages=_pages(range(1, way.pages + 1)))
        page.label(f"{way.file}.pdf", x, y + 26.5 * MM, Style(9, INK, bold=True), width=room)
        page.label(where, x, y + 30.5 * MM, Style(8.5, FAINT), width=room, min_size=6)
    return y + height + 2 * MM


def _contents(page: Page, entries: Sequence[ContentsLine], y: float, width: float, lang: str) -> float:
    columns = [_MARGIN + width - each * MM for each in (62, 34, 6)]
    rows = [[say(lang, f"guide.contents.{key}") for key in ("part", "count", "fronts", "backs")]]
    for entry in entries[:_MOST_ENTRIES]:
        title = f"{entry.title} – {entry.note}" if entry.note else entry.title
        rows.append(
            [title, "" if entry.pieces is None else f"{entry.pieces:,}", _pages(entry.fronts), _pages(entry.backs)]
        )
    if len(entries) > _MOST_ENTRIES:
        rows.append(["…"])
    if not any(entry.backs for entry in entries):
        columns = columns[1:]
    height = (5.8 if len(rows) < 8 else 4.7) * MM
    for index, (title, *figures) in enumerate(rows):
        style = Style(10, INK) if index else Style(8.5, FAINT, bold=True)
        page.label(title, _MARGIN, y + height / 2, style, valign="middle", width=width - 76 * MM, min_size=7)
        for x, figure in zip(columns, figures, strict=False):
            page.label(figure, x - 5 * MM, y + height / 2, style, align="center", valign="middle")
        y += height
        page.line(_MARGIN, y, _MARGIN + width, y, stroke=_RULE if index else INK, line=0.2 * MM)
    return y


def _pages(numbers: range) -> str:
    return "" if not numbers else str(numbers[0]) if len(numbers) == 1 else f"{numbers[0]}–{numbers[-1]}"


def _steps(page: Page, texts: Sequence[tuple[str, str]], y: float, width: float, room: float) -> None:
    """Numbered steps, at the largest size at which they all fit."""
    indent = 10 * MM
    paragraphs = [MeasuredText(parse_runs(text), Style(10, INK, leading=1.35)) for _, text in texts]
    for size in (step / 2 for step in range(21, 10, -1)):
        blocks = [paragraph.lines(width - indent, size) for paragraph in paragraphs]
        spare = room - sum(2 * size + sum(line.height for line in lines) for lines in blocks)
        if spare > len(blocks) * MM:
            break
    for number, ((title, _), lines) in enumerate(zip(texts, blocks, strict=True), 1):
        page.circle(_MARGIN + 3.4 * MM, y + size, min(3.2 * MM, size), fill=_ACCENT)
        page.label(
            str(number), _MARGIN + 3.4 * MM, y + size, Style(size, "#fff", bold=True), align="center", valign="middle"
        )
        page.label(title, _MARGIN + indent, y + size, Style(size * 1.2, INK, bold=True), valign="middle")
        y += 2 * size
        for line in lines:
            line.draw(page, _MARGIN + indent, y)
            y += line.height
        y += min(6 * MM, spare / len(blocks))


def _ruler(page: Page, y: float, width: float, lang: str) -> None:
    page.rect(_MARGIN, y, width, 20 * MM, 2 * MM, stroke=_ACCENT, line=0.4 * MM)
    left, base = _MARGIN + 7 * MM, y + 12 * MM
    page.line(left, base, left + 50 * MM, base, line=0.2 * MM)
    for step in range(51):
        tall = 6 if step % 10 == 0 else 4 if step % 5 == 0 else 2.5
        page.line(left + step * MM, base, left + step * MM, base - tall * MM, line=0.15 * MM)
        if step % 10 == 0:
            text = "50 mm" if step == 50 else str(step)
            page.label(text, left + step * MM, base + 3.8 * MM, Style(8, INK), align="center")
    text_box = (width - 73 * MM, 17 * MM)
    advice = MeasuredText(parse_runs(say(lang, "guide.ruler")), Style(10, INK, leading=1.4))
    advice.fit(*text_box, 7).draw(page, _MARGIN + 68 * MM, y + 1.5 * MM, valign="middle")
