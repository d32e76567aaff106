"""Follows a page of `start/` as its reader would, and fails where the page shows what did not happen.

A fenced block's first line says what it is: `console` for commands and their output, `csv file=NAME` for a file to
save, `text mail=PLAYER` for that player's latest mail, and `text reply=PLAYER` for an answer to it. `…` is any text.
"""

import email.policy
import re
import shlex
from email.message import EmailMessage
from pathlib import Path

from click.testing import CliRunner

from tablepost.cli import tablepost

PAGES = Path(__file__).parent / "start"
MAIL_PASS = "mail games --inbox inbox --outbox outbox"


def follow(page: Path) -> None:
    """Works in the current folder."""
    blocks = re.findall(r"^```(\w+)(?: (\w+)=(\S+))?\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    for language, kind, name, text in blocks:
        if language == "console":
            for step in re.split(r"^\$ tablepost ", text.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
                command, _, shown = step.partition("\n")
                require_shown(shown, run(command))
        elif kind == "file":
            Path(name).write_text(text, encoding="utf-8")
        elif kind == "mail":
            mail = latest_mail(name)
            require_shown(text, f"Subject: {mail['subject']}\n{mail.get_body(('plain',)).get_content()}")
        elif kind == "reply":
            reply(name, text)


def run(command: str) -> str:
    return CliRunner().invoke(tablepost, shlex.split(command), catch_exceptions=False).output


def require_shown(shown: str, real: str) -> None:
    """White space does not count, so a page may break a long line."""
    pattern = ".*".join(re.escape("".join(part.split())) for part in shown.split("…"))
    assert re.fullmatch(pattern, "".join(real.split())), f"The page shows:\n{shown}\nIt is:\n{real}"


def latest_mail(player: str) -> EmailMessage:
    return email.message_from_bytes(
        max(Path("outbox").glob(f"*-{player}.eml")).read_bytes(), policy=email.policy.default
    )


def reply(player: str, text: str) -> None:
    ours, answer = latest_mail(player), EmailMessage()
    answer["From"], answer["To"], answer["Subject"] = ours["To"], ours["From"], f"Re: {ours['Subject']}"
    answer["In-Reply-To"] = ours["Message-ID"]
    answer.set_content(text)
    Path("inbox/reply.eml").write_bytes(bytes(answer))
    run(MAIL_PASS)
