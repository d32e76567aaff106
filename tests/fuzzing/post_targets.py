"""The readers that need a hosted game: whole messages, the pages' requests, and the forums' answers."""

import copy
import email.message
import json
import os
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

import httpx
import msgspec

from tablepost.host.new_game import NewGame, start_game
from tablepost.markup.formats import WRITERS
from tablepost.messages.message import Message
from tablepost.post.answer import Arrival
from tablepost.post.handler import handle
from tablepost.post.letters import Writing
from tablepost.post.outbox import Mailing
from tablepost.referee.match import Match
from tablepost.referee.refusal import Refusal
from tablepost.store.post_state import Post
from tablepost.transports.settings import tls_context
from tests.open.chaos import WILD
from tests.open.tables import write_pack
from tests.post.discord import TOKEN
from tests.post.nodebb import ADMIN_TOKEN, Nodebb
from tests.post.office import PLAYERS, START
from tests.post.test_discord import Guild
from tests.post.test_nodebb import PASSWORD, Board
from tests.web.site import Site

_scratch = cache(tempfile.TemporaryDirectory)
_tls_context = cache(tls_context)
_KINDS = ("goldfish", "friends", "muster", "open")


def folder(name):
    (path := Path(_scratch().name, name)).mkdir(exist_ok=True)
    return path


@cache
def open_pack_folder():
    return write_pack(folder("pack"), WILD)


def _game_of(kind):
    """Its name, and what else `new` is given."""
    if kind == "muster":
        return "friends", {"options": {"muster": "true", "opposition": "fixed"}}
    return str(open_pack_folder()) if kind == "open" else kind, {}


@cache
def _hosted(kind):
    game, chosen = _game_of(kind)
    hosted = start_game(Path("game.json"), NewGame(game, PLAYERS, seed="test", player_langs={"Ben": "ja"}, **chosen))
    Mailing(hosted, START).close()
    hosted.post.outbox.clear()
    return hosted


def whole_message(data):
    """The first byte chooses the game, the seat and the way in. Each message is followed by a `yes`."""
    choice = sum(data[:1])
    game = copy.copy(first := _hosted(_KINDS[choice % 4]))
    game.match = Match(first.match.game, msgspec.structs.replace(first.match.record, log=list(first.match.log)))
    game.match.pack, game.match.rules = first.match.pack, first.match.rules  # They keep what they have worked out.
    game.post = msgspec.json.decode(msgspec.json.encode(first.post), type=Post)
    way = [{}, {"by_hand": True}, {"public": True}, {"public": True, "addressed": False}][choice // 4 % 4]
    mailing = Mailing(game, START)
    for text in (data[1:].decode(errors="replace"), "yes"):
        step = game.match.step
        try:
            handle(mailing, Arrival(choice // 16 % 3, text, prompt=game.match.prompt, **way))
        except Refusal as refusal:
            assert "by_hand" in way and game.match.step == step and str(refusal)
    mailing.close()
    for letter in game.post.outbox:
        if letter.body != "report":
            assert not Message(WRITERS["text"].write(Writing(game, letter, START).document())).blocks


def message_samples():
    orders = ["forget the heart, please", "I move to C3?", "build Lynx: Friend, Claws (10), 2 buns", "draw 2; done"]
    talk = "say team I would\nsay we ambush\n\nask host why?\nauto forget star heart\nholiday 3d\nnotify all\nresign"
    quoted = "[quote]orders 1: stop[/quote]\n**orders 1**\n{}\nend\nAki\n\nOn Friday, Cho wrote:\n> 発言 ﾁｰﾑ はい"
    texts = [*orders, *map(quoted.format, orders), *[talk] * 4]
    return [bytes([start + number % 4]) + text.encode() for start in (16, 4, 40) for number, text in enumerate(texts)]


@cache
def _site(kind):
    game, chosen = _game_of(kind)
    site = Site(folder(f"site-{kind}")).new(game, **chosen)
    return site, site.link("Ben"), site.file.read_bytes()


def page_request(data):
    """The first byte chooses the game and the route. No request is answered with a fault of ours."""
    site, link, saved = _site(_KINDS[sum(data[:1]) % 4])
    route, text = sum(data[:1]) // 4 % 3, data[1:].decode(errors="replace")
    with patch("tablepost.web.rates.Rate.count"):
        if route == 0:
            tap, _, typed = text.partition("\n")
            answer = site.client.post(f"{link}?prompt=1", data={"tap": tap} | ({"text": typed} if typed else {}))
        elif route == 1:
            answer = site.client.post(f"{link}/orders", data=data[1:], content_type="application/json")
        else:
            path, _, query = text.partition("?")
            answer = site.client.get(environ_overrides={"PATH_INFO": link + ascii(path)[1:-1]}, query_string=query)
    if site.file.read_bytes() != saved:
        assert route != 2
        site.file.write_bytes(saved)
    assert answer.status_code < 500, site.log[-1:]


@cache
def request_samples():
    samples = []
    for number, kind in enumerate(_KINDS):
        page = _site(kind)[0].page("Ben")
        drafts = [tap for _, tap in page.taps if "does" not in json.loads(tap)]
        taps = [tap for _, tap in page.taps + [each for tap in drafts[:2] for each in page.send(tap).taps]]
        samples += [bytes([number]) + f"{tap}\nheart".encode() for tap in taps[:: len(taps) // 8 + 1]]
        samples += [bytes([number + 4]) + b'{"prompt": 1, "step": 0, "orders": "forget heart"}']
        samples += [bytes([number + 8]) + path for path in (b"/history?step=0", b"/view.json", b"/art/x.png")]
    return samples


@contextmanager
def _answered_by(forum, change=lambda answer: answer):
    """No socket is opened. `change` gets each answer as its status, a space and its body."""

    def respond(_, request):
        headers = email.message.Message()
        for name, value in request.headers.items():
            headers[name] = value
        try:
            answer = forum.answer(request.method, request.url.raw_path.decode(), headers, request.read())
        except (LookupError, ValueError, StopIteration, AssertionError):  # A damaged answer named what is not there.
            return httpx.Response(404)
        body = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
        status, _, body = change(b"%d %s" % (answer.status, body)).partition(b" ")
        return httpx.Response(int(status[:3]) if status.isdigit() else 200, headers=answer.headers, content=body)

    tokens = {"FORUM_TOKEN": "hush-2", "FORUM_PW": PASSWORD, "BOT_TOKEN": TOKEN}
    with (
        patch("httpx.HTTPTransport.handle_request", respond),
        patch("tablepost.transports.http.tls_context", _tls_context),
        patch.dict(os.environ, tokens),
    ):
        yield


@cache
def _forum_game(service):
    """A game with a private message, a mention and some chat waiting to be read."""
    url = "http://127.0.0.1"
    host = (Board if service == "nodebb" else Guild)(folder(service))
    forum = Nodebb(lambda: host.time) if service == "nodebb" else host.discord
    with _answered_by(forum):
        if service == "nodebb":
            host.set_up(url, ADMIN_TOKEN, is_real=False)
        else:
            host.write_settings(discord_bot={"url": url, "token_env": "BOT_TOKEN"})
        host.begin().visit()
        ben, cho = ("Ben", "Cho") if service == "nodebb" else ("ben", "cho")
        host.say(ben, "forget star\n\nsay Good luck")
        host.post(cho, "orders 1: forget the star?")
    return host, forum, host.file.read_bytes()


def _forum_pass(service, change):
    host, forum, saved = _forum_game(service)
    host.file.write_bytes(saved)
    with _answered_by(copy.deepcopy(forum), change):
        host.forum_pass()
    assert not any("unexpectedly" in problem for problem in host.last.problems), host.last.problems
    assert host.step <= 1  # The game still opens, and Ben's message counted once at most.


def forum_answers(service):
    def read(data):
        """The first byte says which answer of one pass the rest stands for."""
        calls = iter(range(1000))
        _forum_pass(service, lambda answer: data[1:] if next(calls) == sum(data[:1]) else answer)

    @cache
    def samples():
        answers = []
        _forum_pass(service, lambda answer: answers.append(answer) or answer)
        return [bytes([number]) + answer for number, answer in enumerate(answers)]

    return read, samples
