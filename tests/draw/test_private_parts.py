"""Each test fails when a library changes a part that we use and that it does not promise to keep."""

import inspect
import io

import jinja2.runtime
import jinja2.sandbox
import jinja2.utils
import pytest
from markdown_it.rules_inline.state_inline import Delimiter, StateInline
from PIL import Image
from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from tablepost.draw import Document, Drawing, Gradient, Style, load_image
from tablepost.errors import DataError, Place
from tablepost.templating.sandbox import Template
from tests.draw.reading import sheets, structure


def parameters(function):
    return list(inspect.signature(function).parameters)


def test_reportlab_takes_our_resources_for_pages_forms_and_groups():
    drawing, document = Drawing(100, 100), Document()
    with drawing.group(opacity=0.5):
        drawing.rect(0, 0, 100, 100, fill=Gradient.linear(["#f00", "#f00"]))
        drawing.rect(0, 0, 50, 100, fill="#f00")
    drawing.label("金", 70, 90, Style(10))
    page = document.add_page(100, 100)
    page.place(drawing)
    page.label("Aki", 70, 20, Style(10))
    [sheet] = sheets(document.to_bytes())
    assert sorted(sheet.text.split()) == ["Aki", "金"]
    assert sheet.colour_at(5, 15) == sheet.colour_at(30, 15) == pytest.approx((255, 128, 128), abs=2)


def test_reportlab_adds_no_font_of_its_own():
    assert "_make_preamble" in vars(Canvas)
    document = Document()
    document.add_page(9, 9)
    data = document.to_bytes(compress=False)
    assert b"Helvetica" not in data and b"/F1" not in data


def test_reportlab_stores_a_jpeg_as_it_is_and_keeps_its_settings():
    Image.new("RGB", (16, 16), "teal").save(jpeg := io.BytesIO(), "JPEG")
    document, before = Document(), rl_config.useA85
    document.add_page(9, 9).place(load_image(jpeg.getvalue()))
    assert jpeg.getvalue() in (data := document.to_bytes())
    assert len(structure(data).pages[0].images) == 1
    assert rl_config.useA85 == before


def test_jinja_still_has_the_hooks_that_the_sandbox_closes():
    assert parameters(jinja2.sandbox.SandboxedEnvironment.wrap_str_format) == ["self", "value"]
    assert {"catch_varargs", "catch_kwargs"} <= set(parameters(jinja2.runtime.Macro.__init__))
    assert "__repr__" in vars(jinja2.utils.Namespace)
    with pytest.raises(DataError, match="unsafe"):
        Template("{{ '{:9}'.format(1) }}", Place("t")).render({})


def test_jinja_still_compiles_our_tree_and_gives_its_lines_and_words():
    assert Template("{% for i in range(3) %}{{ [i][:1] | first }}{% endfor %}", Place("t")).render({}) == "012"
    with pytest.raises(DataError, match='t, line 2: there is no value called "lost"'):
        Template("\n{{ lost + 1 }}", Place("t")).render({})


def test_markdown_it_still_keeps_its_delimiters_as_our_rule_for_japanese_writes_them():
    assert parameters(Delimiter)[:6] == ["marker", "length", "token", "end", "open", "close"]
    assert parameters(StateInline.scanDelims) == ["self", "start", "canSplitWord"]
    assert parameters(StateInline.push) == ["self", "ttype", "tag", "nesting"]
