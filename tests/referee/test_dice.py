import hashlib
import hmac
from collections import Counter

import pytest

from tablepost.referee.dice import Dice, commitment
from tablepost.referee.refusal import Illegal
from tests.referee.playing import new_match


def documented_words(key, label):
    """The method of docs/state-file.md, written out apart from the code."""
    for block in range(100):
        digest = hmac.new(key.encode(), f"dice|{label}|{block}".encode(), hashlib.sha256).digest()
        yield from (int.from_bytes(digest[start : start + 4], "big") for start in range(0, 32, 4))


def documented_below(words, limit):
    return next(word % limit for word in words if word < 2**32 // limit * limit)


def test_a_die_follows_the_documented_method():
    dice = Dice("種")
    rolled = [dice.roll(3, "friends", "Serval", "attack") for _ in range(20)]
    assert rolled == [
        documented_below(documented_words("種", f"3|friends|Serval|attack|{n}"), 6) + 1 for n in range(20)
    ]


def test_a_shuffle_follows_the_documented_method():
    cards, words = list(range(30)), documented_words("seed", "monsters|0")
    for last in range(29, 0, -1):
        other = documented_below(words, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    assert Dice("seed").shuffled(range(30), "monsters") == cards


def test_other_rolls_do_not_move_a_roll():
    busy = Dice("seed")
    busy.roll("other")
    assert [busy.roll("mine", n) for n in range(9)] == [Dice("seed").roll("mine", n) for n in range(9)]


def test_dice_and_shuffles_are_even():
    dice = Dice("even")
    for outcomes in (
        Counter(dice.roll("d") for _ in range(6000)),
        Counter(tuple(dice.shuffled("abc", "s")) for _ in range(6000)),
    ):
        assert len(outcomes) == 6
        assert sum((count - 1000) ** 2 / 1000 for count in outcomes.values()) < 20.5  # chi-squared at 0.001


def test_given_dice_must_be_used_exactly():
    dice = Dice("seed", [3, 5])
    assert dice.roll("a") == 3
    with pytest.raises(Illegal, match="not used"):
        dice.require_all_used()
    assert dice.roll("a") == 5
    with pytest.raises(Illegal, match="more than the 2 dice"):
        dice.roll("a")


@pytest.mark.parametrize("seed", ["x" * 64, "x" * 65, "金魚" * 11])
def test_the_published_hash_is_never_the_key_of_the_dice(seed):
    match, again = (new_match("goldfish", ["Aki", "Ben", "Cho"], seed=seed) for _ in range(2))
    published = bytes.fromhex(commitment(match.header.seed))
    assert hmac.digest(published, b"dice", "sha256") != hmac.digest(match.dice_key.encode(), b"dice", "sha256")
    assert match.log == again.log
