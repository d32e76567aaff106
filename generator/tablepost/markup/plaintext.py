"""Plain text, for terminals and mail."""

import unicodedata

from tablepost.markup.document import Grid, Heading, Picture
from tablepost.markup.writer import Writer


def display_width(text: str) -> int:
    return sum(0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


class TextWriter(Writer):
    suffix = "txt"

    def text(self, text: str) -> str:
        return text

    def link(self, written: str, url: str) -> str:
        return written if url.startswith(("#", "mailto:")) or url == written else f"{written} <{url}>"

    def heading(self, heading: Heading) -> str:
        title = self.inlines(heading.content)
        return f"{title}\n{('=' if heading.level == 1 else '-') * min(display_width(title), 72)}"

    def grid(self, grid: Grid) -> str:
        rows = [[self.inlines(cell).replace("\n", " ") for cell in row] for row in (grid.header, *grid.rows)]
        widths = [max(map(display_width, column)) for column in zip(*rows, strict=True)]
        return "\n".join(
            "  ".join(
                cell + " " * (width - display_width(cell)) for cell, width in zip(row, widths, strict=True)
            ).rstrip()
            for row in rows
        )

    def picture(self, picture: Picture) -> str:
        return f"[{picture.description}]"
