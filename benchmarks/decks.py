"""The deck that every printer gets: each card different, with a title and a body of 120 characters."""

import csv
import random
from pathlib import Path

_BODY_CHARACTERS = 120
_WORDS = {
    "en": (
        "draw discard a the card player each turn gain lose two coins when you attack may reveal top deck if "
        "then monster heal shield until end of round choose another hand tower river"
    ),
    "ja": (
        "カードを 一枚 引く。 手札から 捨てる。 各プレイヤーは 手番の 終わりに コインを 得る。 "
        "攻撃した とき、 山札の 上から 公開して もよい。 魔物を 選び、 回復する。 ラウンドの 間、 "
        "防御が 増える。 ほかの 川の 塔に 移動し、"
    ),
}


def write_deck(path: Path, cards: int, lang: str = "en") -> Path:
    chance, space = random.Random(cards), " " * (lang == "en")
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["title", "body"])
        for number in range(1, cards + 1):
            body = space.join(chance.choices(_WORDS[lang].split(), k=80))[:_BODY_CHARACTERS]
            table.writerow([f"{'Card' if lang == 'en' else 'カード'} {number}", body.strip().capitalize()])
    return path
