"""Reading a mail: who sent it, for which game, whether a person did, and its text."""

import codecs
import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.parser import BytesParser
from email.utils import getaddresses, parsedate_to_datetime

import webencodings

from tablepost.messages.quoting import html_as_text
from tablepost.messages.wrapping import mended
from tablepost.text import composed
from tablepost.transports.mail.tokens import Token, tokens_in

MOST_MAIL_BYTES = 10_000_000
MOST_HEADER_BYTES = 200_000
MOST_PARTS = 1000
MOST_LINES = 500_000

_MOST_FIELD_CHARACTERS = 20_000
_MESSAGE_ID = re.compile(r"<[!-;=?-~][!-;=?-~]{1,250}>")
# Labels that Windows programs send. In Python's plain ISO-2022-JP, one half-width kana garbles all that follows.
_JIS = webencodings.Encoding("iso-2022-jp", codecs.lookup("iso2022_jp_ext"))
_WINDOWS_LABELS = {"cp932": "shift_jis", "cp51932": "euc-jp"} | dict.fromkeys(
    ("iso-2022-jp", "cp50220", "cp50221", "cp50222"), _JIS
)
_SERVER = re.compile(r'(?:^|<)"?(?:mailer[-_]?daemon(?:@|>|$| \()|post_?master(?:@|>|$))|< ?>', re.I)
_UNDELIVERED = re.compile(
    r"undeliver|returned mail|failure notice|(?:mail )?delivery (?:status|fail|has fail)"
    r"|配信不能|.{0,12}(?:送信|配信)(?:エラー|できません)",
    re.I,
)
_ROBOT_FIELDS = ("x-autoreply", "x-autorespond", "x-autoresponder", "x-failed-recipients")
# All that `Envelope` looks at.
FIELDS = (
    *("from", "date", "subject", "message-id", "in-reply-to", "references", "content-type"),
    *("auto-submitted", "return-path", "precedence", *_ROBOT_FIELDS),
)


class TangledMail(Exception):
    """A mail whose parts are too many, or nested too deep."""


class Envelope:
    """A mail's header. Any bytes at all make one."""

    def __init__(self, start: bytes) -> None:
        header = BytesParser().parsebytes(_as_sent(start[:MOST_HEADER_BYTES]), headersonly=True)
        self._fields: dict[str, list[str]] = {}
        for name, value in header.raw_items():
            self._fields.setdefault(name.lower(), []).append(" ".join(value[:_MOST_FIELD_CHARACTERS].split()))

    def _field(self, name: str) -> str:
        return self._fields.get(name, [""])[0]

    @property
    def sender(self) -> str | None:
        """In lower case. None unless the mail is from exactly one address."""
        fields = self._fields.get("from", [])
        if len(fields) != 1 or len(fields[0]) > 2000 or fields[0].count("(") > 20:
            return None
        # Phones leave names with commas, raw Japanese or the address itself unquoted, which the standard parser takes
        # for more addresses. Old Japanese addresses such as `a..b.@` come in quotation marks.
        found = re.fullmatch(r"([^<>]*)<([^<>\s]+@[^<>\s]+)>", fields[0].lower())
        if found and "@" not in found[1].replace(found[2], ""):
            return found[2].replace('"', "")
        addresses = getaddresses(fields)
        return addresses[0][1].lower().replace('"', "") if len(addresses) == 1 and "@" in addresses[0][1] else None

    @property
    def subject(self) -> str:
        subject = self._field("subject")
        with suppress(HeaderParseError, ValueError):
            parts = decode_header(subject[:4000].encode("ascii", errors="replace").decode())
            subject = "".join(part if isinstance(part, str) else _decoded(part, label) for part, label in parts)
        return subject

    @property
    def tokens(self) -> list[Token]:
        """The likeliest first."""
        references = " ".join(reversed(self._field("references").split()))
        return tokens_in(f"{self.subject}|{self._field('in-reply-to')}|{references}")

    def answered(self, game: str) -> tuple[str | None, int | None]:
        """The id and the prompt of our letter to which this replies, as far as they can be told."""
        if found := re.search(rf"<tp-{game}-\w+\.(\w+)\.([0-9]{{1,9}})@", self._field("in-reply-to")):
            return found[1], int(found[2])
        found = re.search(rf"#([0-9]{{1,9}})\s*\[tp-{game}", self.subject)
        return None, int(found[1]) if found else None

    @property
    def message_id(self) -> str | None:
        """Only one that is safe to put in a header of ours."""
        found = _MESSAGE_ID.search(self._field("message-id"))
        return found[0] if found and "=?" not in found[0] else None

    @property
    def date(self) -> float | None:
        try:
            return parsedate_to_datetime(self._field("date")).timestamp()
        except (ValueError, OverflowError, OSError):
            return None

    @property
    def is_bounce(self) -> bool:
        is_report = re.match(r"multipart/report.*delivery-status", self._field("content-type"), re.I)
        says_so = self._has_no_return_path and _UNDELIVERED.match(self.subject)
        return (
            bool(is_report or says_so or _SERVER.search(self._field("from"))) or "x-failed-recipients" in self._fields
        )

    @property
    def _has_no_return_path(self) -> bool:
        return any(value.replace(" ", "") in ("<>", "") for value in self._fields.get("return-path", ()))

    @property
    def is_automatic(self) -> bool:
        """RFC 3834, and the older signs."""
        return (
            self.is_bounce
            or any(re.split(r"[\s;(]", value.lower())[0] != "no" for value in self._fields.get("auto-submitted", ()))
            or self._has_no_return_path
            or self._field("precedence").lower() in ("bulk", "junk", "auto_reply")
            or self._field("content-type").lower().startswith("multipart/report")
            or any(name in self._fields for name in _ROBOT_FIELDS)
        )

    @property
    def id(self) -> str:
        identity = "|".join(self._field(name) for name in ("message-id", "date", "from"))
        return hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:10]

    def digest(self, seat: int, text: str) -> str:
        """The same for two copies of a mail, whatever servers they came through."""
        identity = self._field("message-id") or self._field("date")
        return hashlib.sha256(f"{seat}|{identity}|{text}".encode(errors="replace")).hexdigest()[:16]


def _decoded(data: bytes, label: str | None) -> str:
    encoding = _WINDOWS_LABELS.get(label or "") or webencodings.lookup(label or "") or "utf-8"
    return composed(webencodings.decode(data, encoding)[0])


def _as_sent(data: bytes) -> bytes:
    """An `.eml` file may have been through an editor."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = data.decode("utf-16", errors="replace").encode()
    return data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\r\n", b"\r\n").lstrip()


def text_of(mail: bytes) -> str:
    """What the sender typed. Attached files and attached mails are not read."""
    # Past these the standard parser is slow.
    if mail.count(b"\n--") > MOST_PARTS * 20 or mail.lower().count(b"content-type") > MOST_PARTS:
        raise TangledMail
    if mail.count(b"\n") > MOST_LINES or mail.lower().count(b"multipart/") > 30:
        raise TangledMail
    if any(len(field) > 5000 for field in re.findall(rb"(?im)^content-[a-z-]{1,30}:.*(?:\n[ \t].*)*+", mail)):
        raise TangledMail
    try:
        return "\n".join(_texts(BytesParser().parsebytes(_as_sent(mail))))
    except (RecursionError, ValueError, TypeError, LookupError):
        raise TangledMail from None


def _texts(part: Message) -> Iterator[str]:
    kind = part.get_content_type()
    if part.get_content_disposition() == "attachment" or kind.startswith("message/"):
        return
    if part.is_multipart():
        parts = [each for each in part.get_payload() if isinstance(each, Message)]
        texts = ("\n".join(_texts(each)) for each in parts)
        if kind == "multipart/alternative":
            # Gmail and Outlook break the plain text's long lines for good, and leave them whole in the HTML.
            filled = (text for text in texts if text.strip())
            yield mended(next(filled, ""), next(filled, ""))
        else:
            yield from texts
    elif kind in ("text/plain", "text/html") and isinstance(data := part.get_payload(decode=True), bytes):
        text = _decoded(data, part.get_content_charset()).replace("\r\n", "\n")
        if kind == "text/html":
            yield html_as_text(text)
        elif str(part.get_param("format", "")).lower() == "flowed":
            yield _unflowed(text, delete_space=str(part.get_param("delsp", "")).lower() == "yes")
        else:
            yield text


def _unflowed(text: str, *, delete_space: bool) -> str:
    """RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply."""
    pieces: list[str] = []
    flowing_at: int | None = None
    for line in text.split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        content = line[depth:].removeprefix(" ")
        if flowing_at != depth or content == "-- ":
            pieces.append("\n" + ">" * depth)
        flowing_at = depth if content.endswith(" ") and content != "-- " else None
        pieces.append(content[:-1] if delete_space and flowing_at is not None else content)
    return "".join(pieces)[1:]
