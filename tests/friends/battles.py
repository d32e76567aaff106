"""Small battles, written in a line a unit: `Serval friend Aki B2 claw flurry hp=2 team=A`, or `small1 L8`."""

from tablepost.errors import Place
from tablepost.games.friends.game import GAME
from tablepost.markup.document import plain
from tablepost.markup.words import Words
from tablepost.packs.nodes import Node
from tablepost.packs.pack import open_pack
from tablepost.referee.game import GM, Request
from tablepost.referee.match import Match, Opening
from tablepost.referee.refusal import Refusal
from tablepost.referee.seats import Seat

PLAYERS = ("Aki", "Ben", "Dai")


def unit_row(line):
    words = [word for word in line.split() if "=" not in word]
    row = dict(word.split("=") for word in line.split() if "=" in word)
    if len(words) == 2:
        return {"id": words[0], "at": words[1], **row}
    return {"id": words[0], "kind": words[1], "player": words[2], "at": words[3], "has": words[4:], **row}


class Table:
    """Dai runs the Ceruleans, and a small one waits in L8 so that the game goes on."""

    def __init__(self, *lines, options=(), obstacles=(), springs=(), pack="friends", seed="test", **setup):
        setup = {
            "map": {"columns": 12, "rows": 8, "obstacles": list(obstacles), "springs": list(springs)},
            "ceruleans_by": "Dai",
            "units": [unit_row(line) for line in (*lines, "small9 L8")],
            **setup,
        }
        request = Request(open_pack(pack), PLAYERS, dict(options), Node.of(setup, Place("setup")))
        self.match = Match.begin(GAME, request, Opening([Seat(name) for name in PLAYERS], seed=seed))

    def send(self, player, orders, *dice):
        self.match.play(PLAYERS.index(player), orders, dice=dice)
        return self

    def reasons(self, player, orders, lang="en"):
        """Why the sheet is refused; nothing if it is legal."""
        try:
            self.match.check(PLAYERS.index(player), orders)
        except Refusal as refusal:
            return [plain(reason.told(Words(lang))) for reason in refusal.reasons]
        return []

    def story(self, lang="en"):
        presenter = self.match.presenter(lang)
        return [plain(presenter.narrate(event)) for event in self.match.events(GM, self.match.step)]

    def bot(self, player):
        return self.match.bot_orders(PLAYERS.index(player)).splitlines()

    @property
    def view(self):
        return self.match.view_json(GM)

    def __getitem__(self, unit):
        return self.view["units"][unit]
