"""One move in the `diplomacy` package: load, take an order, save, and draw the SVG. `new` makes the game first."""

import json
import sys
from pathlib import Path

from diplomacy import Game
from diplomacy.utils.export import from_saved_game_format, to_saved_game_format

saved = Path("diplomacy.json")
game = Game() if sys.argv[1:] == ["new"] else from_saved_game_format(json.loads(saved.read_text()))
game.set_orders("FRANCE", ["A PAR - BUR"])
saved.write_text(json.dumps(to_saved_game_format(game)))
Path("diplomacy.svg").write_text(game.render())
