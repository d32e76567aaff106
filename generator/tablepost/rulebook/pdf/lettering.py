"""Inline parts as lines of type."""

from collections.abc import Iterator, Sequence
from functools import partial

from tablepost.draw import MeasuredText, Run, Style, TextLine
from tablepost.draw.errors import MissingGlyphs
from tablepost.draw.runs import Align
from tablepost.languages import language
from tablepost.markup.document import Code, Emphasis, Icon, Inline, Link, Ruby, Strong
from tablepost.markup.writer import is_safe_url
from tablepost.rulebook.book import Book
from tablepost.rulebook.look import INK
from tablepost.rulebook.pdf.slices import Slice

_NARROW = 30  # ems


class Lettering:
    """`size` is that of the running text, and the unit of all spacing."""

    def __init__(self, book: Book, size: float, *, tight: bool = False) -> None:
        self.book = book
        self.size = size
        leading = language(book.lang).leading - 0.15 * tight
        self.body = Style(size, INK, leading=leading, font=book.look.font)

    def style(self, scale: float, colour: str = INK, *, bold: bool = False, leading: float = 1.35) -> Style:
        return self.body._replace(size=self.size * scale, colour=colour, bold=bold, leading=leading)

    def paragraph(self, content: Sequence[Inline], style: Style, *, phrases: bool = False) -> MeasuredText:
        runs = list(self._runs(content, Run(), on_colour=style.colour == "#fff"))
        if any(run.ruby for run in runs):
            style = style._replace(leading=max(style.leading, 1.85 if style.size <= self.size else 1.6))
        paragraph = MeasuredText(runs, style, phrases=phrases)
        for char in paragraph.missing:
            self.book.warnings.add(self.book.source.place_of(char), str(MissingGlyphs(char)))
        return paragraph

    def lines(self, content: Sequence[Inline], style: Style, width: float, *, phrases: bool = False) -> list[Slice]:
        """Neither a first nor a last line is left alone on a page."""
        lines = tidy_lines(self.paragraph(content, style, phrases=phrases), width)
        kept = {0, len(lines) - 2} if len(lines) > 1 else set()
        return [line_slice(line, width, keep=index in kept) for index, line in enumerate(lines)]

    def centred(self, content: Sequence[Inline], style: Style, width: float) -> list[Slice]:
        """In lines of about one length, broken between phrases."""
        paragraph = self.paragraph(content, style, phrases=True)
        lines = paragraph.lines(width)
        for share in range(19, 10, -1) if len(lines) > 1 else ():
            narrower = width * share / 20
            if narrower < paragraph.least_width or len(tried := paragraph.lines(narrower)) > len(lines):
                break
            lines = tried
        return [line_slice(line, width, "center") for line in lines]

    def _runs(self, content: Sequence[Inline], run: Run, *, on_colour: bool) -> Iterator[Run]:
        look = self.book.look
        for part in content:
            match part:
                case str():
                    yield run._replace(text=part)
                case Strong():
                    yield from self._runs(part.content, run._replace(bold=True), on_colour=on_colour)
                case Emphasis():
                    yield from self._runs(part.content, run._replace(italic=True), on_colour=on_colour)
                case Code():
                    yield run._replace(text=part.text, bold=True, colour=None if on_colour else look.accent)
                case Link():
                    leads = is_safe_url(part.url) and (part.url.startswith("#") or ":" in part.url)
                    linked = run._replace(link=part.url, underline=True, colour=None if on_colour else look.colour)
                    yield from self._runs(part.content, linked if leads else run, on_colour=on_colour)
                case Ruby():
                    yield run._replace(text=part.base, ruby=part.reading)
                case Icon():
                    yield run._replace(text=part.text or " ", icon=self.book.pictures[part.source])


def tidy_lines(paragraph: MeasuredText, width: float) -> list[TextLine]:
    """Japanese is broken between phrases where that takes no more lines, so that no `す。` is left on its own."""
    lines = paragraph.lines(width)
    is_stub = len(lines) > 1 and len(lines[-1].text) <= 3
    if paragraph.phrases or len(lines) < 2 or not (is_stub or width < _NARROW * paragraph.style.size):
        return lines
    paragraph.phrases = True
    by_phrase = paragraph.lines(width)
    paragraph.phrases = False
    return by_phrase if len(by_phrase) == len(lines) else lines


def line_slice(line: TextLine, width: float, align: Align = "left", *, keep: bool = False) -> Slice:
    return Slice(line.height, partial(line.draw, width=width, align=align), keep=keep, baseline=line.baseline)
