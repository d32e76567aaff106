"""HTML fragments, for pages and mail."""

from html import escape

from tablepost.markup.document import Bullets, Grid, Heading, Icon, Inlines, Paragraph, Picture, Quote, Ruby
from tablepost.markup.writer import Writer


class HtmlWriter(Writer):
    suffix = "html"

    def text(self, text: str) -> str:
        return escape(text).replace("\n", "<br>")

    def strong(self, written: str) -> str:
        return f"<strong>{written}</strong>"

    def emphasis(self, written: str) -> str:
        return f"<em>{written}</em>"

    def code(self, text: str) -> str:
        return f"<code>{escape(text)}</code>"

    def link(self, written: str, url: str) -> str:
        return f'<a href="{escape(url)}">{written}</a>'

    def ruby(self, ruby: Ruby) -> str:
        return f"<ruby>{escape(ruby.base)}<rp>（</rp><rt>{escape(ruby.reading)}</rt><rp>）</rp></ruby>"

    def icon(self, icon: Icon) -> str:
        return f'<img class="icon" src="{escape(icon.source)}" alt="{escape(icon.text)}">'

    def heading(self, heading: Heading) -> str:
        anchor = f' id="{escape(heading.anchor)}"' if heading.anchor else ""
        return f"<h{heading.level}{anchor}>{self.inlines(heading.content)}</h{heading.level}>"

    def paragraph(self, paragraph: Paragraph) -> str:
        return f"<p>{self.inlines(paragraph.content)}</p>"

    def bullets(self, bullets: Bullets) -> str:
        items = []
        for first, *rest in filter(None, bullets.items):
            opening = self.inlines(first.content) if isinstance(first, Paragraph) else self.block(first)
            items.append(f"<li>{opening}{self.blocks(rest, '')}</li>\n")
        tag = "ol" if bullets.numbered else "ul"
        start = f' start="{bullets.start}"' if bullets.start != 1 else ""
        return f"<{tag}{start}>\n{''.join(items)}</{tag}>"

    def grid(self, grid: Grid) -> str:
        def cell(tag: str, column: int, content: Inlines) -> str:
            align = grid.align[column] if grid.align else "left"
            return f'<{tag} style="text-align:{align}">{self.inlines(content)}</{tag}>'

        header = "".join(cell("th", *each) for each in enumerate(grid.header))
        rows = "".join(f"<tr>{''.join(cell('td', *each) for each in enumerate(row))}</tr>\n" for row in grid.rows)
        return f"<table>\n<thead><tr>{header}</tr></thead>\n<tbody>\n{rows}</tbody></table>"

    def preformatted(self, text: str) -> str:
        return f"<pre>{escape(text)}</pre>"

    def picture(self, picture: Picture) -> str:
        source, description = escape(picture.source), escape(picture.description)
        return f'<p><img src="{source}" alt="{description}" style="max-width:100%"></p>'

    def quote(self, quote: Quote) -> str:
        return f"<blockquote>{self.blocks(quote.titled, '')}</blockquote>"

    def divider(self) -> str:
        return "<hr>"
