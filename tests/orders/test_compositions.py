"""Orders that are each understood alone are put together in many ways. The whole is read rightly, or refused."""

import random

import pytest

from tablepost.referee.refusal import Refusal
from tests.orders.positions import read, read_by_post

# Plain orders, and then their wordings in English and in Japanese. Each unit has a free deed, a move and an action.
UNITS = {
    ("Ibis", "トキ"): [
        {"sing": ("sings|sings too|uses Song", "歌って|歌も歌って|歌ってから")},
        {
            "move E7 fly": ("flies to E7|uses Flight to E7", "E7に飛んで|飛行でE7へ"),
            "move E2": ("to E2", "E2に移動してから"),
        },
        {
            "serenade": ("serenades|sings her serenade", "美声を使って|美声で歌って|挑発して"),
            "attack small3 else small4": ("hits sm3 (backup sm4)", "小3を攻撃、いなければ小4を攻撃して"),
            "eat bun": ("heals|eats a bun to heal", "回復して|じゃぱりまんで回復し"),
        },
    ],
    ("Lion", "ライオン"): [
        {"unleash": ("goes wild|uses Wild release", "野生解放して|野生解放を使って")},
        {"move E6": ("goes back to E6|to E6", "E6へ進み|E6へ行って|E6まで下がってから")},
        {
            "attack small4 with flurry": ("uses flurry on small4|flurry on sm4", "小4に連打を使って|連打で小4を殴り"),
            "feed Serval": ("gives Serval a bun|revives Serval", "サーバルを起こして|サーバルにじゃぱりまんをあげて"),
            "eat bun": ("heals|uses her Japari bun", "回復して|じゃぱりまんを食べて"),
        },
    ],
}
AFTER_NAME = ([" ", ": "], ["は", "、", "で", "には", "も"])
BETWEEN_DEEDS = ([" and ", ", ", " then ", ". She ", " -> "], ["", "、", "。"])
BETWEEN_UNITS = ([", ", ". ", " while ", "\n", " "], ["、", "。", "\n", " "])
CALLS = {
    "Ben": (
        "Ben|ask Ben|Ben goes|back to Ben|Ben plays one",
        "Benさん|Benさんに頼んで|Benが出して|Benさんにお願いし|Benにし",
    ),
    "Cho": ("call Cho|Cho takes the next", "Choさんに任せて|Choさんで"),
    "self": ("me|I play one|my own card|I go|my turn|I'll do it", "私|自分で|手札から|私の番|こっち"),
    "chip": ("a chip|my chip|I use a chip", "チップで|自分のチップで"),
}
BETWEEN_CALLS = ([", ", ", then ", ". ", " -> ", "\n"], ["、", "、次に", "→", "\n"])


def sheet(chance, lang):
    plain, texts = [], []
    for names, kinds in chance.sample(list(UNITS.items()), 2):
        deeds = [chance.choice(list(kind.items())) for kind in kinds if chance.random() < 0.6]
        plain += (f"{names[0]} {order}" for order, _ in deeds)
        said = chance.choice(BETWEEN_DEEDS[lang]).join(chance.choice(each[lang].split("|")) for _, each in deeds)
        texts += [names[lang] + chance.choice(AFTER_NAME[lang]) + said] * bool(deeds)
    return "rescue", "Ben", "; ".join(plain), chance.choice(BETWEEN_UNITS[lang]).join(texts)


def calls(chance, lang):
    callers = chance.choices(list(CALLS), k=chance.randint(2, 4))
    said = (chance.choice(CALLS[caller][lang].split("|")) for caller in callers)
    return "chips", "Aki", "attack " + " ".join(callers), chance.choice(BETWEEN_CALLS[lang]).join(said)


@pytest.mark.parametrize("lang", [0, 1], ids=["en", "ja"])
@pytest.mark.parametrize(("compose", "compared"), [(sheet, set), (calls, list)], ids=["sheets", "calls"])
def test_no_order_is_lost_or_changed_beside_another(compose, compared, lang):
    chance, understood = random.Random(1), 0
    for _ in range(300):
        position, sender, plain, text = compose(chance, lang)
        meant, plan = read(position, sender, plain), read_by_post(position, sender, text)
        if not isinstance(meant, Refusal) and not isinstance(plan, Refusal):
            assert compared(plan) == compared(meant), text
            understood += 1
    assert understood > 80
