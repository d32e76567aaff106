"""Random battles and random sheets, for tests that look for crashes and broken invariants."""

from msgspec.structs import replace

from tablepost.games.friends.data.hexes import HexGrid, cells_of
from tablepost.games.friends.data.words import POLICIES
from tablepost.markup.words import Words
from tablepost.referee.game import GM, PUBLIC
from tablepost.referee.refusal import Refusal
from tests.friends.battles import Table

BUILDS = (
    "friend claw flurry jump swift feather unleash bun curry",
    "friend horn kick charge smash precision bun bun",
    "friend great_claw flight song serenade stone toughness decoy bun",
    "human seawater decoy lucky_beast bun bun curry",
)


def random_table(chance, options):
    hexes = chance.sample(sorted(HexGrid(7, 6).cells), 20)
    units = []
    for number in range(chance.randint(2, 6)):
        kind, has = chance.choice(BUILDS).split(" ", 1)
        state = f"team={chance.choice('AB')} hp={chance.choice([0, 1, 3, 6, 6])} prone={chance.random() < 0.1}"
        units.append(f"Hero{number} {kind} {chance.choice(['Aki', 'Ben'])} {hexes.pop()} {has} {state}")
    kinds = ["huge", *chance.choices(["small", "small", "medium", "large", "huge"], k=chance.randint(0, 4))]
    units += (f"{kind}{number} {hexes.pop()}" for number, kind in enumerate(kinds, 1))
    setup = {"goal": chance.choice(["all", "huge"]), "round_limit": 4, "seed": str(chance.random())}
    return Table(*units, options=options, obstacles=hexes[:4], springs=hexes[4:7], **setup)


def random_sheet(match, seat, chance):
    """Tries random lines, and keeps each that leaves the sheet legal. Each refusal is put into both languages."""
    units, grid = match.view_json(GM)["units"], match.rules.setting.grid
    own = [unit for unit, facts in units.items() if facts["player"] == match.names()[seat] and facts["at"]]
    lines = ["pass"]
    for _ in range(6 * len(own)):
        unit = chance.choice(own)
        near = [grid.names[cell] for cell in cells_of(grid.within(grid.cells[units[unit]["at"]], chance.randint(1, 4)))]
        others = [other for other, facts in units.items() if facts["at"] in near or chance.random() < 0.1]
        line = f"{unit} {_random_order(chance, near, others)} {chance.choice(['', '', 'early', 'late'])}"
        try:
            match.check(seat, "\n".join([*lines, line]))
            lines.append(line)
        except Refusal as refusal:
            assert all(reason.told(Words(lang)) for reason in refusal.reasons for lang in ("en", "ja"))
    return "\n".join(lines)


def _random_order(chance, hexes, units):
    pick = chance.choice
    kind = pick(list(POLICIES))
    way = pick(["", "", "", "fly", f"jump {pick(units)}", f"carry {pick(units)} {pick(hexes)}"])
    weapon = pick(["smash", "flurry", "seawater", "kick", "great_tail", "stone"])
    return pick(
        [
            *[f"move {pick(hexes)} {way}"] * 4,
            *[f"attack {pick(units)} else {pick(units)}", f"attack {pick(units)} with {weapon}"] * 3,
            *(f"{verb} {pick(units)}" for verb in ("throw", "charge", "feed", "help", "interfere")),
            *("sing", "unleash", "serenade", "stand", "interfere", "eat bun", "eat curry"),
            f"set {kind} {pick(POLICIES[kind])}",
            f"set counter {weapon}",
        ]
    )


def check_invariants(match):
    setting, board = match.rules.setting, match.state().board
    placed = [unit for unit in board.units if unit.hp or unit.side == "friends"]
    assert len({unit.at for unit in placed}) == len(placed)
    for unit in placed:
        build = setting.build(unit)
        assert setting.ground[unit.side] >> unit.at & 1
        assert 0 <= unit.hp <= build.hp and 0 <= unit.sp <= build.sp and 0 <= unit.armour <= build.armour
        assert min(unit.left.values(), default=0) >= 0
        assert sum(other.kind == unit.kind for other in placed) <= setting.at_start[unit.kind]
    assert match.status().over or match.status().waiting
    for viewer in (PUBLIC, *range(len(match.names()))):
        assert match.rules.view(without_others_secrets(match, viewer), viewer) == match.view(viewer)


def without_others_secrets(match, viewer):
    """The same battle, had everybody but `viewer` sent empty sheets and set nothing."""
    state = match.state()
    own = {unit.id for unit in state.board.units if match.rules.setting.seat(unit) == viewer}
    return replace(
        state,
        sheets=tuple(sheet if sheet.seat == viewer else replace(sheet, orders=()) for sheet in state.sheets),
        standing={unit: orders for unit, orders in state.standing.items() if unit in own},
        interferences=tuple(each for each in state.interferences if each.unit in own),
    )
