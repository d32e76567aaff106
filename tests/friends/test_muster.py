"""Building and taking units by post (F56), and the opposition that is fitted to them (F57)."""

import io
import json

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from tablepost.games.friends.data.account import account, for_sale, why_not
from tablepost.games.friends.data.loading import load_data
from tablepost.games.friends.engine.battle import in_play
from tablepost.games.friends.game import GAME
from tablepost.markup.document import plain
from tablepost.markup.formats import WRITERS
from tablepost.markup.words import Words
from tablepost.packs.pack import open_pack
from tablepost.referee.audit import audit
from tablepost.referee.game import GM, PUBLIC
from tablepost.referee.refusal import Refusal, Unreadable
from tablepost.referee.seats import Seat
from tablepost.referee.selfplay import play_out
from tests.referee.playing import new_match, tell_everything

DATA = load_data(open_pack("friends"))
LYNX = "build Lynx: Friend, Claws, Flurry, Japari bun ×2"
YAMANEKO = LYNX.replace("Lynx", "ヤマネコ")


def mustering(players=("Aki", "Ben"), opposition="fixed", options=(), **chosen):
    options = {"muster": "true", "opposition": opposition, **dict(options)}
    return new_match("friends", list(players), options=options, **chosen)


@pytest.fixture(scope="module")
def match():
    return mustering()


def read(match, text, lang="en"):
    return match.rules.written(match.check(0, text), match.view(0), match.names(), lang)


def picked(match, text):
    return match.rules.pick_orders(match.view(0), text, match.names())


def refusal(match, text, seat=0):
    with pytest.raises(Refusal) as caught:
        match.check(seat, text)
    return caught.value


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("build Lynx: friend, claw, flurry, bun, bun", LYNX),
        ("Build Lynx: Friend, Claws (10), Flurry (20), Japari bun x2 (20) = 50 MP", LYNX),
        ("I'd like to build a Friend called Lynx with claws, flurry and 2 buns please", LYNX),
        ("My unit is Lynx, a friend with claws, flurry and two buns. Total 50 MP.", LYNX),
        ("build Lynx friend claw flurry bun bun", LYNX),
        ("build Lynx: claws, flurry, bun x2", LYNX),
        ("build Lynx:\n- friend\n- claws\n- flurry\n- bun x2", LYNX),
        ("Name: Lynx\nKind: Friend\nSkills: claws, flurry\nItems: 2 buns", LYNX),
        ("Lynx: friend, claws, flurry, 2 buns", LYNX),
        ("Lynx - Friend - Claws + Flurry + bun (2)", LYNX),
        ("Lynx, Friend\n- Claws\n- Flurry\n- 2 Japari bun", LYNX),
        ("Lynx is a Friend. She has claws and flurry, and a couple of buns for lunch.", LYNX),
        ("I want a Friend with claws flurry 2 buns. Call her Lynx today.", LYNX),
        (
            "build a friend called Lynx with claws and a human called Hope with a paper plane decoy",
            "build Lynx: Friend, Claws\nbuild Hope: Human, Paper-plane decoy",
        ),
        ("Flying sounds handy, so I'll take the ready-made Owl.", "take Owl"),
        (
            "名前は「もち」です。フレンズで、じゃぱりまんとカレー味を1つずつ。",
            "build もち: Friend, Japari bun, Curry bun",
        ),
        ("作成トラ：フレンズ、じゃぱりまん(カレー)", "build トラ: Friend, Curry bun"),
        ("作成 トラ：フレンズ、ジャパリマン、ジャパリマン・カレー味", "build トラ: Friend, Japari bun, Curry bun"),
        ("作成 トラ フレンズ 歌 美声", "build トラ: Friend, Song, Serenade"),
        ("take Owl and a Friend called Lynx", "take Owl\nbuild Lynx: Friend"),
        ("take Serval\ntake Serval as Tom", "take Serval\ntake Serval as Tom"),
        ("フレンズのヤマネコに、攻撃は爪と連打の2つ、じゃぱりまん2個。", YAMANEKO),
        ("作成 トラ：フレンズ、美声のほうの歌", "build トラ: Friend, Serenade"),
        ("作成 トラ: フレンズ, 歌 (美声), じゃぱりまん (カレー)", "build トラ: Friend, Serenade, Curry bun"),
        ("トラのフレンズ。歌は美声のほう。", "build トラ: Friend, Serenade"),
        ("Unit name is Lynx, kind is Friend -- claws / flurry / 2 buns", LYNX),
        ("作成ずみユニットのヒグマ（フレンズ）で。", "take Bear"),
        ("build Human Torch: friend, Horn or polearm", "build Human Torch: Friend, Horn or polearm"),
        ("作成　ヤマネコ：フレンズ、爪（10）、連打（20）、ジャパリまん２個", YAMANEKO),
        ("ヤマネコを作ります。フレンズで、爪と連打とジャパリまん2個。", YAMANEKO),
        ("名前：ヤマネコ\n属性：フレンズ\n技能：爪、連打\n装備：じゃぱりまん×2\n合計50MP", YAMANEKO),
        ("作成 かなこ：ヒト、海水", "build かなこ: Human, Seawater"),
        ("作成 かえで：フレンズ、爪", "build かえで: Friend, Claws"),
        ("フレンズののぞみを作ります。爪を持たせます。", "build のぞみ: Friend, Claws"),
        ("作成 もも フレンズ 爪", "build もも: Friend, Claws"),
        ("トキも選びます。選ぶ サーバル 名前 はなの", "take Ibis\ntake Serval as はなの"),
        ("I'll take the Serval and Moose, please", "take Serval\ntake Moose"),
        ("take Serval as Tom; build Keeper: human", "take Serval as Tom\nbuild Keeper: Human"),
        ("サーバルとトキを選びます", "take Serval\ntake Ibis"),
        ("サーバルちゃんでお願いします", "take Serval"),
        ("打たれ強そうなカバにしておきます。", "take Hippo"),
        ("名前はかえで、フレンズで爪。", "build かえで: Friend, Claws"),
        ("名前はタマでフレンズ。爪がほしいです。", "build タマ: Friend, Claws"),
        ("I want to be a Lynx (a Friend). Claws, flurry and two buns.", LYNX),
        ("Character: Lynx\nKind: Friend\nAttacks: claws, flurry\nOther: 2 buns", LYNX),
        ("タマ（ひと）　海水", "build タマ: Human, Seawater"),
        ("名前はトラだ！フレンズで爪", "build トラ: Friend, Claws"),
        ("名前はこはるがいい。フレンズで爪", "build こはる: Friend, Claws"),
        ("名前はあかね。フレンズで爪", "build あかね: Friend, Claws"),
        ("Lynx reporting for duty. Friend, claws, flurry, 2 buns. That's 50 I think.", LYNX),
    ],
)
def test_a_list_is_read_as_people_write_it(match, typed, meant):
    assert read(match, typed) == meant
    assert read(match, picked(match, f"Hello everyone!\n{typed}\nLooking forward to it.\nAki")) == meant


def test_a_purchase_may_be_talked_of_before_the_list_that_has_it(match):
    listed = "build Lynx: friend, claws, flurry, 2 buns"
    assert read(match, picked(match, f"Every cat sharpens its claws. {listed}")) == LYNX
    for doubt in "Every cat loves to jump.", "Every cat loves a bun.":
        refusal(match, picked(match, f"{doubt} {listed}"))


@pytest.mark.parametrize("chat", ["Serval is fast", "I ran!", "Ben took Serval yesterday", "トキは歌が下手だよね"])
def test_chat_in_the_muster_takes_no_unit(match, chat):
    for text in chat, picked(match, chat):
        refusal(match, text)


@pytest.mark.parametrize(
    "name",
    [
        "Good Luck",
        "Big Rock",
        "Friend 1",
        "Snow Fox",
        "O'Hara",
        "Two",
        "Name",
        "Лиса",
        "お嬢",
        "ヒトデ",
        "はい",
        "Bun Bun",
    ],
)
def test_the_plain_forms_take_any_name(match, name):
    for order in f"build {name}: Friend, Claws, Japari bun ×2", f"take Serval as {name}":
        assert read(match, order) == order
        assert read(match, read(match, order, "ja")) == order


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_name_that_a_report_prints_is_read_back(match, lang):
    for entry in for_sale(DATA):
        plan = match.check(0, f"build Lynx: {', '.join([entry.who[0], *entry.needs, entry.id])}")
        assert match.check(0, match.rules.written(plan, match.view(0), match.names(), lang)) == plan
    listed = [each.order for each in match.presenter(lang).suggestions(match.view(0)) if each.complete]
    assert len({read(match, order) for order in listed}) == 4


@pytest.mark.parametrize(
    ("typed", "guess"),
    [
        ("build Lynx: friend, clows, flurry, 2 buns", LYNX),
        ("build Lynx: friend, claws, flurry, buns", "build Lynx: Friend, Claws, Flurry, Japari bun"),
        ("take Servl", "take Serval"),
        ("build Lynx: friend, claws, no flurry", "build Lynx: Friend, Claws"),
        ("build Lynx: friend, claws or kick", "build Lynx: Friend, Claws"),
        ("build Lynx: friend, claws, lasers", "build Lynx: Friend, Claws"),
        ("Can I take Serval?", "take Serval"),
        ("build Lynx: friend\nclaws\nlasers", "build Lynx: Friend, Claws"),
        ("build Lynx: friend, grate claws", "build Lynx: Friend, Claws"),
        ("作成 タマ：フレンズ、じゃぱりまん3個、そのうち1個はカレー味", None),
        ("作成 タマ フレンズ 爪 じゃぱりまん カレー味", None),
        ("作成 タマ：フレンズ、爪、じゃぱりまんの2つ", "build タマ: Friend, Claws, Japari bun"),
        ("build Lynx: friend, bun (20)", "build Lynx: Friend, Japari bun"),
        ("build Lynx: friend, one bun (the Japari kind)", None),
        ("build Lynx: friend, claws and 2 buns each", None),
        ("build Lynx: friend, three buns: 2 japari, 1 curry", None),
        ("build Lynx: friend, claws, fast, flurry, 2 buns", LYNX),
        ("作成 ヤマネコ：フレンズ、爪、ラッキー、連打、じゃぱりまん2個", YAMANEKO),
        ("Biuld Lynx: friend, claws", None),
        ("かわいいタマというフレンズ、爪", None),
        ("名前はまだない、フレンズで爪", None),
        ("名前はおまかせ、フレンズで爪", None),
        ("Name: TBD. Friend, claws", None),
        ("build Captain Claws friend kick", None),
        ("A Friend called Captain Claws with kick", None),
        ("前衛にします。フレンズで爪", None),
        ("take Serval. No buns.", "take Serval"),
        ("作成 タマ：フレンズ、爪。翼をつけます。", "build タマ: Friend, Claws"),
        ("build Lynx: friend, claws. Give her a pair of wings.", "build Lynx: Friend, Claws"),
        ("I won't take Serval", None),
        ("take Serval with an extra bun", None),
        ("take Serval\nActually, never mind", None),
        ("サーバルを選びます。やっぱりやめます。", None),
        ("サーバルを選んでもいいですか？", "take Serval"),
    ],
)
def test_a_guess_is_offered_and_never_applied(match, typed, guess):
    for text in typed, picked(match, typed):
        refused = refusal(match, text)
        assert (refused.guess and refused.guess["en"]) == guess


def test_a_refusal_gives_each_broken_condition_and_the_account(match):
    refused = refusal(match, "build Lynx: friend, charge, precision, toughness, bun x9")
    assert [line.rpartition("x9: ")[2] for line in str(refused).splitlines()] == [
        "Lynx needs Horn or polearm to have Charge. (Rule F6.)",
        "Lynx cannot have both Precision and Toughness. (Rule F6.)",
        "Lynx spends 130 MP, which is 10 more than a Friend's 120. (Rule F6.)",
        "Lynx's account. Charge (20), Precision (10), Toughness (10), Japari bun ×9 (90): "
        "130 of 120 MP spent, 10 too many.",
    ]
    tell_everything(match, (0, refused))


@pytest.mark.parametrize("name", ["B2", "small1", "小9", "Flurry", "pass", "No", "x" * 31])
def test_a_name_that_orders_could_not_tell_apart_is_refused(match, name):
    assert "cannot be called" in str(refusal(match, f"build {name}: friend"))


def test_a_list_past_the_limits_is_refused(match):
    assert "at most 12 units" in str(refusal(match, "\n".join(f"build Cat{'s' * n}: friend" for n in range(13))))
    assert isinstance(refusal(match, "build Lynx: friend" + ", bun" * 5000), Unreadable)


def test_a_list_is_replaced_until_the_last_is_in_and_a_name_has_one_holder():
    match = mustering()
    match.play(0, "take Serval")
    assert "in use already, by Aki" in str(refusal(match, "作成 サーバル：フレンズ", seat=1))
    match.play(0, LYNX)
    lynx = {"kind": "friend", "has": ["claw", "flurry", "bun", "bun"], "player": "Aki"}
    assert (match.view_json(PUBLIC)["muster"], match.prompt) == ({"Lynx": lynx}, 1)
    match.play(1, "take Serval, Ranger")
    placed = {name: (unit["at"], unit["player"]) for name, unit in match.view_json(GM)["units"].items() if unit["sp"]}
    assert placed == {"Lynx": ("B3", "Aki"), "Serval": ("B4", "Ben"), "Ranger": ("B5", "Ben")}
    match.undo()
    assert match.view_json(PUBLIC)["muster"] == {"Lynx": lynx}


@pytest.mark.parametrize(("setup", "players"), [("lesson", ["Aki", "Ben"]), ("contest", ["Aki", "Ben", "Cho"])])
def test_bots_and_idlers_muster_and_the_game_is_played_to_its_end(setup, players):
    match = mustering(players, setup=setup)
    match.play(0, match.idle_orders(0))
    while not match.status().over:
        seat = match.status().waiting[0]
        match.play(seat, match.bot_orders(seat))
    teams = {unit["player"]: unit["team"] for unit in match.view_json(GM)["units"].values() if unit["player"]}
    assert teams == ({"Aki": "A", "Ben": "B", "Cho": "A"} if setup == "contest" else {"Aki": None, "Ben": None})
    tell_everything(match)
    assert audit(match.game, match.record).over


@pytest.mark.parametrize(("lang", "claws"), [("en", "Claws"), ("ja", "爪")])
def test_a_player_gets_the_account_and_the_sheets_of_their_own_units(lang, claws):
    match = mustering()
    match.play(0, f"{LYNX}\ntake Ranger")
    presenter, events = match.presenter(lang), match.events(GM, match.step)
    assert presenter.handouts(match.view(1), events) == presenter.handouts(match.view(PUBLIC), events) == {}
    [page] = PdfReader(io.BytesIO(presenter.handouts(match.view(0), events)["units.pdf"])).pages
    sheets = page.extract_text()
    assert all(word in sheets for word in ("Lynx", "Aki", claws))
    assert "Serval" not in sheets
    told = WRITERS["text"].write(presenter.position(match.view(1)))
    assert {"en": "50 of 120 MP spent, 70 left", "ja": "120MPのうち50を使用、残り70"}[lang] in told


def test_a_name_that_no_font_can_draw_still_gets_its_sheet(cli, tmp_path):
    cli("new", "friends", "g.json", "--player", "Aki", "--player", "Ben", "--muster")
    cli("move", "g.json", "--as", "Aki", "build Lynx𓀀: friend, claw")
    assert "Lynx" in PdfReader(tmp_path / "output/g/private/Aki/units.pdf").pages[0].extract_text()


def test_a_builder_has_the_running_total_and_why_an_entry_cannot_be_taken():
    sums = account(DATA, "friend", ["claw", "toughness", "bun", "bun"])
    assert (sums.spent, sums.left, sums.build.hp, sums.broken) == (40, 80, 8, [])

    def why(entry, *has):
        return [plain(Words("en").of(reason)) for reason in why_not(DATA, "friend", has, entry)]

    assert why("charge") == ["needs Horn or polearm to have Charge"]
    assert why("charge", "horn") == why("claw", "charge") == []
    assert why("feather", "toughness") == ["cannot have both Toughness and Lucky feather"]
    assert why("claw", *["bun"] * 12) == ["spends 130 MP, which is 10 more than a Friend's 120"]


def test_the_opposition_is_fitted_in_the_open_and_verifies(cli):
    shown = cli("new", "friends", "g.json", "--player", "Aki", "--muster").output
    assert "opposition=fit" in shown
    told = cli("move", "g.json", "--as", "Aki", "take Serval").output
    assert "The Ceruleans are matched to this party. Leaving: small2, small3, small4, medium2, large1." in told
    assert list(json.loads(cli("show", "g.json", "--format", "json").stdout)["units"]) == [
        "Serval",
        "small1",
        "medium1",
    ]
    cli("verify", "g.json")
    assert "opposition" not in cli("new", "friends", "h.json", "--player", "Aki").output


def test_a_fitted_battle_is_fair_with_other_dice_and_real_sheets():
    match = mustering(["Aki"], "fit")
    match.play(0, f"{LYNX}; build Oryx: friend, horn, charge, precision; build Keeper: human, seawater")
    config = in_play(match.config, match.state().board)
    rules = GAME.rules(replace(config, muster=None))
    wins = sum(play_out(rules, [Seat("Aki", True)], f"s{n}")[1].sides["friends"] for n in range(60))
    assert 0.45 <= wins / 60 <= 0.8


def test_a_huge_goal_keeps_its_huge_and_a_hopeless_party_is_told():
    match = mustering(["Aki"], "fit", setup="giant")
    match.play(0, "build Keeper: human")
    assert list(match.view_json(GM)["units"]) == ["Keeper", "huge1"]
    story = [plain(match.presenter("en").narrate(event)) for event in match.events(PUBLIC, match.step)]
    assert any("huge1 starts with 1 HP" in line and "can hardly hurt" in line for line in story)
