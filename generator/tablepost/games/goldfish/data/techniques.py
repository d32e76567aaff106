"""A pack's technique cards, and how many each player is dealt."""

from tablepost.games.goldfish.data.config import HAND_SIZES, MARKS, TECHNIQUES
from tablepost.games.goldfish.data.words import mark_meant
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.referee.orders import words_of

FEWEST_PLAYERS, MOST_PLAYERS = 3, 6
SMALLEST_HAND, LARGEST_HAND = 2, 8
MOST_COPIES = 1000


def pack_techniques(pack: Pack) -> dict[str, int]:
    """The cards of each mark, as the table `techniques` prints them. A row of no known mark is only printed."""
    if not pack.layers("techniques"):
        return TECHNIQUES.copy()
    counts = dict.fromkeys(MARKS, 0)
    usual = pack.manifest["components"]["techniques"]["copies"].integer(0, MOST_COPIES, 1)
    for row in pack.table("techniques").rows:
        if mark := mark_meant("".join(words_of(row["mark"].text("")))):
            counts[mark] += row["copies"].integer(0, MOST_COPIES, usual)
    return counts


def pack_hand_sizes(pack: Pack) -> dict[int, int]:
    """By the number of players, fewest first."""
    given = pack.manifest["values"]["hand_sizes"].mapping()
    sizes = {
        Node(players, size.place).integer(FEWEST_PLAYERS, MOST_PLAYERS): size.integer(SMALLEST_HAND, LARGEST_HAND)
        for players, size in given.items()
    }
    return dict(sorted((HAND_SIZES | sizes).items()))
