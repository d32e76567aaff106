"""Measures how many of a newcomer's replies are understood the first time.

    newcomers.py ask FOLDER LANG [COUNT [WRITERS [muster]]]   writes FOLDER/cases.txt: reports, with decisions
    newcomers.py score FOLDER…                                reads FOLDER/replies.yaml as replies by mail

Somebody who has seen nothing but cases.txt writes replies.yaml, by the brief at its head. WRITERS is one of the kinds
in newcomers.yaml. The folder's name seeds the games. With `muster`, each case is a unit to build or take.
"""

import random
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

import msgspec
import yaml
from msgspec.structs import replace

from tablepost.games.friends.orders.muster import UnitList
from tablepost.games.goldfish.engine.order import CHIP
from tablepost.host.new_game import NewGame, start_game
from tablepost.host.show import report_for, written
from tablepost.post.answer import Arrival
from tablepost.post.handler import handle
from tablepost.post.outbox import Mailing
from tablepost.referee.refusal import Refusal
from tablepost.store.hosted_game import HostedGame, open_game

PLAYERS = {
    "en": ("Aki", "Ben", "Cho", "Mia", "Ravi", "Yuki", "Tom", "Hana"),
    "ja": ("あき", "田中", "さくら", "ケン", "佐藤", "ゆうた", "ミカ", "Ben"),
}
UNIT_NAMES = {
    "en": ("Pangolin", "Red Panda", "Capybara", "Biscuit", "Arctic Hare", "Tiger", "Momo", "Sir Fluff"),
    "ja": ("センザンコウ", "レッサーパンダ", "カピバラ", "もち", "雪うさぎ", "トラ", "こはる", "タマ"),
}
SCENARIOS = ("patrol", "patrol", "lesson", "rescue", "giant")


def position(path: Path, game: str, lang: str, chance: random.Random) -> HostedGame:
    """A game that the bots have played up to one of its steps."""
    setup = chance.choice(SCENARIOS) if game == "friends" else None
    players = chance.sample(PLAYERS[lang], 2 if setup == "lesson" else chance.randint(3, 4))
    new = NewGame(game, players, setup=setup, seed=str(chance.random()), lang=lang)
    whole, hosted, moves = start_game(path, new).match, start_game(path, new), []
    while waiting := whole.status().waiting:
        moves.append((waiting[0], whole.bot_orders(waiting[0])))
        whole.play(*moves[-1])
    for move in moves[: chance.randrange(len(moves))]:
        hosted.match.play(*move)
    return hosted


def muster(path: Path, lang: str, chance: random.Random) -> tuple[HostedGame, str]:
    """A new game, and a unit for its first seat: a ready-made one, or some of what that has under a new name."""
    game = start_game(
        path, NewGame("friends", PLAYERS[lang][:3], setup="patrol", lang=lang, options={"muster": "true"})
    )
    while True:
        unit = chance.choice(game.match.rules.config.muster.ready)
        has = ", ".join(each for each in unit.has if chance.random() < 0.7)
        built = f"build {chance.choice(UNIT_NAMES[lang])}: {unit.kind}, {has}"
        with suppress(Refusal):
            game.match.check(0, orders := built if chance.random() < 0.7 else f"take {unit.id}")
            return game, orders


def plan_of(game: HostedGame, seat: int, orders: str) -> object:
    """An attack that names no weapon is one with the unit's first."""
    plan = game.match.check(seat, orders)
    if game.match.game.name == "goldfish":
        return plan
    if isinstance(plan, UnitList):
        return [(unit.id.casefold(), unit.kind, sorted(unit.has), like) for unit, like in plan.chosen]
    board = game.match.view(seat).board
    setting = game.match.rules._field(board).setting
    usual = {(unit.id, "attack", each.id) for unit in board.units for each in setting.build(unit).weapons[:1]}
    plan = [replace(each, entry="") if (each.unit, each.verb, each.entry) in usual else each for each in plan]
    return {order for order in plan if order.verb != "pass"}


def decided(game: HostedGame, seat: int, chance: random.Random) -> str:
    """The bot's orders. No report tells of `early` or `late`, and one sheet in four keeps its second targets."""
    orders = game.match.bot_orders(seat)
    if game.match.game.name == "goldfish":
        return orders
    most = None if chance.random() < 0.25 else 1
    plan = [replace(each, timing=0, targets=each.targets[:most]) for each in game.match.check(seat, orders)]
    return game.match.rules.written(plan, game.match.view(seat), game.match.names(), "en")


def facts_of(game: HostedGame, seat: int, orders: str) -> list[dict[str, object]]:
    """They show no wording."""
    plan = game.match.check(seat, orders)
    if isinstance(plan, UnitList):
        own = ({"new unit": unit.id, "kind": unit.kind, "has": unit.has} for unit, _ in plan.chosen)
        return [{"ready-made": like} if like else facts for (_, like), facts in zip(plan.chosen, own, strict=True)]
    if game.match.game.name == "friends":
        return msgspec.to_builtins(plan)
    callers = dict(enumerate(game.match.names())) | {seat: "(yourself)", CHIP: "(a chip)"}
    facts = ({"verb": each.verb, "what": each.subject, "calls": [callers[who] for who in each.calls]} for each in plan)
    return [{key: value for key, value in each.items() if value} for each in facts]


def ask(folder: Path, lang: str, count: str = "60", writers: str = "natural", phase: str = "play") -> None:
    folder.mkdir(parents=True)
    briefs = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
    chance, cases = random.Random(folder.name), [briefs["brief"].format_map(briefs["writers"][writers])]
    for number in range(1, int(count) + 1):
        path, orders = folder / f"{number}.json", ""
        if phase == "muster":
            game, orders = muster(path, lang, chance)
        else:
            game = position(path, ("goldfish", "friends")[number % 2], lang, chance)
        game.create()
        name = game.match.names()[seat := game.match.status().waiting[0]]
        report = written(game, report_for(game, name, gm=False).document(), "text")
        report = "(The same mail.)" if orders and number > 1 else report
        path.with_suffix(".meant").write_text(orders := orders or decided(game, seat, chance), encoding="utf-8")
        cases.append(
            f"===== CASE {number}: to {name}\n{report}\n----- {name} decides: {facts_of(game, seat, orders)}\n"
        )
    (folder / "cases.txt").write_text("\n".join(cases), encoding="utf-8")


def outcome(path: Path, reply: str, *, gives_orders: bool) -> tuple[str, str]:
    """What came of a reply, and how it was read or why it was not."""
    game, before = open_game(path), open_game(path)
    seat = game.match.status().waiting[0]
    meant = plan_of(before, seat, path.with_suffix(".meant").read_text(encoding="utf-8"))
    game.post.contacts[seat].address = "player@example.org"
    mailing = Mailing(game, 0)
    handle(mailing, Arrival(seat, reply, prompt=game.match.prompt))
    if game.match.step > before.match.step:
        read = game.match.log[before.match.step + 1].text
        is_right = gives_orders and plan_of(before, seat, read) == meant
        return "understood" if is_right else "misread" if gives_orders else "no orders, but applied", read
    mailing.close()
    told = " ".join(part for each in game.post.outbox for note in each.notes for _, part in note)
    guess = (proposal := game.post.contacts[seat].proposal) and proposal.orders
    if not gives_orders:
        return "no orders, and left alone", ""
    return "refused, with the right guess" if guess and plan_of(before, seat, guess) == meant else "refused", told


def score(folder: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for number, kinds in yaml.safe_load((folder / "replies.yaml").read_text(encoding="utf-8")).items():
        for kind, reply in ((kind, reply) for kind, replies in kinds.items() for reply in replies):
            result, detail = outcome(folder / f"{number}.json", reply, gives_orders=kind == "orders")
            counts[result] += 1
            if result not in ("understood", "no orders, and left alone"):
                print(f"{folder.name} {number} {result}: {reply!r}\n    {detail}", file=sys.stderr)
    return counts


def main() -> None:
    match sys.argv[1:]:
        case ["ask", folder, lang, *rest]:
            ask(Path(folder), lang, *rest)
        case ["score", *folders]:
            counts = {folder: score(Path(folder)) for folder in folders}
            for folder, each in (counts | {"all": sum(counts.values(), Counter())}).items():
                print(f"| {folder} | {' | '.join(f'{count} {result}' for result, count in each.most_common())} |")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
