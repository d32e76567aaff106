import os
import signal
import subprocess
import sys
from pathlib import Path
from threading import Timer

import pytest

from tablepost.resources import builtin_pack_names
from tests.draw.reading import sheets
from tests.press.making import RED_SQUARE, numbered, on_card, printed, refusal, write_pack

DECK = "title,body,copies,image\nFireball,Deal **3** damage.,2,\n金魚すくい,一枚引く。,,red.svg\nNo,0,1,\n"
ID = '- {text: "{{ id }}", inset: 9}'


def loose(cli, table, *options, name="deck.csv", encoding="utf-8"):
    Path(name).write_text(table, encoding=encoding)
    Path("red.svg").write_text(RED_SQUARE)
    assert "Warning" not in cli("print", name, *options).stderr
    return Path("output", Path(name).stem + ".pdf")


@pytest.mark.parametrize("options", [(), ("--low-ink",)])
def test_a_table_alone_gives_a_deck(cli, options):
    [sheet] = sheets(loose(cli, DECK, *options))
    assert "".join(sheet.text.split()) == "FireballDeal3damage." * 2 + "金魚すくい一枚引く。No0"
    left, _, right, _ = on_card(sheet.coloured("red"), 2)
    assert 4 <= left < right <= 59


def test_a_table_as_japanese_excel_saves_it_gives_the_same_deck(cli):
    clean = loose(cli, DECK).read_bytes()
    messy = (
        "カード一覧;;;\n\n タイトル ;本文;枚数;画像\n"
        "Fireball;Deal **3** damage.;２;\n;;;\n金魚すくい;一枚引く。;;red.svg\nNo;0;1.0;\n"
    )
    assert loose(cli, messy, encoding="cp932").read_bytes() == clean


def test_other_usual_column_names_and_backs(cli):
    table = "- {Name: Ant, Text: Small, Back: Bugs}\n- {Name: Bee, Back: red.svg}\n- {Name: Cat}\n"
    front, back = sheets(loose(cli, table, "--layout", "duplex", name="bugs.yaml"))
    assert (front.text.split(), back.text.split()) == (["Ant", "Small", "Bee", "Cat"], ["Bugs"])
    assert back.coloured("red").centre[0] == pytest.approx(105, abs=0.3)
    assert Path("output/bugs-calibration.pdf").exists()


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("titel,body\na,b\n", 'the column "title" is missing. Did you mean "title" by "titel"?'),
        ("title,copies\n" + "a,1000\n" * 21, "deck.csv: this makes 21,000 cards"),
        ("title,body\n", "no rows"),
        (f"title,body\nWall,{'word ' * 900}\n", 'deck.csv, line 2, body: card "Wall": the text does not fit'),
        ("title,body,image\nA,b,gone.png\n", 'deck.csv, line 2, image: card "A": there is no file "gone.png"'),
    ],
    ids=range(5),
)
def test_a_faulty_table(cli, table, cause):
    Path("deck.csv").write_text(table)
    assert cause in cli("print", "deck.csv", status=1).stderr


def test_with_no_pack_the_built_in_packs_are_printed_in_both_languages(cli):
    cli("print")
    for name in builtin_pack_names():
        assert all(len(sheets(Path("output", name, lang, "kit.pdf"))) > 1 for lang in ("en", "ja"))


def test_a_failed_run_leaves_earlier_output_as_it_was(cli):
    write_pack('- {text: "{{ name }}", inset: 9}', "name_en,name_ja\nCat,ねこ\n", manifest="languages: [en, ja]")
    cli("print", "pack")
    before = {path: path.read_bytes() for path in Path("output").rglob("*") if path.is_file()}
    Path("pack/deck.csv").write_text("name_en,name_ja\nDog,\ue000\n", encoding="utf-8")
    assert "name_ja" in refusal(cli)
    assert {path: path.read_bytes() for path in Path("output").rglob("*") if path.is_file()} == before


def test_a_few_cards_keep_their_numbers(cli):
    write_pack('- {text: "{{ id }}:{{ n }}/{{ total }}", inset: 9}', numbered(12))
    cli("print", "pack", "--cards", "c11, C03")
    assert sheets(Path("output/pack/en/deck-reprint.pdf"))[0].text.split()[:2] == ["C03:3/12", "C11:11/12"]
    assert 'There is no card "C3". Did you mean "C03"?' in refusal(cli, "--cards", "C01,C3")
    assert 'There is no component "dekc". Did you mean "deck"?' in refusal(cli, "--only", "dekc")


def test_proof_draws_the_cut_and_safe_lines(cli):
    write_pack(ID)
    [sheet] = printed(cli, "--proof", "--no-marks")
    assert on_card(sheet.coloured("#ec008c", 100)) == pytest.approx((0, 0, 63, 88), abs=0.4)
    assert on_card(sheet.coloured("#00a0e9", 100)) == pytest.approx((3, 3, 60, 85), abs=0.4)


def test_components_may_share_a_file_and_stay_paired_in_duplex(cli):
    write_pack(ID, manifest="  more: {file: deck, front: [{text: Front, inset: 9}], back: [{text: Back, inset: 9}]}")
    assert [sheet.text.split()[:1] for sheet in printed(cli, "--layout", "duplex")] == [["A"], [], ["Front"], ["Back"]]


def test_two_tables_cannot_overwrite_each_other(cli):
    for name in ("deck.csv", "deck.tsv"):
        Path(name).write_text("title\nA\n")
    assert "would both be printed to" in cli("print", "deck.csv", "deck.tsv", status=1).stderr


@pytest.mark.parametrize(
    "options",
    [
        ("--flip", "short"),
        ("--layout", "duplex", "--back-offset", "3"),
        ("--cards", ","),
        ("--paper", "a9"),
        ("--cards", "M01", "--changed"),
        ("--cut-lines", "--no-marks"),
    ],
)
def test_wrong_calls(cli, options):
    assert "Usage:" in cli("print", "goldfish", *options, status=2).stderr


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_watch_rebuilds_on_save_and_survives_errors(tmp_path):
    table = tmp_path / "deck.csv"
    table.write_text("title\nFirst\n")
    command = [sys.executable, "-u", "-m", "tablepost", "print", "deck.csv", "--watch"]
    # A shell's background job ignores SIGINT, and so would all that it starts.
    heeding = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), "text": True}
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **heeding) as watch:
        (deadline := Timer(60, watch.kill)).start()

        def until(wanted):
            assert any(wanted in line for line in iter(watch.stdout.readline, ""))

        try:
            until("Watching")
            table.write_text("title,copies\nSecond,lots\n")
            until("a whole number")
            assert sheets(tmp_path / "output/deck.pdf")[0].text == "First"
            table.write_text("title\nThird\n")
            until("deck.pdf")
            assert sheets(tmp_path / "output/deck.pdf")[0].text == "Third"
            watch.send_signal(signal.SIGINT)
            assert watch.wait() == 0
        finally:
            deadline.cancel()
            watch.kill()


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_long_run_shows_progress_on_a_terminal_only(cli):
    Path("deck.csv").write_text("title,copies\nA,300\n")
    assert cli("print", "deck.csv").stderr == ""
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "tablepost", "print", "deck.csv"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=terminal):
        os.close(terminal)
        shown = b""
        while b"100%" not in shown and (more := os.read(screen, 4096)):
            shown += more
    os.close(screen)
    assert b"deck" in shown and b"100%" in shown
