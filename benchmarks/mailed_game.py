"""Counts the mails and the waits in whole games by mail, with folders in place of servers.

Each player replies, with no form, as soon as it is their turn. A wait is one round of such replies.
"""

import email
import email.policy
import tempfile
from email.message import EmailMessage
from pathlib import Path
from statistics import median

from tablepost.host.new_game import NewGame, start_game
from tablepost.store.hosted_game import open_game
from tablepost.transports.mail.transport import MailTransport
from tablepost.transports.passes import make_pass
from tablepost.transports.settings import HostSettings

GAMES = 3
PLAYERS = [f"{name} <{name.lower()}@example.org>" for name in ("Aki", "Ben", "Cho")]
WAYS = [
    ("goldfish", "notify all"),
    ("goldfish", ""),
    ("goldfish", "auto forget star heart"),
    ("friends", "notify all"),
    ("friends", ""),
]


def play(folder: Path, game: str, request: str, seed: int) -> tuple[int, int, int]:
    """The mails sent, those of them that ask something, and the waits."""
    path, inbox, outbox, settings = folder / "game.json", folder / "in", folder / "out", HostSettings()
    start_game(path, NewGame(game, PLAYERS, seed=f"mail {seed}")).create()
    latest, mails, asking, waits = {}, 0, 0, 0
    while True:
        run = make_pass("mail", [path], settings, mail=MailTransport(settings, folders=(inbox, outbox)))
        assert not run.problems and "refused" not in " ".join(run.news), (run.problems, run.news)
        for file in sorted(outbox.iterdir()):
            mail = email.message_from_bytes(file.read_bytes(), policy=email.policy.default)
            latest[mail["To"].addresses[0].display_name] = mail
            mails, asking = mails + 1, asking + mail["Subject"].startswith("Your turn")
            file.unlink()
        match = open_game(path).match
        if match.status().over:
            return mails, asking, waits
        bodies = {match.names()[seat]: match.bot_orders(seat) for seat in match.status().waiting}
        for name, body in (dict.fromkeys(latest, request) if request else bodies).items():
            reply = EmailMessage()
            reply["From"], reply["In-Reply-To"] = latest[name]["To"], latest[name]["Message-ID"]
            reply["Message-ID"] = f"<{waits}.{name}@example.org>"
            reply.set_content(body)
            (inbox / f"{waits}-{name}.eml").write_bytes(reply.as_bytes())
        request, waits = "", waits + 1


def main() -> None:
    for game, request in WAYS:
        counts = []
        for seed in range(GAMES):
            with tempfile.TemporaryDirectory() as temporary:
                counts.append(play(Path(temporary), game, request, seed))
        mails, asking, waits = map(median, zip(*counts, strict=True))
        print(f"| {game}, {request or 'as it starts'} | {mails} mails | {asking} ask something | {waits} waits |")


if __name__ == "__main__":
    main()
