import pytest

from tests.friends.battles import Table


@pytest.fixture(scope="module")
def table():
    return Table(
        "Serval friend Aki B4 kick flurry feather bun curry jump name_ja=サーバル",
        "Ibis friend Aki B2 flight stone",
        "Lion friend Aki B5 hp=0",
        "Fox friend Ben A8",
        "medium1 E4",
        "large1 C5",
        obstacles=["C2"],
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("SERVAL  Move  b3.", "Serval move B3"),
        ("- Serval: move to B03", "Serval move B3"),
        ("Ｓｅｒｖａｌ　移動　Ｂ３", "Serval move B3"),
        ("サーバル移動B3先", "Serval move B3 early"),
        ("サーバルはB3へ移動", "Serval move B3"),
        ("サーバルは大1を連打で攻撃", "Serval attack large1 with flurry"),
        ("サーバル 攻撃 大型1 足蹴り", "Serval attack large1 with kick"),
        ("Serval attack large 1 else medium1 with Flurry late", "Serval attack large1 with flurry else medium1 late"),
        ("Serval move A4 jump large1 carry Lion A5", "Serval move A4 jump large1 carry Lion A5"),
        ("サーバル 移動 A4 運ぶ Lion A5", "Serval move A4 carry Lion A5"),
        ("Serval eat a Japari bun", "Serval eat bun"),
        ("サーバル 食べる じゃぱりまん カレー味", "Serval eat curry"),
        ("Serval set feather down, miss", "Serval set feather down miss"),
        ("サーバル 設定 反撃 素手", "Serval set counter hands"),
        ("サーバル 設定 羽飾り 使わない", "Serval set feather never"),
        ("Ibis fly to D2", "Ibis move D2 fly"),
        ("Ibis 飛行 D2", "Ibis move D2 fly"),
        ("Serval jump over large1 to A4", "Serval move A4 jump large1"),
        ("Serval flurry large1 late", "Serval attack large1 with flurry late"),
        ("Serval attack with kick large1", "Serval attack large1 with kick"),
        ("サーバル 連打 大1", "Serval attack large1 with flurry"),
        ("2. Serval move B3", "Serval move B3"),
        ("サーバルは大1を攻撃します。", "Serval attack large1"),
        ("Ibis 移動 D2 飛行", "Ibis move D2 fly"),
    ],
)
def test_orders_are_read_as_people_type_them_and_can_be_written_back(table, typed, meant):
    names = table.match.rules.names
    [order] = table.match.check(0, typed)
    assert names.order(order) == meant
    assert table.match.check(0, names.order(order, "ja")) == (order,)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Servel move B3", "I do not know the word “Servel”. Did you mean Serval?"),
        ("Serval atack large1", "Did you mean attack?"),
        ("Serval attack large1 with flury", "Did you mean Flurry?"),
        ("Serval move M3", "M3 is off the map, which runs from A1 to L8"),
        ("Serval move B3 B4", "Serval is in B4, not B3"),
        ("Serval attack sm7", "I do not know the word “sm7”."),
        ("Serval eat bun large1", "what “large1” does here. The form is UNIT eat bun|curry."),
        ("Serval dance", "Add what the unit does"),
        ("Serval smash large1", "does not have Smash"),
        ("move B3", "more than one unit: Serval, Ibis."),
        ("Serval set feather never hit", "never goes with no other choice"),
        ("Serval move F2", "costs 6, with 1 to break away, and Serval has a move of 4. (Rule F14.)"),
        (
            "Ibis move G1",
            "The move to G1 costs 5, and Ibis has a move of 4. (Rule F12.) The nearest hex in reach is F1.",
        ),
        ("Ibis move C2", "C2 is an obstacle. (Rule F3.) The nearest hex in reach is B2."),
        ("Ibis attack medium1", "It would do after Ibis move D3."),
        ("Serval attack large1 with smash", "does not have Smash. (Rule F53.) It can use: Kick, Flurry, Bare hands."),
        ("Serval move A4 carry Lion C8", "There is room in: A3, A5, B3, B4."),
        ("Fox move A7", "Fox is not your unit"),
    ],
)
def test_a_refusal_gives_the_reason_and_a_way_out(table, typed, told):
    [reason] = table.reasons("Aki", typed)
    assert reason.startswith(f"{typed}: ")
    assert told in reason
    assert len(table.reasons("Aki", typed, "ja")) == 1


@pytest.mark.parametrize("name", ["A", "B2", "Fly", "Sea Otter", "Dr. Who", "さばんな 1号", "<b>x</b>"])
def test_any_ordinary_name_can_be_ordered_and_named(name):
    units = [{"id": name, "kind": "friend", "player": "Aki", "at": "A1"}, {"id": "small1", "at": "A3"}]
    table = Table(units=units).send("Aki", f"{name} move A2; {name} attack small1", 6)
    assert table.send("Dai", f"small1 attack {name} late", 2, 6)[name]["hp"] == 4


def test_every_bad_line_is_named_in_order_and_no_good_one(table):
    sheet = "Ibis throw large1\nServal dance\nIbis move G2\nServal eat bun\nServal attack large1\nLion stand"
    named = [reason.partition(":")[0] for reason in table.reasons("Aki", sheet)]
    assert named == ["Serval dance", "Ibis move G2", "Serval attack large1", "Lion stand"]


def test_a_japanese_full_stop_ends_an_order_but_not_a_name(table):
    sheet = "サーバルはB3へ移動。サーバル設定反撃なし。"
    assert [order.verb for order in table.match.check(0, sheet)] == ["move", "set"]
    assert table.match.rules.is_secret_order(sheet)
    assert Table("娘。組 friend Aki A1").send("Aki", "娘。組 移動 A2")["娘。組"]["at"] == "A2"
