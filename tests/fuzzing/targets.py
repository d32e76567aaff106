"""Each of our parsers as a function of bytes, with samples to start from. Only a TablepostError may come out."""

import random
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
import yaml

from tablepost.draw import Document
from tablepost.games import find_game
from tablepost.messages.message import Message
from tablepost.packs.documents import parse_document
from tablepost.packs.pack import Pack, open_pack
from tablepost.packs.sources import Source
from tablepost.packs.tables import parse_table
from tablepost.press.press import Press
from tablepost.referee.audit import audit
from tablepost.referee.dice import Dice
from tablepost.referee.game import Request
from tablepost.referee.record import Record
from tablepost.referee.refusal import Refusal
from tablepost.resources import resource_folder
from tablepost.store import gamefile
from tablepost.transports.mail import incoming
from tests.fuzzing import post_targets
from tests.open.chaos import WILD, random_message
from tests.referee.playing import new_match

NAMES = ["Aki", "Ben", "Cho"]
CARDS, LAYOUTS = resource_folder("cards"), resource_folder("templates") / "layouts"


@cache
def _positions(game):
    """A whole game, and who was waited for at each step."""
    if game == "muster":
        match = new_match("friends", NAMES, options={"muster": "true", "opposition": "fixed"})
        return match, [(0, seat) for seat in range(len(NAMES))]
    if game == "open":
        match, chance = new_match(str(post_targets.open_pack_folder()), NAMES), random.Random(0)
        while match.step < 30:
            with suppress(Refusal):
                match.play(match.status().waiting[0], random_message(chance))
    else:
        match = new_match(game, [], bots=NAMES)
    return match, [(step, match.status(step).waiting[0]) for step in range(match.step)]


def _orders(game, phrases=()):
    def read(data):
        match, positions = _positions(game)
        step, seat = positions[sum(data[:1]) % len(positions)]
        view, text = match.view(seat, step), data[1:].decode(errors="replace")
        with suppress(Refusal):
            match.rules.pick_orders(view, text, NAMES)
        try:
            plan = match.rules.check(view, text, NAMES)
        except Refusal as refusal:
            assert str(refusal)
        else:
            match.rules.apply(match.state(step), seat, plan, Dice("fuzz"))
            for lang in ("en", "ja"):
                match.rules.written(plan, view, NAMES, lang)

    def samples():
        played = [bytes([entry.step - 1]) + entry.text.encode() for entry in _positions(game)[0].log[1:]]
        return [b"\0" + phrase.encode() for phrase in phrases] + played

    return read, samples


def _message(data):
    Message(data.decode(errors="replace"), NAMES)


def _mail(data):
    envelope = incoming.Envelope(data)
    for name in ("sender", "tokens", "message_id", "date", "is_bounce", "is_automatic"):
        getattr(envelope, name)
    with suppress(incoming.TangledMail):
        Message(incoming.text_of(data))


def _table(data):
    parse_table(data[1:], "table." + ("csv", "tsv", "yaml", "json")[sum(data[:1]) % 4])


def _setup(game):
    def read(data):
        found = find_game(game)
        config = found.configure(Request(_pack(game), NAMES, setup=parse_document(data, "setup.yaml")))
        found.rules(config).start(Dice("fuzz"))

    return read


_pack = cache(open_pack)


def _play_section(data):
    held = {name: (post_targets.open_pack_folder() / name).read_bytes() for name in ("cards.csv", "chits.csv")}
    manifest = b"tables: {cards: cards.csv, chits: chits.csv}\ncomponents: {cards: {}, chits: {}}\n" + data
    game = find_game("open")
    config = game.configure(Request(Pack("fuzz", [Source("fuzz", held=held | {"pack.yaml": manifest})]), NAMES))
    game.rules(config).start(Dice("fuzz"))


def _play_samples():
    return [yaml.safe_dump({"play": WILD}, default_flow_style=flow).encode() for flow in (False, None)] + [_PLAY]


def _drawn(files):
    manifest = b"tables: {deck: deck.csv}\ncomponents: {deck: {front: front.yaml}}\nicons: {star: art.svg}"
    table = b"id,title,body,marks\nA,Title,Some **text** {star},star star"
    held = {"pack.yaml": manifest, "deck.csv": table, "art.svg": _SVG} | files
    deck = Press(Pack("fuzz", [Source("fuzz", held=held)]), "en").component("deck")
    document = Document()
    for _, front, _ in deck.faces(deck.cards()):
        document.add_page(200, 300).place(front)
    document.to_bytes()


@cache
def _saved_game():
    match = new_match("goldfish", ["Aki"], bots=NAMES[1:])
    header = msgspec.structs.replace(match.header, pack=msgspec.structs.replace(match.header.pack, sources=[]))
    return gamefile.encoded(gamefile.GameFile(Record(match.record.format, header, match.record.log)))


def _state_file(data):
    """The hashes are worked out again, as a forger would, so that the damage reaches the rules."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "game.json")).write_bytes(data)
        stored = gamefile.load(path, check_chain=False).record
    forged = Record(stored.format, stored.header, [])
    for entry in stored.log:
        forged.append(entry)
    audit(find_game(forged.header.game), forged)


_SVG = b'<svg viewBox="0 0 9 9"><g transform="rotate(9)"><path d="M0 0L9 9A2 2 0 0 1 3 3z" fill="#f00"/></g></svg>'
_LAYOUT = b"""
- {shape: rect, inset: 2, radius: 1mm, fill: "#fed", rotate: 5}
- {text: "{{ title | upper }} {{ n }}/{{ total }}", box: [3, 3, 100% - 6, 0.4in], size: 14, min_size: 6, when: title}
- {text: "{{ body }}", box: [3, 20, 57, 30], align: center}
- {repeat: words(marks), as: mark, box: [3, 60, 57, 10], cell: 10, draw: [{icons: "{{ mark }}"}]}
"""
_MAIL = (
    b"From: Aki <aki@example.org>\r\nSubject: =?utf-8?B?6YeR6a2a?=\r\nDate: Fri, 25 Dec 2026 09:00:00 +0900\r\n"
    b"Content-Type: multipart/alternative; boundary=b\r\n\r\n--b\r\nContent-Type: text/plain; charset=iso-2022-jp; "
    b"format=flowed\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\norders 4: attack=20\r\nBen \x1b$B-!\x1b(B\r\n"
    b"--b\r\nContent-Type: text/html\r\n\r\n<div>orders 4</div><blockquote>stop</blockquote>end\r\n--b--\r\n"
)
_MESSAGES = [
    "Hello\n**orders 4**\n```\nforget heart\n```\nend\nsay team hi\nOn Friday, Aki wrote:\n> orders 3: stop",
    '[quote="Ben"]orders 4: draw[/quote]\n[b]命令　４：忘れる　ハート[/b]\n以上\n-- \nAki',
]
_TABLES = [
    b'\0My deck\n\ntitle;body;copies\nno;"a\n""b""";3.0\n',
    b"\2- &a {title: no}\n- {<<: *a}",
    b'\3[{"title": 1.5}]',
]
_SETUP = (
    "monsters: [M07, M01, M02, {id: X, marks: ○★, bang: yes}]\nleader: Aki\nround: 2\nchips: {Ben: 2}\n"
    "won: {Aki: [M01]}\nfacing: {Ben: [{id: M02, wounds: 1}]}\ndeals: [{Aki: ○○□★♥◇, Ben: ○□△△♥★, Cho: □△◇◇♥★}]"
)
_PLAY = b"""play:
  players: 2-5
  turns: together
  zones:
    cup: {kind: bag, holds: chits}
    deck: {kind: deck, holds: cards}
    map: {kind: board, grid: square, columns: 3, rows: 3, inset: 4}
  setup: [move top from cup to B2, roll 2d6+1]
  actions: {signal: {note: draws, orders: "move top from cup to {1}; mark {2} hits +1"}}
"""
_GOLDFISH_PHRASES = ["I'll forget the heart, thanks", "2枚あるので四角にします", "Ben the circle and the star, me ♥"]
_FRIENDS_PHRASES = ["I'd like to fall back to C3 and kick the small one", "野生解放して小1に爪で攻撃", "1. E3-C3"]
_OPEN_PHRASES = ["I draw two cards and put Anchor under the deck", "山札から2枚引いて、いかりを捨てます", "bid 3"]
_BUILDS = [
    "build Lynx: Friend, Claws (10), Flurry (20), Japari bun x2 (20) = 50 MP",
    "I'd like to build a Friend called Lynx with claws, flurry and 2 buns please",
    "作成 ヤマネコ：フレンズ、爪、ジャパリまん2個",
    "take Serval; ready",
]

# By name: the function, and a function that gives its samples.
TARGETS = {
    "goldfish-orders": _orders("goldfish", _GOLDFISH_PHRASES),
    "friends-orders": _orders("friends", _FRIENDS_PHRASES),
    "muster-builds": _orders("muster", _BUILDS),
    "open-orders": _orders("open", _OPEN_PHRASES),
    "play-section": (_play_section, cache(_play_samples)),
    "whole-message": (post_targets.whole_message, post_targets.message_samples),
    "page-request": (post_targets.page_request, post_targets.request_samples),
    "nodebb-answers": post_targets.forum_answers("nodebb"),
    "discord-answers": post_targets.forum_answers("discord"),
    "message": (_message, lambda: [message.encode() for message in _MESSAGES]),
    "mail": (_mail, lambda: [_MAIL]),
    "table": (_table, lambda: [*_TABLES, b"\0" + "題名,本文\n金魚,泳ぐ\n".encode("cp932")]),
    "set-up": (_setup("goldfish"), lambda: [_SETUP.encode()]),
    "scenario": (_setup("friends"), lambda: [path.read_bytes() for path in sorted(CARDS.glob("friends/scenarios/*"))]),
    "layout": (lambda data: _drawn({"front.yaml": data}), lambda: [_LAYOUT, (LAYOUTS / "plain.yaml").read_bytes()]),
    "svg": (
        lambda data: _drawn({"front.yaml": b"- {image: art.svg}", "art.svg": data}),
        lambda: [_SVG, (CARDS / "goldfish/art/marks/heart.svg").read_bytes()],
    ),
    "state-file": (_state_file, lambda: [_saved_game()]),
}
