import html
import io
import re
from base64 import b64decode

from PIL import Image

from tablepost.jobs.pages import picture_url
from tests.browser import chromium, needs_chromium

# Presses keys and swipes as a reader would, and notes which step is showing after each.
READER = """<script>
const showing = () => [...document.querySelectorAll(".step:not([hidden])")].map(step => step.dataset.step);
const seen = [], look = () => seen.push(showing().join("+"));
const press = key => { dispatchEvent(new KeyboardEvent("keydown", {key})); look(); };
const touchAt = (type, clientX) => {
  const target = document.querySelector("main"), touches = [new Touch({identifier: 1, target, clientX, clientY: 300})];
  target.dispatchEvent(new TouchEvent(type, {touches, changedTouches: touches, bubbles: true}));
};
look();
["ArrowLeft", "ArrowRight", "End", "ArrowRight", "Home"].forEach(press);
touchAt("touchstart", 300); touchAt("touchend", 100); look();
document.getElementById("next").click(); look();
document.title = `seen ${seen} fits ${document.documentElement.scrollWidth <= innerWidth}`;
</script>"""


def replayed(club, *flags):
    club.cli("replay", "g.json", *flags)
    return (club.reports / "public/replay.html").read_text(encoding="utf-8")


def test_a_running_games_replay_holds_no_secret(club):
    club.new("--seed", "the-secret-seed")
    club.forget()
    page = replayed(club)
    assert not re.search("the-secret-seed|forget star|forgotten: |example.org", page)
    for step in range(3):
        assert picture_url((club.reports / f"public/{step:04}.png").read_bytes()) in page
    assert page.count("<img") == 3


def test_a_finished_games_replay_shows_everything_and_needs_nothing_else(club):
    club.finish("--seed", "the-secret-seed")
    page = replayed(club, "--gif", "--lang", "ja")
    assert all(secret in page for secret in ("the-secret-seed", "forget star", "忘れた技：★星"))
    assert "example.org" not in page
    assert all(url.startswith("data:") for url in re.findall(r'(?:src=|href=|url\()"?([^")]*)', page))
    with Image.open(club.reports / "public/replay.gif") as gif:
        assert (gif.n_frames, gif.width) == (4, 640)


@needs_chromium
def test_steps_that_share_a_picture_hold_it_once_and_each_shows_it(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("tablepost.jobs.replay._MOST_BYTES_AS_PNG", 0)
    cli("new", "friends", "g.json", "--player", "A", "--player", "B", "--player", "C")
    for name in "AB":
        cli("move", "g.json", "--as", name, "pass")
    cli("replay", "g.json", "--gif")
    public = tmp_path / "output/g/public"
    page = (public / "replay.html").read_text(encoding="utf-8")
    assert (page.count("<img"), page.count("data:image/"), page.count("<pre>")) == (3, 1, 1)
    shown = chromium(tmp_path, "--dump-dom", (public / "replay.html").as_uri())
    pictures = re.findall('src="data:image/webp;base64,(.*?)"', shown)
    assert len(pictures) == shown.count("<pre>") == 3
    with Image.open(io.BytesIO(b64decode(pictures[2]))) as kept, Image.open(public / "0002.png") as posted:
        assert kept.convert("RGB").tobytes() == posted.convert("RGB").tobytes()


def test_a_name_stays_text(cli, tmp_path):
    name = "</script><img src=x onerror=alert(1)>"
    cli("new", "goldfish", "g.json", "--player", name, "--player", "B", "--player", "C")
    cli("replay", "g.json")
    page = (tmp_path / "output/g/public/replay.html").read_text(encoding="utf-8")
    assert name not in page
    assert html.escape(name) in page


@needs_chromium
def test_the_page_steps_by_keys_and_touch_in_a_browser(club, tmp_path):
    club.finish()
    (tmp_path / "read.html").write_text(replayed(club).replace("</body>", READER + "</body>"), encoding="utf-8")
    flags = ["--touch-events=enabled", "--window-size=400,800", "--dump-dom"]
    shown = chromium(tmp_path, *flags, (tmp_path / "read.html").as_uri())
    assert re.search("<title>(.*?)</title>", shown)[1] == "seen 0,0,1,3,3,0,1,2 fits true"
