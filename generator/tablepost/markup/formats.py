"""Each writer by its name."""

from tablepost.markup.bbcode import BggWriter, PhpbbWriter, XenforoWriter
from tablepost.markup.html import HtmlWriter
from tablepost.markup.markdown import MarkdownWriter
from tablepost.markup.plaintext import TextWriter
from tablepost.markup.writer import Writer

WRITERS: dict[str, Writer] = {
    "text": TextWriter(),
    "markdown": MarkdownWriter(),
    "html": HtmlWriter(),
    "phpbb": PhpbbWriter(),
    "xenforo": XenforoWriter(),
    "bgg": BggWriter(),
}
BBCODE_DIALECTS = ("phpbb", "xenforo", "bgg")
