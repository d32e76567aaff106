"""What `check` asks of Goldfish Hero: a pack's monsters, or a set-up file."""

from pathlib import Path

from tablepost.games.goldfish.data.setup import KEYS, configure
from tablepost.games.goldfish.data.techniques import FEWEST_PLAYERS, pack_hand_sizes
from tablepost.packs.documents import read_document
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.packs.tables import DOCUMENT_SUFFIXES
from tablepost.referee.game import Findings, Request
from tablepost.referee.orders import words_of


def preflight(pack: Pack, path: Path | None) -> Findings | None:
    setup = None
    if path is not None:
        setup = read_document(path) if path.name.lower().endswith(DOCUMENT_SUFFIXES) else None
        keys = set(setup.value) if setup and isinstance(setup.value, dict) else set()
        # Other games' files have a `round` too, so at least half of the keys must be ours.
        if not keys or len(keys.intersection(KEYS)) * 2 < len(keys):
            return None
    sizes = pack_hand_sizes(pack)
    # With no set-up, the pack is tried at the table that needs the most cards.
    fewest = max(sizes, key=lambda players: players * sizes[players]) if setup is None else FEWEST_PLAYERS
    monsters = f"{len(configure(Request(pack, _players(setup, fewest, max(sizes)), setup=setup)).monsters)} monsters"
    return Findings(monsters if path is None else f"a Goldfish Hero set-up with {monsters}")


def _players(setup: Node | None, fewest: int, most: int) -> list[str]:
    """Those whom the file names, and as many more as a game needs."""
    names: list[str] = []
    if setup is not None:
        deals = setup["deals"].value if isinstance(setup["deals"].value, list) else []
        parts = deals[:1] or [setup[key] for key in ("chips", "won", "facing")]
        names = [name for part in parts if isinstance(part.value, dict) for name in part.value]
        names += [setup["leader"].value] if isinstance(setup["leader"].value, str) and not deals else []
    names = list({words_of(name): name for name in names}.values())[:most]
    return names + [f"player {seat}" for seat in range(len(names) + 1, fewest + 1)]
