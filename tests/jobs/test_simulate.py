import json

import pytest

from tablepost.jobs.lab.findings import rate


def simulate(cli, *flags):
    return json.loads(cli("simulate", *flags, "--json").stdout)


def test_a_seed_gives_the_same_result_on_any_number_of_cores(cli):
    one, three = (cli("simulate", "goldfish", "--games", 40, "--jobs", jobs, "--json").stdout for jobs in (1, 3))
    assert one == three
    assert json.loads(one)["rounds"] != simulate(cli, "goldfish", "--games", 40, "--seed", "other")["rounds"]


def test_the_figures_add_up(cli):
    found = simulate(cli, "goldfish", "--games", 15, "--players", 5, "--option", "wipeout=score", "--memory", "100,40")
    assert (
        found["games"]
        == sum(found["rounds"]["counts"].values())
        == sum(row["count"] for row in found["endings"].values())
        == 15
    )
    assert list(found["memory"].values()) == [100, 40, 40, 40, 40]
    assert sum(row["count"] for row in found["seats"].values()) >= 15
    by_monster = found["tables"]["attacks_won_by_monster"].values()
    assert sum(row["of"] for row in by_monster) == found["tables"]["attacks_won"]["all"]["of"]


@pytest.mark.parametrize(
    ("count", "of", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1)]
)
def test_wilsons_interval(count, of, low, high):
    assert (rate(count, of)["low"], rate(count, of)["high"]) == (low, high)


def test_the_report_has_a_bar_for_each_row_and_keeps_names_as_text(cli, tmp_path):
    text = cli(
        "simulate", "goldfish", "--games", 3, *(f"--player={name}" for name in ("<b>", "B", "C")), "--report"
    ).stdout
    page = (tmp_path / "output/goldfish/balance.html").read_text(encoding="utf-8")
    assert page.count("<svg") == text.count("% to ")
    assert '<th scope="row">&lt;b&gt;</th>' in page


def test_a_game_that_cannot_be_played_is_refused(cli):
    assert "3 to 5 players" in cli("simulate", "goldfish", "--players", 2, status=1).stderr
    assert 'Did you mean "goldfish"' in cli("simulate", "goldfsh", status=1).stderr
    cli("simulate", "goldfish", "--memory", "x", status=2)
