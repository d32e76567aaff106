"""A small pack, and games of it."""

from pathlib import Path

import yaml

from tablepost.host.new_game import NewGame, start_game

CARDS = ["Anchor", "Buoy", "Crab", "Dock", "Eel", "Ferry", "Gull", "Herring"]
CARDS_JA = ["いかり", "ブイ", "カニ", "桟橋", "ウナギ", "フェリー", "カモメ", "ニシン"]
CHITS = {"Sloop": "帆船", "Tug": "曳船", "Whale": "クジラ", "Wreck": "難破船"}
EXAMPLES = Path(__file__).parents[2] / "examples"
PLAY = {
    "zones": {
        "deck": {"kind": "deck", "holds": "cards", "shuffle": False, "refill": "discard"},
        "discard": {"kind": "pile"},
        "market": {"kind": "row", "limit": 3},
        "hand": {"kind": "hand", "each": True},
        "table": {"kind": "row", "each": True},
        "supply": {"kind": "row", "holds": "chits"},
        "cup": {"kind": "bag"},
        "sea": {"kind": "board", "grid": "hex", "columns": 4, "rows": 3, "title": {"ja": "海"}},
    },
    "counters": {"coins": {"each": True, "start": 3, "min": 0}, "tide": {"max": 6}},
    "dice": {"wind": ["north", "east", "south", "west"]},
    "setup": ["deal 2", "move top from deck to market"],
    "actions": {
        "buy": {"title": {"ja": "買う"}, "orders": "move {1} from market to hand; coins -{1.cost}"},
        "bid": "seal bid {1}",
        "sail": "move {1} to {2}",
    },
}


def write_pack(folder, play=PLAY, **more):
    folder.mkdir(parents=True, exist_ok=True)
    cards = [
        f"C{n},{en},{ja},{n % 3},The {en} does thing {n}."
        for n, (en, ja) in enumerate(zip(CARDS, CARDS_JA, strict=True), 1)
    ]
    chits = [f"T{n},{en},{ja}" for n, (en, ja) in enumerate(CHITS.items(), 1)]
    (folder / "cards.csv").write_text("\n".join(["id,title_en,title_ja,cost,body", *cards]), encoding="utf-8")
    (folder / "chits.csv").write_text("\n".join(["id,title_en,title_ja", *chits]), encoding="utf-8")
    chit = {"size": 16, "shape": "round", "front": [{"text": "{{ title }}", "align": "center", "valign": "middle"}]}
    manifest = {
        "title": "Harbour",
        "tables": {"cards": "cards.csv", "chits": "chits.csv"},
        "components": {"cards": {"size": "poker"}, "chits": chit},
        **({} if play is None else {"play": play}),
        **more,
    }
    (folder / "pack.yaml").write_text(yaml.safe_dump(manifest, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return folder


def new_table(pack, players=("Aki", "Ben", "Cho"), seed="1", **more):
    return start_game(Path("game.json"), NewGame(str(pack), players, seed=seed, **more)).match


def ids(match, zone, viewer="gm"):
    return match.view_json(viewer)["zones"][zone]["ids"]
