"""What the writer of a mail or a post wrote themselves: its lines, less quotes and markup."""

import html
import re
from collections.abc import Sequence

from tablepost.patterns import on_demand

# Stands for a quoted line or passage.
QUOTED = ">"

_FULL_WIDTH = {0xFF01 + offset: 0x21 + offset for offset in range(94)} | {0x3000: 0x20, 0xA0: 0x20}
_EDGES = " \t\xa0\u3000\u200b\u200e\u200f\ufeff"
_QUOTE_TAG = on_demand(r"(?<!\\)\[(/?)(?:quote|q)(?:[=:\s][^\]\n]{0,300})?\]|<(/?)blockquote\b[^<>]{0,1000}>", re.I)
# Discourse folds away the old text of a reply that came to it by mail. That is always the end of the post.
_ELIDED = on_demand(r"<details\s+class=[\"']?elided.*", re.I | re.S)
_LINE_TAG = on_demand(
    r"\[/?(?:code|list|center|left|right|indent|spoiler|details)(?:[= ][^\]\n]{0,80})?\]|\[\*\]"
    r"|</?(?:br|p|div|pre|li|ul|ol)(?:\s[^<>\n]{0,300})?/?>",
    re.I,
)
_STYLE_TAG = (
    r"\[/?(?:[biusco]|icode|plain|tt|ispoiler|size|colou?r|font)(?:=[^\]\n]{0,80})?\]"
    r"|</?(?:[biu]|strong|em|code|kbd|span)(?:\s[^<>\n]{0,300})?>"
)
_STYLE_TAGS = on_demand(_STYLE_TAG, re.I)
# What is struck out has been taken back.
_STRUCK = on_demand(
    r"\[(s|strike|-)\](?:(?!\[/?\1\]).)*+\[/\1\]|<(s|del|strike)>(?:(?!</?\2>).)*+</\2>|~~[^~\n]++~~", re.I | re.S
)
_IDLE_LINES = on_demand(r"^>.*(?:\n>.*)*+|(?<=\n\n)\n++", re.M)
_BOLD = on_demand(r"\[/?b\]|</?(?:b|strong)>|\*\*", re.I)
_FENCE = on_demand(r"(?:`{3,}|~{3,})\w{0,20}")
_WRAPPED = on_demand(r"([*_`]{1,3})(?=[^\s*_`])(.*[^\s*_`])\1")
_LINK = on_demand(r"<mailto:[^<>]{0,4000}>", re.I)

_HTML_PIECE = on_demand(r"<!--.*?(?:-->|\Z)|<[!?][^<>]*>|<(/?)([a-z][\w:-]*+)([^<>]*+)>", re.I | re.S)
_HTML_LINES = {"div", "p", "li", "tr", "pre", "hr", "table", "ul", "ol", "h1", "h2", "h3", "h4", "h5", "h6"}
_HTML_UNSEEN = {"style", "script", "title", "s", "del", "strike"}
_KEEPS_LINES = on_demand(r"white-space(?:-collapse)?:\s*(?:pre|break-spaces)", re.I)


def narrow(text: str) -> str:
    """Full-width letters, digits and signs as ASCII, each in its own place."""
    return text.translate(_FULL_WIDTH)


def own_lines(message: str) -> list[str]:
    text = _LINK.sub(" ", _ELIDED.sub(f"\n{QUOTED}", message)).replace("&nbsp;", " ")
    text = _STRUCK.sub(" ", text)
    lines = []
    for line in _IDLE_LINES.sub(lambda run: run[0][0].strip(), _outside_quote_tags(text)).splitlines():
        if unstyled(line).startswith((">", "＞", "&gt;")):
            lines.append(QUOTED)
        else:
            parts = (part.strip(_EDGES) for part in _LINE_TAG.split(line))
            lines += ["" if _FENCE.fullmatch(part) else part for part in parts]
    return lines


def _outside_quote_tags(text: str) -> str:
    kept, depth, end = [], 0, 0
    for tag in _QUOTE_TAG.finditer(text):
        if depth == 0:
            kept += [text[end : tag.start()], f"\n{QUOTED}\n"]
        depth = max(depth - 1, 0) if tag[1] or tag[2] else depth + 1
        end = tag.end()
    return "".join([*kept, "" if depth else text[end:]])


def unstyled(line: str) -> str:
    """For finding keywords. A tag leaves a space, so that no keyword can be pieced together across one."""
    return _STYLE_TAGS.sub(" ", line).strip(_EDGES)


def without_markup(line: str, names: Sequence[str] = ()) -> str:
    """A line of orders as its writer saw it. A player's name is kept whole, whatever it looks like."""
    odd = sorted((name for name in names if re.search(r"[\[<*`_\\]", name)), key=len, reverse=True)
    pattern = "|".join(
        [
            f"(?P<name>{'|'.join(map(re.escape, odd)) or '(?!)'})",
            r"\\(?P<sign>[^\w\s]|_)",
            _STYLE_TAG,
            r"\*\*|\|\||`|\\$",
        ]
    )
    line = re.sub(pattern, lambda found: found["name"] or found["sign"] or "", line, flags=re.I).strip(_EDGES)
    wrapped = _WRAPPED.fullmatch(line)
    return wrapped[2] if wrapped else line


def bold_parts(line: str) -> list[str]:
    return _BOLD.split(line)[1:-1:2]


def without_mentions(post: str, user: str) -> tuple[str, bool]:
    """The post less each `@user`, and whether its writer made one outside a quote."""
    mention = re.compile(rf"(?<![a-z0-9])@{re.escape(user)}(?![a-z0-9_-]|\.[a-z0-9])(?:さん)?[,:、：]?[ \u3000]*", re.I)
    return mention.sub("", post), any(map(mention.search, own_lines(post)))


def without_opening_mentions(post: str, names: Sequence[str]) -> str:
    """Where the referee's user name is not known, a line that begins by mentioning no player is taken to mean it."""
    players = [name.casefold() for name in names]
    for user in set(re.findall(r"(?m)^[*_]*@([\w.-]*\w)", post)[:20]):
        if not any(name.startswith(user.casefold()) or user.casefold().startswith(name) for name in players):
            post = without_mentions(post, user)[0]
    return post


def html_as_text(page: str) -> str:
    """The lines that a reader sees, with QUOTED for each `<blockquote>`. Takes linear time on any input."""
    parts: list[str] = []
    quotes, end = 0, 0
    unseen: str | None = None
    keeping_lines: str | None = None  # the tag inside which a line end is a line end

    def add(piece: str) -> None:
        if not quotes and unseen is None and (piece.strip(" \t\r\n") or (parts and parts[-1] != "\n") or keeping_lines):
            text = re.sub(r"&#\d{9,}", "", piece if keeping_lines else re.sub(r"[ \t\r\n]+", " ", piece))
            parts.extend(filter(None, [html.unescape(text)]))

    for tag in _HTML_PIECE.finditer(page):
        add(page[end : tag.start()])
        end, closes, name = tag.end(), bool(tag[1]), (tag[2] or "").lower()
        if name in _HTML_UNSEEN:
            unseen = None if closes else name
        elif name == "blockquote":
            quotes = max(quotes - 1, 0) if closes else quotes + 1
            parts += ["\n", QUOTED, "\n"]
        elif name == "br" or (name in _HTML_LINES and parts and parts[-1] != "\n"):
            parts.append("\n")
        elif name in ("td", "th"):
            add(" ")
        if closes and name == keeping_lines:
            keeping_lines = None
        elif name and not closes and not keeping_lines and (name == "pre" or _KEEPS_LINES.search(tag[3])):
            keeping_lines = name
    add(page[end:])
    return "".join(parts)
