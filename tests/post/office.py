"""A host's games and mail, with a clock that the test turns."""

import email
import email.policy
import itertools
import textwrap
from email.message import EmailMessage

from tablepost.host.new_game import NewGame, start_game
from tablepost.store.hosted_game import open_game
from tablepost.transports.mail.transport import MailTransport
from tablepost.transports.passes import make_pass
from tablepost.transports.settings import HostSettings
from tests.goldfish.positions import setup, written

HOUR = 3600
START = 1_900_000_000.0  # Sun 17 Mar 2030, 17:46 UTC
PLAYERS = ["Aki <aki@example.org>", "Ben <ben@example.org>", "Cho <cho@example.org>"]
# Aki wins by beating M1 (○□♥), which lies in the middle, once Ben and Cho have each forgotten a card.
NEARLY_WON = {"won": {"Aki": ["F1", "F2", "F3", "F4"]}}

_numbers = itertools.count(1)


def parsed(data):
    return email.message_from_bytes(data, policy=email.policy.default)


def text(mail):
    return mail.get_body(("plain",)).get_content().replace("\r\n", "\n")


def page(mail):
    return mail.get_body(("html",)).get_content()


def address_of(mail):
    return mail["To"].addresses[0].addr_spec


def reply(to, body, *, quote=True, subtype="plain", **fields):
    """As a mail program would write it. A field that is None is left out."""
    mail = EmailMessage()
    usual = {
        "From": address_of(to),
        "To": to["From"],
        "Subject": f"Re: {to['Subject']}",
        "In-Reply-To": to["Message-ID"],
        "Message-ID": f"<{next(_numbers)}@players.example.org>",
    }
    for name, value in (usual | {name.replace("_", "-"): value for name, value in fields.items()}).items():
        if value is not None:
            mail[name] = value
    quoted = f"\n\nOn Sunday, Tablepost wrote:\n{textwrap.indent(text(to), '> ')}" if quote else ""
    mail.set_content(body + quoted, subtype=subtype)
    return mail.as_bytes(policy=email.policy.default.clone(max_line_length=200))


class Office:
    """Mail goes through folders. `sent` is what the last pass wrote, and `latest` each address's latest mail."""

    def __init__(self, folder):
        self.folder = folder
        self.file = folder / "club.json"
        self.inbox, self.outbox = folder / "in", folder / "out"
        self.time = START
        self.latest = {}
        self.sent = []

    def new(self, game="goldfish", players=PLAYERS, file=None, position=None, notify="all", **chosen):
        if game == "goldfish":
            chosen = {"setup": written(self.folder, setup(**(position or {})), "setup.yaml")} | chosen
        hosted = start_game(file or self.file, NewGame(game, players, seed="test", **chosen))
        for contact in hosted.post.contacts:
            contact.notify = notify or contact.notify
        hosted.create()
        return self

    @property
    def game(self):
        return open_game(self.file)

    @property
    def step(self):
        return self.game.match.step

    def deliver(self, data, name=None):
        self.inbox.mkdir(exist_ok=True)
        path = self.inbox / (name or f"{next(_numbers):06}.eml")
        path.write_bytes(data)
        return path

    def mail_of(self, player):
        return self.latest[f"{player.lower()}@example.org"]

    def write(self, player, body, **changes):
        return self.deliver(reply(self.mail_of(player), body, **changes))

    def order(self, player, orders, **changes):
        return self.write(player, f"orders {self.game.match.prompt}\n{orders}\nend", **changes)

    def run(self, *files, hours=0, problems=0, **more):
        self.time += hours * HOUR
        self.last = self.one_pass(files or [self.file], **more)
        assert len(self.last.problems) == problems, self.last.problems
        self.sent = self.collect()
        self.latest |= {address_of(mail): mail for mail in self.sent}
        return self.readers()

    def one_pass(self, files, output=None):
        settings = HostSettings(self.folder / "post.yaml")
        mail = MailTransport(settings, lambda: self.time, folders=(self.inbox, self.outbox))
        run = make_pass("mail", files, settings, now=lambda: self.time, mail=mail)
        if output is not None:
            run.write_posts(output)
        return run

    def collect(self):
        files = sorted(self.outbox.glob("*.eml"))
        mails = [parsed(path.read_bytes()) for path in files]
        for path in files:
            path.unlink()
        return mails

    def readers(self):
        return sorted(address_of(mail).partition("@")[0] for mail in self.sent)

    def told(self, player):
        return "\n".join(text(mail) for mail in self.sent if address_of(mail).startswith(f"{player.lower()}@"))

    def play_out(self, most_passes=200):
        """Each player sends what the bot would."""
        for _ in range(most_passes):
            match = self.game.match
            if match.status().over:
                return
            for seat in match.status().waiting:
                self.order(match.names()[seat], match.bot_orders(seat))
            self.run()
        raise AssertionError("the game does not end")
