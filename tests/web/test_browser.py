"""The real commands, and a real browser of a phone's size."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tablepost.host.links import give_links
from tablepost.store.hosted_game import open_game
from tablepost.web.server import Server, listening
from tests.browser import CHROMIUM, QUIET, needs_chromium
from tests.goldfish.positions import FORGETTING
from tests.web.site import NEARLY_WON, SKIRMISH, create

pytestmark = needs_chromium
expect.set_options(timeout=30_000)


@contextmanager
def running(folder, *arguments, **environment):
    command = [sys.executable, "-m", "tablepost", *arguments, "--port", "0"]
    environment = os.environ | {"XDG_CONFIG_HOME": str(folder / "no settings")} | environment
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Starts a game in a folder that `serve` is already serving, and gives its links."""
    folder = tmp_path_factory.mktemp("club")
    with running(folder, "serve", ".") as server:
        address = server.stdout.readline().split()[4].rstrip(".")

        def start(name, *arguments, messages=(), **chosen):
            game = create(folder / f"{name}.json", *arguments, **chosen)
            for who, orders in (message.split(": ") for message in messages):
                game.match.play(game.match.seat_of(who), orders)
            game.create()
            return game.path, give_links(game.path, address)

        yield start
        server.kill()
        assert "/seat/" not in server.stdout.read()


@pytest.fixture(scope="module")
def browser():
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=[*QUIET, offline])


@pytest.fixture
def phone(browser):
    """Opens a link. An error in a script, or a breach of the page's policy, fails the test."""
    errors, contexts = [], []

    def open_link(link, **more):
        contexts.append(browser.new_context(viewport={"width": 390, "height": 760}, has_touch=True, **more))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda message: errors.append(message.text))
        page.goto(link)
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert errors == []


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).first.tap()
        page.wait_for_selector("body:not([aria-busy])")
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_whole_game_of_goldfish_hero_by_taps(club, phone):
    chosen = {"position": NEARLY_WON | {"chips": {"Aki": 1}}, "options": {"glimpse": "once"}}
    file, links = club("goldfish", player_langs={"Cho": "ja"}, **chosen)
    aki, ben, cho = map(phone, links.seats.values())
    tap(aki, "I am ready")
    expect(aki.locator("#showing li:visible")).to_have_text("To Ben1 / 12")
    tap(aki, "Next card")
    expect(aki.locator("#showing li:visible")).to_have_text("To Cho2 / 12")
    aki.reload()
    expect(aki.get_by_text("To Cho").or_(aki.get_by_text("I am ready"))).to_have_count(0)
    aki.fill("#words", "half a thou")
    tap(ben, "★ star")
    tap(cho, "★星")
    tap(aki, "M1 Pond Leech")
    expect(aki.locator("#words")).to_have_value("half a thou")
    assert aki.title().startswith("Your turn")
    aki.get_by_role("button", name="A chip").dblclick(delay=60)
    expect(aki.locator("#announcer")).to_have_text("Aki covers ○ circle with a chip.")
    tap(aki, "Cho", "My own card")
    expect(aki.locator("#turn")).to_contain_text("Aki wins.")
    expect(cho.locator("#turn")).to_contain_text("Akiの勝ちです")
    assert aki.evaluate("[...document.images].every(image => image.naturalWidth)")
    assert open_game(file).match.step == 6
    replay = phone(f"{links.public}/replay")
    replay.get_by_role("button", name="Next step").tap()
    expect(replay.locator("#step")).to_contain_text("Ben has forgotten a card.")
    phone(f"{links.public}/rules")


def test_a_whole_battle_by_taps_from_the_muster_on(club, phone):
    position = {"units": SKIRMISH["units"][2:], "start": ["A1", "A3"]}
    options = {"muster": "true", "opposition": "fixed"}
    file, links = club("friends", "friends", ["Aki", "Ben"], position=position, options=options)
    aki, ben = map(phone, links.seats.values())
    tap(aki, "New Friend", "Claws", "Flurry", "Add it to my list", "Send my list")
    tap(ben, "Moose", "Send my list")
    tap(ben, "Show my sheet", "Moose", "move C3", "Done", "Seal my sheet")
    expect(aki.locator("polyline.ally")).to_have_count(1)
    width = aki.locator(".sheet").bounding_box()["width"]
    tap(aki, "Zoom in", "Hero1", "move D2")
    assert aki.locator(".sheet").bounding_box()["width"] > width * 1.3
    aki.reload()
    tap(aki, "Attack small1", "Flurry at small1")
    expect(aki.locator("polyline.move, polyline.attack")).to_have_count(2)
    tap(aki, "Seal my sheet")
    expect(ben.locator("#turn")).to_contain_text("Aki, Ben win.")
    assert open_game(file).match.view_json(0)["units"]["Moose"]["at"] == "C3"


def test_it_is_played_by_keyboard_and_without_javascript(club, phone):
    file, links = club("plain", "friends", ["Aki", "Ben"])
    aki = phone(links.seats["Aki"])
    for name in ("Serval", "move B1", "Done", "Seal my sheet"):
        wanted = aki.get_by_role("button", name=name).first
        assert any(
            aki.keyboard.press("Tab") or wanted.evaluate("each => each === document.activeElement") for _ in range(80)
        )
        aki.keyboard.press("Enter")
        aki.wait_for_selector("body:not([aria-busy])")
    ben = phone(links.seats["Ben"], java_script_enabled=False)
    ben.get_by_text("Type your orders").tap()
    ben.fill("#orders", "Moose goes to B3")
    ben.get_by_role("button", name="Send").tap()
    expect(ben.locator("#notice")).to_contain_text("Moose move B3")
    units = open_game(file).match.view_json(0)["units"]
    assert (units["Serval"]["at"], units["Moose"]["at"]) == ("B1", "B3")


def test_the_host_copies_a_post(club, phone):
    _, links = club("hosted", messages=FORGETTING)
    host = phone(links.host, permissions=["clipboard-read", "clipboard-write"])
    host.locator("section", has_text="hosted").get_by_role("button", name="Copy").first.tap()
    expect(host.get_by_text("Copied")).to_be_visible()
    assert f"{links.public}/0002.png" in host.evaluate("navigator.clipboard.readText()")


def test_play_opens_a_game_against_bots_and_a_kill_loses_nothing(tmp_path, phone, cli):
    opener = f"{sys.executable} -c \"import sys; print('opened', sys.argv[1])\" %s"
    with running(tmp_path, "play", "goldfish", "--name", "Ben", BROWSER=opener) as process:
        link = next(line for line in process.stdout if line.startswith("opened")).split()[1]
        assert link.startswith("http://127.0.0.1:")
        page = phone(link)
        page.locator("#controls button").first.tap()
        page.wait_for_selector("body:not([aria-busy])")
        page.close()
    file = tmp_path / "output/play/goldfish-1.json"
    match = open_game(file).match
    assert [(seat.name, seat.bot) for seat in match.seats()] == [("Ben", 0), ("Aki", 1), ("Cho", 1), ("Dai", 1)]
    assert [entry.seat for entry in match.log if entry.by == "player"] == [0]
    assert json.loads(cli("links", file, "--json").stdout)["seats"] == {"Ben": link}


def test_serve_warns_of_plain_http_and_names_a_port_in_use(tmp_path, cli):
    with listening("127.0.0.1", 0) as listener:
        assert "--port" in cli("serve", ".", "--port", listener.getsockname()[1], status=1).stderr
    warned = {}
    for url in (None, "http://games.example.org", "https://games.example.org"):
        with listening("127.0.0.1", 0) as listener:
            server = Server([tmp_path], listener, url, print)
            on_loopback, server.is_open = bool(server.warnings()), True
            warned[url and url[:5]] = on_loopback, bool(server.warnings())
    assert warned == {None: (False, True), "http:": (True, True), "https": (False, False)}
