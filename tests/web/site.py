"""A folder of games behind the pages, with no socket, and a reader of those pages that needs no browser."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

from tablepost.host.links import give_links
from tablepost.host.new_game import NewGame, start_game
from tablepost.store.hosted_game import open_game
from tablepost.store.post_state import Pages
from tablepost.web.app import make_app
from tablepost.web.games import ServedGames
from tests.goldfish.positions import PLAYERS, setup, written

NEARLY_WON = {"won": {"Aki": ["F1", "F2", "F3", "F4"]}}
SKIRMISH = {
    "map": {"columns": 6, "rows": 4},
    "units": [
        {"id": "Serval", "at": "A1", "player": "Aki"},
        {"id": "Moose", "at": "A3", "player": "Ben"},
        {"id": "small1", "at": "E2"},
    ],
}


def create(file, game="goldfish", players=PLAYERS, position=None, **chosen):
    """Goldfish Hero is dealt as in `positions`, and a battle is the skirmish."""
    file.parent.mkdir(exist_ok=True)
    content = {"goldfish": setup(**position or {}), "friends": SKIRMISH | (position or {})}.get(game)
    given = {"setup": written(file.parent, content, "setup.yaml")} if content else {}
    return start_game(file, NewGame(game, players, **{"seed": "test", **given, **chosen}))


class Shown(HTMLParser):
    def __init__(self, site, address, response):
        super().__init__()
        self.site, self.address, self.response, self.status = site, address, response, response.status_code
        self.html, self.text, self.taps, self.files, self.action, self._open = response.text, "", [], [], None, None
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "form":
            self.action = urljoin(self.address, has["action"])
        if tap := has.get("data-tap") or (has.get("name") == "tap" and has["value"]):
            self.taps.append([has.get("aria-label", ""), tap])
            self._open = self.taps[-1] if tag == "button" else None
        if (file := has.get("src") or has.get("href")) and not file.startswith(("data:", "#")):
            self.files.append(urljoin(self.address, file))

    def handle_endtag(self, tag):
        self._open = None if tag == "button" else self._open

    def handle_data(self, data):
        self.text += data
        if self._open:
            self._open[0] = (self._open[0] + data).lstrip()

    def tap(self, label, text=None):
        found = [tap for name, tap in self.taps if re.match(label, name)]
        assert found, [name for name, _ in self.taps]
        return self.send(found[0], text)

    def send(self, tap, text=None):
        response = self.site.client.post(self.action, data={"tap": tap} | ({} if text is None else {"text": text}))
        return Shown(self.site, self.address, response)


class Site:
    def __init__(self, folder):
        self.folder, self.file, self.log = folder, folder / "club.json", []
        self.games = ServedGames([folder], self.log.append)
        self.client = make_app(self.games).test_client(use_cookies=False)

    def new(self, *arguments, fixed_links=False, **chosen):
        """Two games with `fixed_links` have the same ones, so that their pages can be compared."""
        game = create(self.file, *arguments, **chosen)
        if fixed_links:
            game.post.pages = Pages("p" * 32, "h" * 32)
            for seat, contact in enumerate(game.post.contacts):
                contact.link = str(seat) * 32
        game.create()
        give_links(self.file)
        return self

    @property
    def game(self):
        return open_game(self.file)

    def link(self, who):
        links = give_links(self.file)
        return urlsplit({"public": links.public, "host": links.host, **links.seats}[who]).path

    def get(self, address, **more):
        return Shown(self, address, self.client.get(address, **more))

    def page(self, who, more=""):
        return self.get(self.link(who) + more)

    def order(self, who, orders, status=200, **more):
        sent = {"prompt": self.game.match.prompt, "orders": orders} | more
        response = self.client.post(f"{self.link(who)}/orders", json=sent)
        assert response.status_code == status, response.text
        return response.json

    def play(self, *messages):
        for message in messages:
            self.order(*message.split(": ", 1))
        return self

    def every_byte(self, who, tries=(), most_pages=25):
        """All that this link's browser can get while changing nothing: headers, pages, drafts, pictures and refusals.

        The log's hashes, which are keyed with the seed, are masked.
        """
        link, received = self.link(who), {}
        pages, tapped = [self.get(link)], set()
        for page in pages:
            for _, tap in page.taps:
                if "does" not in json.loads(tap) and tap not in tapped and len(pages) < most_pages:
                    tapped.add(tap)
                    pages.append(page.send(tap))
                    received |= self._fetched(
                        file for file in pages[-1].files if file not in received and "/art/" in file
                    )
        self.get(link)
        files = [file for file in pages[0].files if not file.endswith("/rules")]
        steps = range(self.game.match.step + 1)
        files += [f"{link}/{name}" for name in ("version", "view.json", "latest.png")]
        files += [f"{link}/replay?step={step}" for step in steps] + [f"{link}/{step:04}.png" for step in steps]
        received |= self._fetched(file for file in files if file not in received and "/static/" not in file)
        received |= {f"page {number}": _whole(page.response) for number, page in enumerate(pages)}
        for orders in tries:
            response = self.client.post(f"{link}/orders", json={"prompt": self.game.match.prompt, "orders": orders})
            assert response.status_code in (404, 422)
            received[orders] = _whole(response)
        return received

    def _fetched(self, addresses):
        responses = {address: self.client.get(address) for address in addresses}
        assert {response.status_code for response in responses.values()} <= {200}
        return {address: _whole(response) for address, response in responses.items()}


def _whole(response):
    return str(response.headers).encode() + re.sub(rb"[0-9a-f]{64}", b"HASH", response.data)
