"""A bit of everything: each game's kit, their rule sheets, a whole sample game of each, and an index of it all."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tablepost.errors import TablepostError
from tablepost.files import write_file, write_files
from tablepost.games import GAMES, find_game
from tablepost.host.new_game import NewGame, start_game
from tablepost.jobs.printing import print_all
from tablepost.jobs.replay import write_replay
from tablepost.jobs.site_index import FileLink, Offer, Section, index_page, kit_offer, rules_offer
from tablepost.languages import LANGUAGES
from tablepost.markup.words import Words
from tablepost.packs.pack import open_pack
from tablepost.parallel import in_parallel
from tablepost.reports.folder import ReportFolder
from tablepost.rulebook import sheet_files
from tablepost.store.hosted_game import HostedGame, open_game

SECTIONS = [(str(find_game(game).own_pack()), lang) for game in GAMES.data for lang in LANGUAGES]

# Marks a sample game, which the next demo may replace; a real game's id is random.
_SAMPLE_ID = "demo"
_PREVIEWS = 4


class Demo(NamedTuple):
    page: Path
    sections: list[Section]


def run_demo(output: Path, tick: Callable[[int], object] = int) -> Demo:
    sections = []
    for section in in_parallel(_section, [(output, *each) for each in SECTIONS]):
        sections.append(section)
        tick(1)
    write_file(output / "index.html", index_page("Tablepost", sections))
    return Demo(output / "index.html", sections)


def _section(task: tuple[Path, str, str]) -> Section:
    output, name, lang = task
    pack, words = open_pack(name), Words(lang)
    kit, *parts = (_link_to(path, output) for path in print_all([name], output, languages=[lang]).files)
    rules = sheet_files(pack, languages=[lang], papers=("a4",))
    write_files({output / name / file: data for file, data in rules.items()})
    offers = [
        kit_offer(words, (output / kit).read_bytes(), [FileLink(words.text("pages.kit.a4"), kit)], parts),
        rules_offer(words, rules, f"{name}/"),
        _game_offer(words, _sample_game(output, name, lang), output),
    ]
    return Section(pack.title(lang), lang, offers, pack.manifest["credit"].local(lang, ""))


def _sample_game(output: Path, name: str, lang: str) -> HostedGame:
    """The seats are people's, so that there are private reports to look at; the bot writes their orders."""
    game = start_game(
        output / f"demo-{name}-{lang}.json",
        NewGame(name, LANGUAGES[lang].sample_players, seed=f"demo {lang}", lang=lang),
    )
    game.post.id = _SAMPLE_ID
    match = game.match
    while waiting := match.status().waiting:
        sample = match.game.sample_orders(match.config, match.view(waiting[0]), match.names())
        match.play(waiting[0], sample or match.bot_orders(waiting[0]))
    _clear_earlier_sample(game, output)
    game.create()
    return game


def _clear_earlier_sample(game: HostedGame, output: Path) -> None:
    folder = ReportFolder(game, output).path  # Refuses the folder of a real game.
    if game.path.exists() and open_game(game.path).post.id != _SAMPLE_ID:
        raise TablepostError(f"{game.path} is a game of yours, and the demo would replace it. Choose another -o.")
    game.path.unlink(missing_ok=True)
    for reports in ("public", "private"):
        shutil.rmtree(folder / reports, ignore_errors=True)


def _game_offer(words: Words, game: HostedGame, output: Path) -> Offer:
    folder = ReportFolder(game, output)
    folder.claim(0)
    written = [file.path for file in folder.catch_up()]
    snapshots = [path for path in written if path.suffix == ".png" and path.parent.name == "public"]
    previews = [snapshots[len(snapshots) * part // _PREVIEWS - 1] for part in range(1, _PREVIEWS + 1)]
    return Offer(
        words.text("pages.game.title"),
        words.text("pages.game.about", steps=game.match.step),
        [FileLink("", _link_to(path, output)).url for path in previews],
        [FileLink(words.text("pages.game.replay"), _link_to(write_replay(game, output)[0], output))],
        [FileLink(game.path.name, game.path.name)]
        + [FileLink(_link_to(path, folder.path), _link_to(path, output)) for path in sorted(written)],
    )


def _link_to(path: Path, start: Path) -> str:
    return path.relative_to(start).as_posix()
