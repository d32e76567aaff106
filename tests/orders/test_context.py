import pytest

from tablepost.errors import DataError
from tablepost.referee.context import Context
from tablepost.referee.lexicon import Lexicon
from tablepost.referee.word_table import WordTable

TABLE = "verb: {{sow: sow}}\ncrop: {{oat: oat, rye: rye}}\nzed: zed\ntags:\n  grain: ['*ye']\ncontext:\n  - '{rule}'\n"


def meaning_of_zed(folder, rule, line):
    (folder / "farm.en.yaml").write_text(TABLE.format(rule=rule), encoding="utf-8")
    table = WordTable("farm", folder)
    tokens = Lexicon(table, ()).scan(line)
    place = [token.role for token in tokens].index("zed")
    word = Context(table).settled(tokens, lambda word: ["winter"])[place].word
    return word.value or word.role


@pytest.mark.parametrize(
    ("pattern", "fits", "misses"),
    [
        ("verb [zed] crop:oat", "sow zed oat", "sow zed rye"),
        ('crop&!"oat" [zed]', "rye zed", "oat zed"),
        ("!verb [zed]", "oat zed", "zed oat"),
        ("^ crop? [zed] $", "oat zed", "oat oat zed"),
        ("verb crop* [zed]", "sow oat rye zed", "sow oat, rye zed"),
        ("[zed&winter] ... +grain", "zed oat. rye", "rye zed oat"),
        ("[zed] with verb|+grain", "rye oat zed", "rye. oat zed"),
        ("[zed] crop&repeated", "oat zed oat", "rye zed oat"),
    ],
)
def test_a_rule_holds_only_where_its_pattern_fits(tmp_path, pattern, fits, misses):
    assert meaning_of_zed(tmp_path, f"{pattern} => verb:reap", fits) == "reap"
    assert meaning_of_zed(tmp_path, f"{pattern} => verb:reap", misses) == "zed"


@pytest.mark.parametrize(
    ("meaning", "meant"), [("previous", "oat"), ("next", "rye"), ("same", "zed"), ("-zed", "unknown")]
)
def test_a_rule_gives_its_meaning(tmp_path, meaning, meant):
    assert meaning_of_zed(tmp_path, f"crop [zed] crop => {meaning}", "oat zed rye") == meant


@pytest.mark.parametrize(
    "rule", ["crop zed => verb", "[zed]", "[zed] [crop] => verb", "[zed] (crop) => verb", "[zed] => next"]
)
def test_a_bad_rule_is_refused_with_its_place(tmp_path, rule):
    with pytest.raises(DataError, match=r"farm\.en\.yaml, line 7"):
        meaning_of_zed(tmp_path, rule, "zed")
