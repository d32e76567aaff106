"""Templates to HTML, and the headers that keep a page to itself."""

import base64
import hashlib
import html
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

import jinja2
from flask import Response, request
from markupsafe import Markup

from tablepost.markup.document import Block, Inlines, Paragraph
from tablepost.markup.formats import WRITERS
from tablepost.markup.words import Words
from tablepost.resources import resource_folder

STATIC = resource_folder("templates") / "web" / "static"
_NOTHING_ELSE = "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; form-action 'self'"
HEADERS = {
    "Content-Security-Policy": (
        f"{_NOTHING_ELSE}; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; connect-src 'self'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow",
}


def as_html(blocks: Sequence[Block]) -> Markup:
    """The policy allows no style in a tag. A player's text cannot match, since its quotation marks are escaped."""
    written = WRITERS["html"].write(blocks)
    return Markup(re.sub(r' style="text-align:(\w+)"', r' class="\1"', written))


def _as_line(content: Inlines) -> Markup:
    return as_html([Paragraph(content)])


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(STATIC.parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {"html": as_html, "line": _as_line}
    edition = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(STATIC.iterdir())))
    environment.globals["edition"] = edition.hexdigest()[:8]
    return environment


def rendered(template: str, lang: str, status: int = 200, **values: Any) -> Response:
    """Every address in a page is relative, so that it works under any name and behind any proxy."""
    root = "../" * (request.path.count("/") - 1)
    text = _environment().get_template(template).render(lang=lang, say=Words(lang).text, root=root, **values)
    return Response(text.encode(errors="replace"), status, mimetype="text/html")


def rule_sheet_page(sheet: bytes) -> Response:
    """It carries its own styles and pictures, so its policy names each style by its hash, and allows no script."""
    text = sheet.decode()
    styles = {*re.findall(r"(?s)<style>(.*?)</style>", text), *map(html.unescape, re.findall(r' style="(.*?)"', text))}
    hashes = " ".join(
        f"'sha256-{base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()}'" for style in sorted(styles)
    )
    policy = f"{_NOTHING_ELSE}; img-src data:; font-src data:; style-src 'unsafe-hashes' {hashes}"
    return Response(sheet, mimetype="text/html", headers={"Content-Security-Policy": policy})
