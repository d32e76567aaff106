import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablepost.errors import TablepostError
from tablepost.games.goldfish.engine.order import CHIP, Order
from tablepost.markup.formats import WRITERS
from tablepost.referee.dice import Dice
from tablepost.referee.refusal import Ambiguous, Illegal, Refusal, Unreadable
from tablepost.reports.report import Report
from tests.goldfish.positions import DEAL, FORGETTING, match_at, setup
from tests.referee.playing import new_match


@pytest.mark.parametrize(
    "typed",
    [
        "forget heart", "Forget Heart.", "FORGET ♥", "forget ♡", "forget ♥️", "forget ❤️", "forget ♥ heart",
        "ｆｏｒｇｅｔ　ｈｅａｒｔ", "忘れる　ハート", "忘れる ﾊｰﾄ", "忘れるハート", "ハートを忘れる。", "忘れる「♥」",
        "forget “heart”", "forget: heart", "- forget heart", "\n forget\u00a0heart ;\r\n", "for\u200bget heart",
    ],
)  # fmt: skip
def test_a_mark_is_read_however_it_is_typed(tmp_path, typed):
    assert match_at(tmp_path, setup()).check(1, typed) == [Order("forget", "heart")]


@pytest.mark.parametrize(
    "typed",
    [
        "fight M1; attack Ben Cho self", "fight m1\nattack ben, cho, AKI", "fight pond  leech; attack Ben → Cho → self",
        "fight M1 Pond Leech;attack \"Ben\" \"Cho\" self!",
        "挑む　Ｍ１；攻撃　Ｂｅｎ、Ｃｈｏ、自分", "M1に挑む\nBen Cho 自分で攻撃",
        "1. fight #M1\n2) attack @Ben @Cho me", "fight M01; attack Ben then Cho and myself",
        "fight the Pond Leech; attack Ben->Cho→self", "M1に挑みます。\nBenさんとChoちゃん・自分で攻撃します",
    ],
)  # fmt: skip
def test_an_attack_is_read_however_it_is_typed(tmp_path, typed):
    match = match_at(tmp_path, setup(), *FORGETTING)
    assert match.check(0, typed) == [Order("fight", "M1"), Order("attack", calls=(1, 2, 0))]


def test_a_packs_monster_answers_to_its_names_and_its_reading(tmp_path):
    match = match_at(tmp_path, setup("M02"), *FORGETTING)
    for name in ("Nurse Mossball", "お守りマリモ", "おまもりマリモ", "M02 お守りマリモ"):
        assert match.check(0, f"fight {name}") == [Order("fight", "M02")]


def named(folder, names):
    content = setup(leader=names[0], deals=[dict(zip(names, DEAL.values(), strict=True))], chips={names[0]: 1})
    return match_at(folder, content, *(f"{name}: forget star" for name in names[1:]), players=names)


def test_names_may_hold_spaces_dots_and_other_names(tmp_path):
    match = named(tmp_path, ["Aki", "Mary Ann", "Mary Jr."])
    assert match.check(0, "fight M1; attack mary ann Mary Jr. chip")[1].calls == (1, 2, CHIP)


def test_names_that_run_together_need_commas(tmp_path):
    match = named(tmp_path, ["Ann Lee", "Ann", "Lee"])
    with pytest.raises(Ambiguous, match="comma"):
        match.check(0, "fight M1; attack Ann Lee")
    assert match.check(0, "fight M1; attack Ann, Lee")[1].calls == (1, 2)
    match.play(0, match.bot_orders(0))


@pytest.mark.parametrize(
    "names",
    [["Ann", "Ann Lee", "Lee"], ["Aki", "Aki chip", "Me"], ["あき", "さとう", "あきとさとう"], ["&", "@Ben", "Ben"]],
)
def test_every_member_can_be_called_whatever_the_others_are_called(tmp_path, names):
    match = named(tmp_path, names)
    match.play(0, "fight M1")
    for lang in ("en", "ja"):
        listed = match.presenter(lang).suggestions(match.view(0))
        assert [match.check(0, each.order)[0].calls for each in listed[:2]] == [(1,), (2,)]
    assert match.check(0, f"attack {names[1]}, {names[2]}")[0].calls == (1, 2)
    match.play(0, match.bot_orders(0))


def test_a_name_that_no_order_could_end_with_is_refused():
    with pytest.raises(TablepostError, match="full stop"):
        new_match("goldfish", ["Aki 。", "Ben", "Cho"])


def test_a_monsters_name_may_begin_like_a_verb(tmp_path):
    match = match_at(tmp_path, setup({"id": "M10", "name": "ひくいどり", "marks": ["circle"]}), *FORGETTING)
    assert match.check(0, "ひくいどりに挑む") == [Order("fight", "M10")]
    with pytest.raises(Illegal):
        match.check(0, "fight M1")


def test_two_monsters_of_one_name_need_their_ids(tmp_path):
    twins = [{"id": id, "name": "Leech", "marks": ["circle"]} for id in ("M1", "M2")]
    match = match_at(tmp_path, setup(*twins, facing={"Ben": ["M2"]}), *FORGETTING)
    with pytest.raises(Ambiguous, match="M1, M2"):
        match.check(0, "fight leech")


@pytest.mark.parametrize(
    ("orders", "kind", "english", "japanese"),
    [
        ("figth M1", Unreadable, ["the word “figth”", "Did you mean fight?"], "という言葉が分かりません"),
        ("fight M9", Illegal, ["No such monster", "G7", "You may fight M1"], "場に出ていません"),
        ("fight M1; attack Benn", Unreadable, ["the word “Benn”", "Did you mean Ben?"], "Benのことでしょうか"),
        ("fight M1; attack Ben Ben", Illegal, ["Ben cannot be called", "G11", "between"], "2回続けて"),
        ("fight M1; attack self Ben self", Illegal, ["only one card", "G12"], "魔物1体につき1回"),
        ("fight M1; attack chip", Illegal, ["no chip", "G13"], "チップが足りません"),
        ("fight M1; attack Ben Cho Ben Cho", Illegal, ["3 marks are left: ○□♥"], "○□♥の3個"),
        ("fight M1; attack", Unreadable, ["whom you call"], "だれを指名"),
        ("fight", Unreadable, ["Name a monster"], "番号か名前"),
        ("attack Ben", Illegal, ["No monster is chosen", "G7", "may fight M1"], "挑めるのはM1"),
        ("fight M1; Ben for the square", Unreadable, ["Those left are ○□♥"], "残りは○□♥"),
        ("fight M1; attack Ben\nAki", Ambiguous, ["signature", "write self"], "署名"),
        ("stop; draw", Illegal, ["Nothing may follow", "G27"], "続けられません"),
        ("draw M1", Unreadable, ["what “M1” does here"], "どう扱えば"),
        (" ; ", Unreadable, ["no orders"], "書かれていません"),
        ("stop " * 5000, Unreadable, ["limit is 20000"], "20000文字"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_refusal_gives_the_fault_the_rule_and_what_to_send(tmp_path, orders, kind, english, japanese):
    match = match_at(tmp_path, setup(), *FORGETTING)
    with pytest.raises(kind) as refusal:
        match.play(0, orders)
    told = {lang: WRITERS["text"].write(Report(match, "g", 0, lang).refusal(refusal.value)) for lang in ("en", "ja")}
    assert all(part in told["en"] for part in english), told["en"]
    assert japanese in told["ja"]
    assert match.step == 2


def test_whose_turn_it_is_is_checked_before_the_orders_are_read(tmp_path):
    with pytest.raises(Illegal, match="waiting for Aki"):
        match_at(tmp_path, setup(), *FORGETTING).check(1, "gibberish")


def test_a_card_played_twice_in_one_message_is_refused_as_such(tmp_path):
    monsters = [{"id": id, "marks": ["star"]} for id in ("M1", "M2")]
    match = match_at(tmp_path, setup(*monsters, facing={"Ben": ["M2"]}), *FORGETTING)
    with pytest.raises(Illegal, match="already played your last ★ star"):
        match.check(0, "fight M1; attack self; fight M2; attack self")


def test_a_player_may_be_called_by_an_everyday_word(tmp_path):
    match = named(tmp_path, ["Aki", "Will", "Star"])
    assert match.check(0, "fight M1; attack Will Star")[1].calls == (1, 2)
    assert match.check(0, "fight M1; I will call Star")[1].calls == (2,)


def test_wishes_forget_the_first_mark_that_is_held(tmp_path):
    match = match_at(tmp_path, setup())
    rules = match.rules
    assert rules.read_wishes("forget", "◇, then the star or ♥", "en") is None
    assert rules.read_wishes("forget", "◇, then the star, ♥", "ja") == ["ダイヤ", "星", "ハート"]
    assert rules.wished_orders(match.view(1), ["ダイヤ", "星", "ハート"]) == "forget star"
    assert rules.wished_orders(match.view(1), ["diamond"]) is None


def test_a_rematch_passes_the_first_lead_on_and_is_not_an_arranged_game():
    match = new_match("goldfish", ["Aki", "Ben", "Cho"])
    config = match.game.rematch(match.config, match.log[0].events)
    outcome = match.game.rules(config).start(Dice("other"))
    assert outcome.state.leader == (match.state().leader + 1) % 3
    assert outcome.events[0].kind == "rematch"
    assert not match.game.is_arranged(config)


_PIECES = st.sampled_from(
    ["fight", "attack", "M1", "Ben", "self", "攻撃", "を", ";", ",", "\n", " ", ":", ".", "♥", "'"]
)


@pytest.fixture(scope="module")
def choosing(tmp_path_factory):
    return match_at(tmp_path_factory.mktemp("orders"), setup(), *FORGETTING)


@given(st.lists(_PIECES | st.text(max_size=4), max_size=12).map("".join))
def test_any_text_is_either_orders_or_a_refusal(choosing, text):
    try:
        assert choosing.check(0, text)
    except Refusal as refusal:
        assert str(refusal)
