"""Discord's Markdown has no tables, tags or entities, and a backslash makes any sign plain."""

import re
from urllib.parse import quote

from tablepost.markup.document import Grid, Heading, Picture
from tablepost.markup.plaintext import TextWriter
from tablepost.markup.writer import ZERO_WIDTH_SPACE, inert

MOST_CHARACTERS = 2000


def _unmentioning(text: str) -> str:
    return re.sub(rf"<(?!{ZERO_WIDTH_SPACE})", f"<{ZERO_WIDTH_SPACE}", inert(text))


class DiscordWriter(TextWriter):
    def text(self, text: str) -> str:
        return re.sub(r"[\\*_~`|>#\[\]]|^-", r"\\\g<0>", _unmentioning(text), flags=re.MULTILINE)

    def strong(self, written: str) -> str:
        return written and f"**{written}**"

    def code(self, text: str) -> str:
        return f"`{_unmentioning(text)}`" if text.strip() and not re.search("[`\n]", text) else self.text(text)

    def link(self, written: str, url: str) -> str:
        return f"[{written}](<{quote(url, safe=':/?#&=%')}>)" if url.startswith("http") else written

    def picture(self, picture: Picture) -> str:
        """It is attached."""
        return ""

    def heading(self, heading: Heading) -> str:
        return self.strong(self.inlines(heading.content))

    def grid(self, grid: Grid) -> str:
        return self.rows_as_lines(grid)

    def preformatted(self, text: str) -> str:
        return f"```\n{_unmentioning(text).replace('`', f'`{ZERO_WIDTH_SPACE}')}\n```"
