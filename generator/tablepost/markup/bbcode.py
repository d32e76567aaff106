"""BBCode for phpBB, XenForo and BoardGameGeek.

Only XenForo has an escape tag, and a text can close that too. So a zero-width space breaks up each would-be tag.
"""

import re
from urllib.parse import quote

from tablepost.markup.document import Bullets, Gallery, Grid, Heading, Picture, Quote
from tablepost.markup.writer import ZERO_WIDTH_SPACE, Writer, inert


def _without_tags(text: str) -> str:
    return re.sub(r"\[(?=\S|$)", f"[{ZERO_WIDTH_SPACE}", text)


def _url(url: str) -> str:
    return quote(url, safe="/:?#@!$&*+,;=%")


class PhpbbWriter(Writer):
    suffix = "txt"
    quote_tag = "quote"
    block_code_tag = "code"
    heading_sizes = ("150", "120")

    def text(self, text: str) -> str:
        return _without_tags(inert(text))

    def verbatim(self, text: str) -> str:
        """Text inside a code tag, where only a closing tag can do harm."""
        return re.sub(r"\[(?=\s*/)", f"[{ZERO_WIDTH_SPACE}", text)

    def strong(self, written: str) -> str:
        return written and f"[b]{written.replace('[b]', '').replace('[/b]', '')}[/b]"

    def emphasis(self, written: str) -> str:
        return f"[i]{written}[/i]"

    def code(self, text: str) -> str:
        return self.strong(self.text(text))

    def link(self, written: str, url: str) -> str:
        return f"[url={_url(url)}]{written}[/url]" if url.startswith(("http:", "https:")) else written

    def heading(self, heading: Heading) -> str:
        title = self.strong(self.inlines(heading.content))
        sizes = self.heading_sizes
        return f"[size={sizes[heading.level - 1]}]{title}[/size]" if heading.level <= len(sizes) else title

    def bullets(self, bullets: Bullets) -> str:
        items = "".join(f"[*]{self.blocks(item, chr(10))}\n" for item in bullets.items)
        return f"[list{'=1' if bullets.numbered else ''}]\n{items}[/list]"

    def preformatted(self, text: str) -> str:
        return f"[{self.block_code_tag}]{self.verbatim(text)}[/{self.block_code_tag}]"

    def picture(self, picture: Picture) -> str:
        if picture.source.startswith(("http:", "https:")):
            return f"[img]{_url(picture.source)}[/img]"
        return self.emphasis(self.text(f"({' — '.join(filter(None, (picture.description, picture.source)))})"))

    def gallery(self, gallery: Gallery) -> str:
        return self.blocks(gallery.pictures, " ")

    def quote(self, quote: Quote) -> str:
        return f"[{self.quote_tag}]{self.blocks(quote.titled)}[/{self.quote_tag}]"


class XenforoWriter(PhpbbWriter):
    heading_sizes = ("6", "5")

    def code(self, text: str) -> str:
        return f"[icode]{self.verbatim(text)}[/icode]"

    def grid(self, grid: Grid) -> str:
        header = "".join(f"[th]{self.inlines(cell)}[/th]" for cell in grid.header)
        rows = ("".join(f"[td]{self.inlines(cell)}[/td]" for cell in row) for row in grid.rows)
        return "[table]\n" + "".join(f"[tr]{row}[/tr]\n" for row in (header, *rows)) + "[/table]"


class BggWriter(PhpbbWriter):
    quote_tag = "q"
    block_code_tag = "c"
    heading_sizes = ("18", "14")

    def text(self, text: str) -> str:
        # A `<` before anything but a space may swallow the rest of the post.
        return re.sub(r"<(?! )", "＜", super().text(text))

    def verbatim(self, text: str) -> str:
        return self.text(text)

    def code(self, text: str) -> str:
        return self.preformatted(text)

    def bullets(self, bullets: Bullets) -> str:
        return Writer.bullets(self, bullets)
