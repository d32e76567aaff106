"""A book as one HTML page that needs nothing else: no script, and every picture inside it."""

import re
from base64 import b64encode
from collections.abc import Sequence
from html import escape

from tablepost.draw.webfont import with_font
from tablepost.markup.document import Block, Gallery, Grid, Heading, Icon, Inlines, Picture, Quote, plain
from tablepost.markup.html import HtmlWriter
from tablepost.markup.plaintext import display_width
from tablepost.resources import resource_folder
from tablepost.rulebook.book import Book, Chapter
from tablepost.rulebook.images import image_files
from tablepost.rulebook.look import tint
from tablepost.rulebook.pdf.setter import BESIDE

_COLUMN_PIXELS = 1150
_ICON_PIXELS = 72
_WORDY = 40
_PHONE_CHARACTERS = 36
_RULE_NUMBER = re.compile(r"[A-Z]\d{1,3}")
_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'"
_SLOT = re.compile("\ufdd0([\\w-]+)\ufdd1")


def webpage(book: Book, only: Chapter | None = None) -> bytes:
    """The whole book, or one of its chapters."""
    writer, title = _PageWriter(book), plain(book.title)
    if only is None:
        body = [writer.cover(), writer.contents(), "<main>", *map(writer.chapter, book.chapters), "</main>"]
    else:
        body = [f'<header class="brief"><h1>{writer.inlines(book.title)}</h1></header>']
        body += ["<main>", writer.chapter(only), "</main>"]
        title += f": {plain(only.heading.content)}" if only.heading else ""
    body += [f"<footer>{writer.text(book.credit)}</footer>"] * bool(book.credit)
    look = book.look
    colours = {"colour": look.colour, "accent": look.accent, "pale": tint(look.colour, 0.16)}
    colours |= {"paler": tint(look.colour, 0.05)}
    style = (resource_folder("templates") / "rules" / "page.css").read_text(encoding="utf-8")
    page = [
        "<!DOCTYPE html>",
        f'<html lang="{book.lang}">',
        '<head>\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f"<title>{escape(title)}</title>",
        f"<style>\n:root {{ {' '.join(f'--{name}: {value};' for name, value in colours.items())} }}\n{style}</style>",
        "</head>\n<body>",
        writer.icon_definitions(),
        *body,
        "</body>\n</html>\n",
    ]
    return writer.with_images(with_font(writer.printable("\n".join(page)))).encode()


class _PageWriter(HtmlWriter):
    def __init__(self, book: Book) -> None:
        self.book = book
        self._widths: dict[str, int] = {}
        self._icons: dict[str, None] = {}
        self._row_anchors: set[str] = set()

    def cover(self) -> str:
        book = self.book
        art = self._image(book.look.cover, "", 0.7) if book.look.cover else ""
        tagline = f"<p>{self.inlines(book.tagline)}</p>" * bool(book.tagline)
        facts = f"<ul>{''.join(f'<li>{self.inlines(fact)}</li>' for fact in book.facts)}</ul>" * bool(book.facts)
        kicker = f'<p class="kicker">{self.inlines(book.words("rules.rulebook"))}</p>'
        title = f"<h1>{self.inlines(book.title)}</h1>"
        return f'<header class="cover">{art}<div>{kicker}{title}{tagline}{facts}</div></header>'

    def contents(self) -> str:
        headings = self.book.contents()
        if len(headings) < 2:
            return ""
        items = "".join(
            f'<li class="level{each.level}">{self.link(self.text(plain(each.content)), f"#{each.anchor}")}</li>\n'
            for each in headings
        )
        title = self.book.words.text("rules.contents")
        back = f'<a class="back" href="#:contents">{title}</a>'
        return f'<nav id=":contents" aria-label="{title}"><p>{title}</p><ul>\n{items}</ul></nav>{back}'

    def chapter(self, chapter: Chapter) -> str:
        heading = self.heading(chapter.heading) if chapter.heading else ""
        body = self._lines(chapter.blocks)
        return f'<section class="{" ".join(chapter.classes)}">{heading}<div>\n{body}</div></section>'

    def _lines(self, blocks: Sequence[Block]) -> str:
        return self.blocks(blocks, "\n")

    def heading(self, heading: Heading) -> str:
        anchor, tag = escape(heading.anchor or ""), f"h{heading.level}"
        link = f'<a class="anchor" href="#{anchor}" aria-hidden="true" tabindex="-1"></a>'
        return f'<{tag} id="{anchor}">{self.inlines(heading.content)}{link}</{tag}>'

    def grid(self, grid: Grid) -> str:
        align = grid.align or ["left"] * len(grid.header)
        labels = [escape(plain(cell)) for cell in grid.header]
        header = "".join(
            f'<th class="{side}">{self.inlines(cell)}</th>' for side, cell in zip(align, grid.header, strict=True)
        )
        rows = []
        for row in grid.rows:
            cells = "".join(map(self._cell, row, align, labels))
            rows.append(f"<tr{self._row_anchor(plain(row[0]))}>{cells}</tr>\n")
        head = f"<thead><tr>{header}</tr></thead>" * any(grid.header)
        table = f"<table>{head}\n<tbody>\n{''.join(rows)}</tbody></table>"
        return f'<div class="table{" wide" * _is_wide(grid)}">{table}</div>'

    def _cell(self, cell: Inlines, side: str, label: str) -> str:
        classes = side + " long" * (display_width(plain(cell)) > _WORDY / 2)
        return f'<td class="{classes}" data-label="{label}">{self.inlines(cell)}</td>'

    def _row_anchor(self, first_cell: str) -> str:
        """So that a rule that a refusal cites can be linked to, as `#G11`."""
        if not _RULE_NUMBER.fullmatch(first_cell) or first_cell in self._row_anchors:
            return ""
        self._row_anchors.add(first_cell)
        return f' id="{first_cell}"'

    def picture(self, picture: Picture) -> str:
        art = self.book.pictures[picture.source]
        return self._figure(picture, picture.width or min(1, art.width / 520))

    def gallery(self, gallery: Gallery) -> str:
        figures = []
        for each in gallery.pictures:
            art = self.book.pictures[each.source]
            share = each.width or min(0.45, art.width / art.height / max(3, len(gallery.pictures)) * 0.8)
            figures.append(self._figure(each, share))
        return f'<div class="gallery">{"".join(figures)}</div>'

    def _figure(self, picture: Picture, share: float) -> str:
        caption = f'<figcaption aria-hidden="true">{self.text(picture.description)}</figcaption>'
        image = self._image(picture.source, picture.description, min(1, share * 1.5))
        return f'<figure style="--share:{share:.2f}">{image}{caption * bool(picture.description)}</figure>'

    def _image(self, name: str, description: str, share: float) -> str:
        art = self.book.pictures[name]
        size = f'width="{art.width:.0f}" height="{art.height:.0f}"'
        return f'<img src="{self._slot(name, round(_COLUMN_PIXELS * share))}" alt="{escape(description)}" {size}>'

    def _slot(self, name: str, width: int) -> str:
        self._widths[name] = max(width, self._widths.get(name, 1))
        return f"\ufdd0{name}\ufdd1"

    def icon(self, icon: Icon) -> str:
        self._icons[icon.source] = None
        label = f'role="img" aria-label="{escape(icon.text)}"' if icon.text else 'aria-hidden="true"'
        return f'<svg class="icon" viewBox="0 0 1 1" {label}><use href="#:{icon.source}"/></svg>'

    def icon_definitions(self) -> str:
        """Each icon is stored once, however often it is shown."""
        images = "".join(
            f'<image id=":{name}" width="1" height="1" href="{self._slot(name, _ICON_PIXELS)}"/>'
            for name in self._icons
        )
        return f'<svg class="store" aria-hidden="true"><defs>{images}</defs></svg>' * bool(images)

    def quote(self, quote: Quote) -> str:
        if not quote.kind:
            return super().quote(quote)
        colour, body = self.book.look.box_colour(quote.kind), self._lines(quote.blocks)
        first = quote.blocks[0] if len(quote.blocks) > 1 else None
        if isinstance(first, Picture) and 0 < (first.width or 0) <= BESIDE:
            body = f'<div class="beside">{self.picture(first)}<div>{self._lines(quote.blocks[1:])}</div></div>'
        style = f"--box:{colour};--ground:{tint(colour, 0.06)};--edge:{tint(colour, 0.45)}"
        return f'<aside style="{style}"><p class="title">{self.inlines(list(quote.title))}</p>{body}</aside>'

    def with_images(self, page: str) -> str:
        files = image_files(self.book.pictures, self._widths, "WEBP")
        return _SLOT.sub(lambda slot: f"data:image/webp;base64,{b64encode(files.get(slot[1], b'')).decode()}", page)


def _is_wide(grid: Grid) -> bool:
    """Whether a phone should show it row by row: its cells are wordy, or its words would not fit side by side."""
    columns = [[plain(cell) for cell in column] for column in zip(grid.header, *grid.rows, strict=True)]
    is_wordy = any(display_width(cell) > _WORDY for column in columns for cell in column)
    words = ([display_width(word) for cell in column for word in cell.split()] for column in columns)
    return len(columns) > 2 and (is_wordy or sum(max(each, default=1) + 2 for each in words) > _PHONE_CHARACTERS)
