"""Small given positions."""

import json

from tests.referee.playing import new_match

PLAYERS = ["Aki", "Ben", "Cho"]
DEAL = {
    "Aki": ["circle", "circle", "square", "star", "heart", "diamond"],
    "Ben": ["circle", "square", "triangle", "triangle", "heart", "star"],
    "Cho": ["square", "triangle", "diamond", "diamond", "heart", "star"],
}
FILLERS = [{"id": f"F{number}", "marks": ["circle", "square", "triangle"]} for number in range(1, 11)]


def setup(*monsters, **changes):
    """Aki leads, the first monster lies in the middle, and the deal is DEAL."""
    first = monsters or [{"id": "M1", "name": "Pond Leech", "marks": ["circle", "square", "heart"]}]
    return {"monsters": [*first, *FILLERS], "leader": "Aki", "deals": [DEAL], **changes}


def written(folder, content, name="setup.json"):
    (folder / name).write_text(json.dumps(content), encoding="utf-8")
    return str(folder / name)


def match_at(folder, content, *messages, players=PLAYERS, **chosen):
    """Each message is `Name: orders`."""
    match = new_match("goldfish", players, setup=written(folder, content), **chosen)
    for message in messages:
        name, _, orders = message.partition(": ")
        match.play(match.seat_of(name), orders)
    return match


FORGETTING = ("Ben: forget star", "Cho: forget star")
