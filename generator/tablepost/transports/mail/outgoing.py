"""A letter as a mail: text and HTML, with its pictures inline."""

from base64 import encodebytes
from datetime import UTC, datetime
from email.charset import BASE64, QP, Charset
from email.header import Header
from email.message import Message
from email.mime.application import MIMEApplication
from email.mime.multipart import MIMEMultipart
from email.mime.nonmultipart import MIMENonMultipart
from email.mime.text import MIMEText
from email.policy import compat32
from email.utils import format_datetime, formataddr
from typing import NamedTuple
from urllib.parse import quote

from tablepost.errors import excerpt
from tablepost.files import safe_name
from tablepost.markup.formats import WRITERS
from tablepost.messages.defusing import without_keywords
from tablepost.post.letters import Writing
from tablepost.rulebook import rule_sheet
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Contact, Letter
from tablepost.transports.mail.html_part import page
from tablepost.transports.mail.tokens import Token, tokens_in


class Sender(NamedTuple):
    address: str = "referee@tablepost.invalid"
    name: str = "Tablepost"
    paper: str = "a4"  # of the rule sheet


class Outgoing(NamedTuple):
    to: str
    message_id: str
    data: bytes


def compose(game: HostedGame, letter: Letter, sender: Sender, now: float) -> Outgoing:
    writing = Writing(game, letter, now)
    contact = Contact(letter.address) if letter.seat is None else game.post.contacts[letter.seat]
    assert contact.address is not None
    words, domain = writing.report.words, sender.address.rpartition("@")[2]
    # Watchers, the host and those who have resigned have no secret.
    token = f"tp-{game.post.key}" if contact.secret is None else str(Token(game.post.key, contact.secret))
    kind = "turn" if writing.asks else "over" if writing.report.status.over else "news"
    about = {"game": excerpt(game.match.pack.title(writing.lang), 40), "name": excerpt(game.name, 40)}
    title = f"{_header_text(words.text(f'mail.subject.{kind}', **about))} #{writing.prompt}"

    def link(order: str) -> str:
        body = f"{words.text('report.form_opening')} {writing.prompt}: {order}\r\n\r\n"
        subject = quote(f"Re: {title} [{token}]", safe="")
        return f"mailto:{quote(sender.address, safe='@')}?subject={subject}&body={quote(body, safe='')}"

    pictures = {"table": writing.snapshot(), "cards": writing.secret_strip()}
    sources = {name: f"{name}.{letter.id}@{domain}" for name, png in pictures.items() if png}
    picture, strip = (f"cid:{sources[name]}" if name in sources else None for name in pictures)
    rules = writing.rule_sheet(lambda: _rule_sheet(writing, sender.paper))
    blocks = writing.document(picture=picture, strip=strip, link=link)
    rich: Message = _text(page(blocks, writing.lang), "html")
    if sources:
        images = [_image(pictures[name] or b"", f"{name}-{letter.step:04}.png", cid) for name, cid in sources.items()]
        rich = MIMEMultipart("related", f"=_related_{letter.id}", [rich, *images], type="text/html")
    text = _text(WRITERS["text"].write(blocks), "plain")
    mail = MIMEMultipart("alternative", f"=_alternative_{letter.id}", [text, rich])
    if files := [_attachment(name, data) for name, data in ((rules or {}) | writing.handouts()).items()]:
        mail = MIMEMultipart("mixed", f"=_mixed_{letter.id}", [mail, *files])

    message_id = f"<{token}.{letter.id}.{writing.prompt}@{domain}>"
    thread = list(dict.fromkeys([*contact.thread, *filter(None, [letter.answers])]))
    subject = Header(title, "us-ascii" if title.isascii() else "utf-8", header_name="Subject")
    subject.append(f"[{token}]", "us-ascii")
    fields = {
        "From": _mailbox(sender.name, sender.address),
        "To": _mailbox("" if letter.seat is None else game.reader_of(letter), contact.address),
        "Subject": subject.encode(),
        "Date": format_datetime(datetime.fromtimestamp(now, UTC)),
        "Message-ID": message_id,
        "In-Reply-To": letter.answers or (thread[-1] if thread else None),
        "References": " ".join(thread),
        "Auto-Submitted": "auto-replied" if letter.is_answer else "auto-generated",
        "X-Auto-Response-Suppress": "All",
        "Content-Language": writing.lang,
    }
    for name, value in fields.items():
        if value:
            mail[name] = value
    return Outgoing(
        contact.address, message_id, mail.as_bytes(policy=compat32.clone(linesep="\r\n", max_line_length=0))
    )


def _header_text(text: str) -> str:
    """On one line, with nothing that a mail program would decode, or that could pass for our token."""
    text = without_keywords(excerpt(text, 100).replace("=?", "= ?"))
    return text.replace("-", "_") if tokens_in(text) else text


def _mailbox(name: str, address: str) -> str:
    return formataddr((_header_text(name), address), "utf-8")


def _text(content: str, subtype: str) -> MIMEText:
    charset = Charset("utf-8")
    # Whichever is shorter.
    charset.body_encoding = BASE64 if len(content.encode()) > 1.15 * len(content) else QP
    return MIMEText(content.replace("\n", "\r\n") if charset.body_encoding == BASE64 else content, subtype, charset)  # type: ignore[arg-type]


def _image(png: bytes, name: str, content_id: str) -> Message:
    image = MIMENonMultipart("image", "png")
    image["Content-Transfer-Encoding"] = "base64"
    image.set_payload(encodebytes(png).decode())  # `MIMEImage` takes three times as long
    image["Content-ID"] = f"<{content_id}>"
    image.add_header("Content-Disposition", "inline", filename=name)
    return image


def _rule_sheet(writing: Writing, paper: str) -> dict[str, bytes]:
    match = writing.game.match
    return {f"{match.game.name}-rules.pdf": rule_sheet(match.pack, writing.lang, "pdf", history=match, paper=paper)}


def _attachment(name: str, data: bytes) -> MIMEApplication:
    file = MIMEApplication(data, "pdf" if name.endswith(".pdf") else "octet-stream")
    file.add_header("Content-Disposition", "attachment", filename=safe_name(name))
    return file
