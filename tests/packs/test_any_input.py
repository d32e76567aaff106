"""Whatever the bytes, a reader gives a result or a DataError."""

import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from tablepost.errors import DataError, Place
from tablepost.packs.documents import parse_document
from tablepost.packs.frozen import freeze, thaw
from tablepost.packs.nodes import Node
from tablepost.packs.pack import MANIFEST, MANIFEST_KEYS, Pack
from tablepost.packs.sources import Source, inner_path
from tablepost.packs.tables import parse_table
from tablepost.templating.sandbox import Template
from tablepost.text import composed
from tests.packs.saving import ods, separated, unzipped, xlsx, zipped


def made_of(*pieces, most=30):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=most).map("".join)


TABLES = made_of("title", "body", "copies", ",", ";", "\t", "\n", "\r", '"', " ", "3", "sep=", "```", "合計", "é")
DOCUMENTS = made_of(*"[]{},\"'|>#?\n\t", ": ", "- ", "  ", "&a ", "*a", "<<: ", "---\n", "!", "title", "1", '"\\ud800"')
TEMPLATES = made_of(
    *("{{ ", " }}", "{% ", " %}", "for a in ", "endfor", "if ", "endif", "set a = ", "macro m()", "endmacro", "call "),
    *("a", "b", "range(9)", " | ", "join", "sum", "groupby", "[", "]", "(", ")", ":", ".", "*", "%", "~", "1", "'x'"),
    most=14,
)
ROWS = [["title", "copies"], ["A", "3"], ["B", "1"]]
WORKBOOKS = [unzipped(xlsx(("Cards", ROWS))), unzipped(ods(ROWS))]


def read_all(data, name):
    with suppress(DataError):
        for row in parse_table(data, name).rows:
            assert row.place.file == name
            row["copies"].integer(0, 9, 1)


@given(st.binary(max_size=60) | st.builds(str.encode, TABLES, st.sampled_from(["utf-8", "utf-16-be"])))
def test_any_text_as_a_table(data):
    read_all(data, "deck.csv")


@given(DOCUMENTS, st.sampled_from(["d.yaml", "d.json"]))
def test_any_text_as_a_document(text, name):
    read_all(text.encode(), name)
    with suppress(DataError):
        parse_document(text.encode(), name).plain()


@given(st.sampled_from(WORKBOOKS), st.data())
def test_any_damage_to_a_workbook(parts, data):
    name = data.draw(st.sampled_from([part for part in parts if "theme" not in part and "docProps" not in part]))
    at = data.draw(st.integers(0, len(parts[name])))
    patch = data.draw(st.sampled_from([b"", b"0", b"-1", b"99999999999", b"<", b"Z", b'"', b"\xff"]))
    damaged = zipped(parts | {name: parts[name][:at] + patch + parts[name][at + 1 :]})
    read_all(damaged, "d.xlsx")
    at = data.draw(st.integers(4, len(damaged)))
    read_all(damaged[:at] + patch + damaged[at + len(patch) :], "d.xlsx")


@given(TEMPLATES)
def test_any_text_as_a_template(source):
    with suppress(DataError):
        assert isinstance(Template(source, Place("t")).render({"a": [1, 2], "b": "x"}), str)


@given(made_of("..", "/", "\\", ".", "a", "C:", "~", " ", "\0", most=8))
def test_no_path_leads_out(path):
    with suppress(DataError):
        inner = inner_path(path, Place("t"))
        assert ".." not in inner.split("/") and not inner.startswith("/") and ":" not in inner


SCALARS = st.sampled_from(["", "c.csv", "pack.yaml", "a/{{ id }}.png", "../x", "yes", "en", "{{", "\0"])
VALUES = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["c", "file", "sheet", "en"]), inner),
)


@given(st.dictionaries(st.sampled_from(MANIFEST_KEYS), VALUES, max_size=3))
def test_any_manifest(manifest):
    pack = Pack("p", [Source("p", None, {MANIFEST: json.dumps(manifest).encode(), "c.csv": b"id\n1\n"})])
    with suppress(DataError):
        assert thaw(freeze(pack)).manifest.plain() == pack.manifest.plain()
    for read in (lambda: pack.title("ja"), lambda: pack.languages, lambda: pack.game, lambda: pack.table("c")):
        with suppress(DataError):
            read()


CELLS = st.text(st.sampled_from('ab,;\t"\n 金é'), min_size=1, max_size=8).map(str.strip).filter(bool)


@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=6), st.sampled_from(",;\t"))
def test_any_cells_come_back_as_they_were_saved(rows, separator):
    table = parse_table(separated([("title", "body"), *rows], separator).encode(), "deck.csv")
    assert [(row["title"].text(), row["body"].text()) for row in table.rows] == [tuple(map(composed, r)) for r in rows]


@given(st.text(max_size=12))
def test_any_cell_as_a_number(text):
    node = Node(text, Place("t"))
    for read in (node.integer, node.number):
        with suppress(DataError):
            assert 0 <= read(0, 9) <= 9
