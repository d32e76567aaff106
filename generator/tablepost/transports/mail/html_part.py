"""The HTML part of a mail, made to be read on a phone."""

import re
from collections.abc import Sequence
from html import escape

from tablepost.markup.document import Block
from tablepost.markup.formats import WRITERS

# Many mail programs drop a style sheet, so each tag carries its own.
_STYLES = {
    "h1": "font-size:0.85em;margin:0.6em 0;color:#c2254b",
    "h2": "font-size:1.1em;margin:1.4em 0 0.4em;padding-bottom:2px;border-bottom:2px solid #f2c94c",
    "table": "border-collapse:collapse;margin:0.6em 0;font-size:0.9em",
    # A map must keep its lines, and so scrolls where it does not fit.
    "pre": "background:#f1f1ec;color:#222;padding:8px 12px;font-size:12px;overflow-x:auto",
    "code": "word-break:break-word",
    "p": "margin:0.55em 0",
    "ul": "padding-left:1.4em",
    "li": "margin:0.3em 0",
}
# Without keep-all, a narrow column sets a Japanese name one character to a line.
_CELL = "padding:3px 10px 3px 0;border-bottom:1px solid #ccc;vertical-align:top;word-break:keep-all;"
_WORDY_CELL = re.compile(r'<td style="(?=[^"]*">[^<]{30})')
# Those with no note stand side by side, so that they fit a phone's first screen.
_LONE_BUTTON = re.compile(r'<li>(?=<a href="mailto:[^"]*"><code>[^<]*</code></a></li>)')
_BUTTON = (
    "display:inline-block;padding:8px 14px;border-radius:6px;background:#21429a;color:#fff;"
    "font-size:1.15em;text-decoration:none"
)


def page(blocks: Sequence[Block], lang: str) -> str:
    body = WRITERS["html"].write(blocks)
    body = body.replace("<table>", '<div style="overflow-x:auto"><table>').replace("</table>", "</table></div>")
    body = _LONE_BUTTON.sub('<li style="display:inline-block;margin:0.2em 0.3em 0.2em 0">', body)
    for tag, style in _STYLES.items():
        body = body.replace(f"<{tag}>", f'<{tag} style="{style}">')
    body = _WORDY_CELL.sub(r"\g<0>min-width:18em;", body)
    body = re.sub(r'<t[dh] style="', rf"\g<0>{_CELL}", body)
    body = re.sub(r'<a href="mailto:[^"]*"', rf'\g<0> style="{_BUTTON}"', body)
    return (
        f'<!DOCTYPE html>\n<html lang="{escape(lang)}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width"></head>\n'
        f'<body style="font-family:sans-serif;line-height:1.45;max-width:46em">\n{body}</body></html>\n'
    )
