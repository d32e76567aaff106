"""Web pages from `templates/pages/`. Whatever is put into one is escaped, unless it is marked as HTML."""

import base64
from collections.abc import Sequence
from functools import cache
from typing import Any

import jinja2
from markupsafe import Markup

from tablepost.draw.webfont import with_font
from tablepost.markup.document import Block
from tablepost.markup.formats import WRITERS
from tablepost.markup.words import Words
from tablepost.resources import resource_folder


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(resource_folder("templates") / "pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def page(template: str, lang: str, **values: Any) -> bytes:
    return with_font(_environment().get_template(template).render(lang=lang, say=Words(lang).text, **values)).encode()


def as_html(blocks: Sequence[Block]) -> Markup:
    return Markup(WRITERS["html"].write(blocks))


def picture_url(picture: bytes) -> str:
    """Of a PNG or a WebP file."""
    return f"data:image/{'webp' if picture.startswith(b'RIFF') else 'png'};base64,{base64.b64encode(picture).decode()}"
