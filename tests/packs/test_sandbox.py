"""A stranger's template runs no code, reads no file, and does a bounded amount of work."""

import pytest

from tablepost.errors import DataError, Place
from tablepost.templating.sandbox import Expression, Template

PLACE = Place("card.yaml", 10)
VALUES = {"title": "Carp", "marks": ["star", "heart"], "row": {"a": 1, "b": 2}, "helper": lambda text: text}


def render(source):
    return Template(source, PLACE).render(VALUES)


def doubled(start, step, use):
    return f"{{% set n = namespace(v={start}) %}}{{% for _ in range(60) %}}{{% set n.v = {step} %}}{{% endfor %}}{use}"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("{{ title | upper }} {{ marks | join('+') }} {{ 7 // 2 }} {{ '%03d' % 5 }}", "CARP star+heart 3 005"),
        ("{% for key, value in row.items() if value > 1 %}{{ loop.index }}{{ key }}{% endfor %}", "1b"),
        ("{% macro twice(x) %}{{ x }}{{ x }}{% endmacro %}{{ twice(title[:2]) }}", "CaCa"),
        ("{{ 'star' in marks }} {{ marks | map('length') | sum }} {{ row.get('c', 0) }}", "True 9 0"),
        ("{% set n = namespace(a=0) %}{% for _ in marks %}{% set n.a = n.a + 1 %}{% endfor %}{{ n.a }}", "2"),
        (doubled("1", "namespace(a=n.v, b=n.v)", "{{ n.v }}"), "namespace"),
    ],
)
def test_ordinary_templates_work(source, expected):
    assert render(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "{{ title.__class__.__mro__ }}",
        "{{ helper.__globals__ }}",
        "{{ helper['__globals__'] }}",
        "{{ [helper] | map(attribute='__globals__') | join }}",
        "{{ title | attr('__class__') }}",
        "{{ '{0.__globals__}'.format(helper) }}",
        "{{ (marks | map('upper')).gi_frame }}",
        "{{ self._TemplateReference__context }}",
        "{{ lipsum() }}",
        "{{ marks.append(1) }}",
        "{% include 'pack.yaml' %}",
        "{% import 'pack.yaml' as other %}",
        "{% extends 'pack.yaml' %}",
        "{{ 1 | _stepped }}",
    ],
)
def test_nothing_outside_the_values_can_be_reached(source):
    with pytest.raises(DataError, match=r"card\.yaml, line 10"):
        render(source)


@pytest.mark.parametrize(
    "source",
    [
        "{{ 'x' * 10**12 }}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ '%999999999d' % 1 }}",
        "{{ ('x' * 9999) | replace('x', 'x' * 9999) }}",
        "{{ range(9999) | join('x' * 9999) }}",
        "{{ 1 | round(999999999, 'ceil') }}",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{% for a in range(9999) %}" + "{% if a + 1 %}{% endif %}" * 500 + "{% endfor %}",
        "{% for a in [1] recursive %}{{ loop(range(99999)) }}{% endfor %}",
        "{% macro m() %}{{ m() }}{{ m() }}{% endmacro %}{{ m() }}",
        "{% macro m(n) %}{{ m(n - 1, varargs, varargs) if n else varargs | string }}{% endmacro %}{{ m(40) }}",
        "{% set s = 'x' * 500000 %}{% for a in range(9999) %}{% if 'xy' in s %}{% endif %}{% endfor %}",
        "{% for a in range(9999) %}{% set d = row.fromkeys(range(99999)) %}{% endfor %}",
        doubled("'x'", "n.v ~ n.v", ""),
        doubled("[1]", "[n.v, n.v]", "{{ n.v }}"),
        doubled("{}", "{1: n.v.values(), 2: n.v.values()}", "{{ n.v }}"),
        doubled("[1]", "n.v | groupby(none)", "{{ n.v | string }}"),
        "{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}",
        "x" * 300_000,
    ],
    ids=lambda source: source[:50],
)
def test_too_much_work_is_refused(source):
    with pytest.raises(DataError, match=r"limit|too |at most|without end|recursive|unsafe"):
        render(source)


def test_work_cannot_be_spread_over_many_cards():
    template = Template("{% for a in range(turns) %}{% endfor %}ok", PLACE)
    assert all(template.render({"turns": 150}) == "ok" for _ in range(2000))
    with pytest.raises(DataError, match="on every card"):
        for _ in range(20):
            template.render({"turns": 15_000})
    assert template.render({"turns": 100}) == "ok"


def test_a_fault_has_its_line_and_a_guess():
    with pytest.raises(DataError, match=r'line 12: there is no value called "titel"\. Did you mean "title"\?'):
        render("one\ntwo\n{{ titel }}")
    with pytest.raises(DataError, match='Did you mean "upper"'):
        render("{{ title | uper }}")


def test_an_expression_gives_its_value():
    assert Expression("marks | reject('eq', 'star')", PLACE).evaluate(VALUES) == ["heart"]
