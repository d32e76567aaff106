import json
import random
import re
from pathlib import Path

import pytest
import yaml

from tablepost.games.friends.data.words import WORDS, reads_as_orders
from tablepost.games.friends.orders.names import map_labels
from tablepost.referee.lexicon import Lexicon, Name
from tablepost.referee.orders import evened
from tablepost.referee.refusal import Refusal
from tablepost.referee.word_table import WordTable
from tablepost.store.hosted_game import open_game
from tests.friends.battles import Table
from tests.orders.positions import PHRASES, POSITIONS, match_at, picked, read, read_by_post, wordings, written
from tests.referee.cases import write_setup
from tests.referee.playing import new_match

MEANT = [each for each in wordings() if each[3]]


def same(plan, other):
    """The order of a Friends sheet's lines for different phases or units does not matter."""
    return plan == other or (type(plan) is type(other) is tuple and set(plan) == set(other))


@pytest.mark.parametrize("position", PHRASES["positions"])
def test_a_pasted_phrase_has_the_effect_of_its_plain_orders(cli, tmp_path, position):
    start = POSITIONS[position]
    players = [part for name in start["players"] for part in ("--player", name)]
    cli("new", start["game"], "g.json", *players, "--setup", write_setup(start, tmp_path))
    for sender, orders in start.get("before", ()):
        cli("move", "g.json", "--as", sender, orders)
    prompt = str(open_game(tmp_path / "g.json").match.prompt)
    for _, sender, text, meant in (each for each in PHRASES["phrases"] if each[0] == position):
        arguments = ("move", "g.json", "--as", sender, "--dry-run", "-")
        said = cli(*arguments, stdin=text.replace("{N}", prompt), status=0 if meant else 1).output
        assert not meant or said == cli(*arguments, stdin=meant).output, text


def test_each_wording_is_read_as_its_plain_orders_and_each_null_is_refused():
    wrong = []
    for position, sender, text, meant in wordings():
        plan = read_by_post(position, sender, text)
        if not (same(plan, read(position, sender, meant)) if meant else isinstance(plan, Refusal)):
            wrong.append(text)
    assert not wrong, "\n".join(wrong)


def test_how_orders_were_read_is_read_the_same_in_both_languages():
    for position, sender, meant in {(position, sender, meant) for position, sender, _, meant in MEANT}:
        plan = read(position, sender, meant)
        for lang in ("en", "ja"):
            assert read(position, sender, written(position, sender, plan, lang)) == plan, meant


def test_orders_keep_the_meaning_that_the_first_release_gave_them():
    lines = (Path(__file__).parents[1] / "fixtures" / "released-orders.jsonl").read_text(encoding="utf-8").splitlines()
    for position, sender, text, meant in map(json.loads, lines):
        plan, match = read(position, sender, text), match_at(position)
        assert not isinstance(plan, Refusal), text
        plain = [match.rules.names.order(order) for order in plan] if match.game.name == "friends" else plan
        assert json.loads(json.dumps(plain)) == meant, text


@pytest.mark.parametrize(
    "doubts",
    [
        ["don't {}", "{}, not", "never {}", "{}しない", "{}、ではなく"],
        ["{}?", "should I {}", "can we {}", "{}ですか", "{}かな"],
        ["{} if it is safe", "if so, {}", "{} unless Ben objects", "もし{}", "{}なら"],
        ["{} or wait", "either {}", "{}、それとも", "{}か待機"],
        ["maybe {}", "{}. Just kidding", "たぶん{}", "{}\nやっぱり取り消し"],
        ["zorp {}", "{} quux", "{}ぬゑ", "鰯{}"],
    ],
    ids=["negation", "question", "condition", "alternative", "hedge", "unknown"],
)
def test_a_doubt_changes_nothing_and_any_guess_is_legal(doubts):
    chance = random.Random(doubts[0])
    one_sentence = [each for each in MEANT if not set(each[2]) & set(".!?\n。！♪笑w") and "none" not in each[3]]
    # Any word may stand in a reason or beside a greeting, which are left out.
    reasons = {word for word, meanings in WORDS.meanings.items() if meanings[-1].role == "reason"}
    one_sentence = [
        each
        for each in one_sentence
        if not any(
            word in each[2] for word in (*reasons, ", but", ", thank", "here goes", ", nothing", " hasnt", ", ive")
        )
    ]
    for position, sender, text, _ in chance.sample(one_sentence, 80):
        doubted = chance.choice(doubts).format(text)
        refusal = read(position, sender, doubted)
        assert isinstance(refusal, Refusal), doubted
        assert isinstance(read(position, sender, picked(position, sender, doubted)), Refusal), doubted
        for guess in (refusal.guess or {}).values():
            assert not isinstance(read(position, sender, guess), Refusal), doubted


@pytest.mark.parametrize(
    ("position", "sender", "orders"),
    [
        ("melee", "Cho", "Wolf moves to G7\nWolf attacks sm2"),
        ("forget", "Ben", "forget heart"),
        ("attack", "Aki", "Ben, Cho"),
    ],
)
def test_the_small_talk_of_a_mail_stops_nothing(position, sender, orders):
    openings = ["Back from holiday.", "My cat walked over the keyboard", "Banzai!", "こんばんは。今日は寒いですね。"]
    endings = ["Akiko", "Cheers,\nAkiko Tanaka", "Good luck Ben!", "P.S. Lovely picture!", "では、また明日。"]
    for text in [*(f"{each}\n{orders}" for each in openings), *(f"{orders}\n{each}" for each in endings)]:
        assert read_by_post(position, sender, text) == read(position, sender, orders), text


def names_at(position):
    units = POSITIONS[position].get("setup", {}).get("units", [])
    return [*POSITIONS[position]["players"], *(unit[key] for unit in units for key in ("id", "name_ja") if key in unit)]


def test_not_knowing_a_word_never_changes_how_orders_are_read():
    """The tables will always lack somebody's word for a unit or a deed. That must not make chat of its sentence."""
    tried = 0
    for position, sender, text, meant in [each for each in MEANT if re.search(r"[,.!、。！\n].", each[2])]:
        match, lines = match_at(position), [evened(line) for line in text.split("\n")]
        lexicon = Lexicon(WordTable(match.game.name), [Name("name", name, name) for name in names_at(position)])
        for number, line in enumerate(lines):
            for token in (each for each in lexicon.scan(line) if each.role in ("verb", "name", "entry", "mark")):
                strange = line[: token.start] + ("zorp" if line.isascii() else "ヌヱ") + line[token.end :]
                plan = read_by_post(position, sender, "\n".join([*lines[:number], strange, *lines[number + 1 :]]))
                is_a_cry = strange.startswith(("zorp!", "ヌヱ!"))  # which cannot be told from `Banzai!`
                assert is_a_cry or isinstance(plan, Refusal) or same(plan, read(position, sender, meant)), strange
                tried += 1
    assert tried > 500


def test_any_jumble_of_known_words_is_a_plan_that_can_be_written_or_a_refusal():
    chance = random.Random(1)
    words = {position: [] for position in POSITIONS}
    for position, _, text, _ in wordings():
        words[position] += text.split()
    for position, sender, *_ in chance.choices(MEANT, k=600):
        text = " ".join(chance.choices(words[position], k=chance.randint(1, 6)))
        plan = read(position, sender, text)
        assert (
            str(plan) if isinstance(plan, Refusal) else read(position, sender, written(position, sender, plan)) == plan
        )


@pytest.mark.parametrize(
    ("position", "sender", "text", "guess"),
    [
        ("melee", "Aki", "Snow Leopard atack sm1", "Snow Leopard attack small1"),
        ("melee", "Ben", "Kate helps Otter up", "Ranger Kate feed Otter"),
        ("melee", "Aki", "attack sm1 or me1", "Snow Leopard attack small1 else medium1"),
        ("melee", "Cho", "move to C6", "Wolf move C6"),
        ("melee", "Cho", "Wolf waits at G7", "Wolf move G7"),
        ("forget", "Ben", "Should I forget the heart?", "forget heart"),
        ("attack", "Aki", "Ben、Cho、わたし、Ben。孫に教わりながら打っております。", "attack Ben Cho self Ben"),
        ("melee", "Aki", "Don't move to C3", None),
        ("melee", "Aki", "attack", None),
        ("forget", "Ben", "forget heart. No, cancel that", None),
        ("forget", "Ben", "forget heart\nnot really", None),
    ],
)
def test_a_guess_is_offered_only_when_one_legal_reading_is_left(position, sender, text, guess):
    assert (read(position, sender, text).guess or {}).get("en") == guess


@pytest.mark.parametrize(
    ("position", "sender", "text", "orders"),
    [
        ("melee", "Aki", "That was close!\nMove to C3\nThanks for running this.", "Move to C3"),
        ("melee", "Aki", "Lovely weather here. I attack sm1. See you tomorrow", "I attack sm1."),
        ("melee", "Aki", "Move to C3\nAki Tanaka\nFlat B2, Mill Lane\n090-1234-5678", "Move to C3"),
        ("melee", "Cho", "Wolf sings\nIbis dances", "Wolf sings\nIbis dances"),
        ("melee", "Aki", "attack sm1. Unless it runs.", "attack sm1. Unless it runs."),
        ("choose", "Aki", "fight M11\nBest wishes,\nAki\n11 High Street", "fight M11"),
        ("forget", "Ben", "Well done, Cho! I always forget the star.", ""),
        ("forget", "Ben", "今日は寒いですね。ハートを忘れます。", "ハートを忘れます。"),
    ],
)
def test_orders_are_picked_from_chat_with_all_that_might_qualify_them(position, sender, text, orders):
    assert picked(position, sender, text) == orders


@pytest.mark.parametrize(
    ("position", "secret", "public"),
    [
        (
            "forget",
            ["Forget ♥", "I'll drop the star", "heart", "ハートにします", "選ぶ M1; 攻撃 Ben"],
            ["draw", "", "Ben for ○"],
        ),
        (
            "open",
            ["Serval set counter none", "use my feather on a miss", "反撃はしない", "paper plane: big"],
            ["Serval to C2"],
        ),
    ],
)
def test_a_secret_order_is_known_however_it_is_worded(position, secret, public):
    assert list(filter(match_at(position).rules.is_secret_order, secret + public)) == secret


@pytest.mark.parametrize("name", ["No", "Will", "Go", "Maybe", "Thanks", "Left", "Stand By", "Little Owl", "Star"])
def test_a_unit_may_be_called_by_an_everyday_word(name):
    table = Table(units=[{"id": name, "kind": "friend", "player": "Aki", "at": "A1"}, {"id": "small1", "at": "A3"}])
    assert table.send("Aki", f"{name} move A2; {name} attack small1", 6)[name]["at"] == "A2"
    assert table.send("Dai", f"small1 attack {name}", 2, 6)[name]["hp"] == 4


def test_a_bot_can_order_units_called_by_any_word_of_the_tables():
    words = sorted(word for word in WORDS.meanings if word.isalpha() and not reads_as_orders([word]))
    for name in ["No", "Hit", "Because", "ない", *random.Random(1).sample(words, 12)]:
        unit = {"id": name, "kind": "friend", "player": "Aki", "at": "A1", "has": ["claw"]}
        table = Table(units=[unit, {"id": "small1", "at": "A3"}])
        assert {order.unit for order in table.match.check(0, table.match.bot_orders(0))} == {name}


def test_the_short_way_of_reading_plain_orders_agrees_with_the_grammar():
    match = new_match("friends", ["Aki", "Ben", "Cho"])
    while not match.status().over and match.step < 60:
        seat = match.status().waiting[0]
        orders = match.bot_orders(seat)
        assert match.check(seat, orders) == match.check(seat, f"Please {orders}"), orders
        match.play(seat, orders)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_card_is_known_by_the_name_that_is_printed_on_it(lang):
    pack = yaml.safe_load((Path(__file__).parents[2] / "cards" / "goldfish" / "pack.yaml").read_text(encoding="utf-8"))
    marks = next(part["marks"] for part in pack.values() if isinstance(part, dict) and "marks" in part)
    for mark, printed in marks.items():
        assert read("forget", "Ben", printed["move"][lang]) == read("forget", "Ben", f"forget {mark}")


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("Dibs on Wolf", ["Wolf"]),
        ("I want to be the fox!!", ["Fox"]),
        ("Bear + Otter", ["Bear", "Otter"]),
        ("サーバルとトキでお願いします", ["Serval", "Ibis"]),
        ("ライオン使いたいです！", ["Lion"]),
    ],
)
def test_ready_made_units_are_taken_in_everyday_words(text, units):
    match = new_match("friends", ["Aki", "Ben"], options={"muster": "true", "opposition": "fixed"})
    assert [chosen.like for chosen in match.check(0, text).chosen] == units


@pytest.mark.parametrize("ids", [["Serval", "Servant", "Sea Otter"], ["サーバル", "かばん", "アライさん"]])
def test_every_label_on_the_map_names_its_unit(ids):
    units = [{"id": id, "kind": "friend", "player": "Aki", "at": f"A{row}"} for row, id in enumerate(ids, 1)]
    match = Table(units=[*units, {"id": "small1", "at": "C2"}]).match
    labels = map_labels(match.state().board.units)
    for unit in ids:
        for text in (f"{labels[unit]} to B2 and attack {labels['small1']}", f"{labels[unit].lower()}はB2へ、小1を攻撃"):
            assert [(order.unit, order.to or order.targets) for order in match.check(0, text)] == [
                (unit, "B2"),
                (unit, ("small1",)),
            ]


@pytest.mark.parametrize("game", ["goldfish", "friends", "open"])
def test_every_choice_in_a_word_table_is_spelt_out(game):
    assert [word for word in WordTable(game).meanings if re.search(r"\w.*\||\|.*\w|<\w+>", word)] == []


def test_the_senders_name_is_a_call_unless_it_ends_the_message():
    assert read("choose", "Aki", "fight M11\nAki\nBen") == read("choose", "Aki", "fight M11; attack self Ben")
    assert read("choose", "Aki", "fight M11\nAki") == read("choose", "Aki", "fight M11")


def test_a_sentence_of_hundreds_of_remarks_is_refused_for_its_length():
    assert "200" in str(read_by_post("forget", "Ben", "nice one, " * 300 + "forget star"))


def test_help_that_can_do_no_good_is_refused_with_the_way_out():
    assert "send the move alone" in str(read_by_post("skirmish", "Ben", "Lion goes to E6 to support Moose"))
