"""Times `tablepost mail` over 200 games of Goldfish Hero, with folders in place of servers.

Run it with the Python that has Tablepost installed. Each game has four players and is twenty steps old.
"""

import email.message
import email.policy
import sys
import tempfile
from pathlib import Path

from measure import measure, run_once

from tablepost.host.new_game import NewGame, start_game
from tablepost.post.outbox import Mailing
from tablepost.store.hosted_game import HostedGame
from tablepost.transports.mail.tokens import Token

GAMES = 200
STEPS = 20
PLAYERS = [f"{name} <{name.lower()}@example.org>" for name in ("Aki", "Ben", "Cho", "Dai")]


def game_in_play(path: Path) -> HostedGame:
    """One that waits for one player, so that the reply raises the prompt, and whoever is asked next gets a report."""
    for attempt in range(100):
        game = start_game(path, NewGame("goldfish", PLAYERS, seed=f"{path.stem} {attempt}"))
        match = game.match
        while not match.status().over and (match.step < STEPS or len(match.status().waiting) > 1):
            seat = match.status().waiting[0]
            match.play(seat, match.bot_orders(seat))
        if not match.status().over:
            break
    Mailing(game, 0).close()
    game.post.outbox.clear()  # as if all had been sent
    game.create()
    return game


def reply(game: HostedGame) -> bytes:
    (seat,) = game.match.status().waiting
    contact, mail = game.post.contacts[seat], email.message.EmailMessage()
    mail["From"] = contact.address
    mail["Subject"] = f"Re: Goldfish Hero: {game.name} [{Token(game.post.key, contact.secret or '')}]"
    mail["Message-ID"] = f"<{game.name}@example.org>"
    mail.set_content(f"orders {game.match.prompt}\n{game.match.bot_orders(seat)}\nend\n\n" + "> a quoted report\n" * 80)
    return mail.as_bytes(policy=email.policy.SMTP)


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        replies = [reply(game_in_play(folder / "games" / f"game{number:03}.json")) for number in range(GAMES)]
        command = [Path(sys.executable).with_name("tablepost"), "mail", "games", "--inbox", "in", "--outbox", "out"]
        print(f"| `mail`, {GAMES} idle games | {measure(command, folder)} | | |")
        for number, data in enumerate(replies):
            (folder / "in" / f"{number:03}.eml").write_bytes(data)
        cost = run_once(command, folder)
        sent = len(list((folder / "out").iterdir()))
        print(f"| `mail`, {GAMES} replies and the {sent} mails that they owe, empty cache | {cost} | | |")


if __name__ == "__main__":
    main()
