"""The routes. A GET changes nothing, and no error or log line holds a link."""

import base64
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException

from tablepost.faults import explained
from tablepost.languages import FALLBACK, LANGUAGES
from tablepost.markup.document import Block, Bullets, Paragraph, plain
from tablepost.markup.formats import WRITERS
from tablepost.markup.words import Words
from tablepost.referee.controls import Draft, Showing
from tablepost.referee.refusal import Refusal
from tablepost.reports.report import Report
from tablepost.reports.story import receipt, story
from tablepost.rulebook import has_rules, rule_sheet
from tablepost.web.changes import Changes, Stale
from tablepost.web.games import ServedGames, Unavailable, UnknownLink, Visitor
from tablepost.web.host_page import listed
from tablepost.web.page import Notice, Page, Tap, news, version
from tablepost.web.pictures import Pictures, snapshot
from tablepost.web.rates import Rate, TooOften
from tablepost.web.rendering import HEADERS, STATIC, rendered, rule_sheet_page

MOST_REQUEST_BYTES = 256_000
STEPS_A_PAGE = 40

_PATIENCE_SECONDS = 8
_PAGE = "/<any(seat, public):kind>/<key>"
_STATUS_OF = {UnknownLink: 404, TooOften: 429, Unavailable: 503}


class _Orders(msgspec.Struct):
    prompt: int
    orders: str
    step: int | None = None  # the last that its sender saw


def make_app(games: ServedGames, after_change: Callable[[], None] = lambda: None) -> Flask:
    app, routes = Flask(__name__, static_folder=STATIC), _Routes(games, after_change)
    app.config.update(MAX_CONTENT_LENGTH=MOST_REQUEST_BYTES, SEND_FILE_MAX_AGE_DEFAULT=86400)
    app.url_map.merge_slashes = False
    pages: dict[str, Callable[..., Response]] = {
        "": routes.page,
        "/version": routes.version,
        "/view.json": routes.view,
        "/art/<name>": routes.art,
        "/latest.png": routes.snapshot,
        "/<int:step>.png": routes.snapshot,
        "/history": routes.history,
        "/replay": routes.replay,
        "/rules": routes.rules,
    }
    for path, route in pages.items():
        app.get(_PAGE + path)(route)
    app.post(_PAGE)(routes.tap)
    app.post(f"{_PAGE}/orders")(routes.orders)
    app.get("/host/<key>")(routes.host)
    app.register_error_handler(Exception, routes.failure)
    app.after_request(_guarded)
    return app


def _guarded(response: Response) -> Response:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def _json(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def _text(blocks: list[Block]) -> str:
    return WRITERS["text"].write(blocks).strip()


def _refused(refusal: Refusal, words: Words) -> list[Block]:
    return [Paragraph(words("report.refused")), Bullets.of([reason.told(words) for reason in refusal.reasons])]


class _Routes:
    def __init__(self, games: ServedGames, after_change: Callable[[], None]) -> None:
        self._games, self._pictures, self._changes = games, Pictures(), Changes(games.say, after_change)
        self._requests, self._changes_made, self._misses = Rate(400, 40), Rate(120, 4), Rate(60, 1)

    def page(self, kind: str, key: str) -> Response:
        seen = request.cookies.get("seen", type=int)  # The page's own script sets it.
        with self._visit(kind, key) as visitor:
            return self._page(Page(visitor, Draft(), None if seen is None else seen + 1, Notice()))

    def tap(self, kind: str, key: str) -> Response:
        with self._visit(kind, key) as visitor:
            tap, typed = msgspec.json.decode(request.form["tap"], type=Tap), request.form.get("text")
            prompt, seen, since = (request.args.get(name, 0, type=int) for name in ("prompt", "step", "since"))
            draft = tap.draft if prompt == visitor.game.match.prompt else Draft()
            if tap.does == "draft":
                draft = draft if typed is None else draft._replace(picked=(*draft.picked, typed))
                is_lost = tap.draft != Draft() and prompt != visitor.game.match.prompt
                notice = Notice([Paragraph(Words(visitor.lang)("web.moved_on"))] * is_lost)
                return self._page(Page(visitor, draft, since, notice))
            return self._change(visitor, tap, typed, draft, (prompt, seen, since))

    def _change(
        self, visitor: Visitor, tap: Tap, typed: str | None, draft: Draft, sent_at: tuple[int, int, int]
    ) -> Response:
        seat, words, (prompt, seen, since) = self._changer(visitor), Words(visitor.lang), sent_at
        notice, status, showing = Notice(), 200, None
        kept = Notice(typed=typed or "") if tap.does == "orders" and not tap.text else Notice()
        try:
            if tap.does == "orders":
                orders = f"{tap.text} {typed or ''}".strip().replace("\r\n", "\n")
                step, answer = self._changes.send(visitor, seat, orders, prompt, seen)
                game = visitor.served.game
                if game is None or game.post.contacts[seat].link != visitor.key:
                    return rendered("message.html", visitor.lang, blocks=answer)
                if step is not None:
                    draft, since, entry = Draft(), step, game.match.log[step]
                    if kept.typed and entry.by == "player":
                        answer[:0] = [
                            Paragraph(words.of(line)) for line in receipt(game.match, seat, step, visitor.lang)
                        ]
                notice = Notice(answer)
            elif tap.does == "share":
                self._changes.share(visitor, seat, shares=bool(tap.text))
            elif tap.does == "show":
                showing = self._changes.take_showing(visitor, seat, tap.text)
                notice = Notice([Paragraph(words("web.showing.seen"))] * (showing is None))
            else:
                kept = Notice(said=typed or "")
                answer = self._changes.talk(visitor, seat, tap.does, typed or "")
                notice = Notice(answer if tap.does == "ask host" else [])
        except Stale as stale:
            notice, status = kept._replace(blocks=[Paragraph(words.of(stale.why))], is_trouble=True), 409
            draft, since = Draft(), stale.seen + 1
        except Refusal as refusal:
            guess = refusal.guess_in(words.lang)
            notice, status = kept._replace(blocks=_refused(refusal, words), is_trouble=True, guess=guess), 422
        visitor.served.refresh()
        return self._page(Page(visitor.seeing(visitor.served.game), draft, since, notice), status, showing)

    def orders(self, kind: str, key: str) -> Response:
        with self._visit(kind, key) as visitor:
            seat, words = self._changer(visitor), Words(visitor.lang)
            sent = msgspec.json.decode(request.get_data(), type=_Orders)
            told: dict[str, Any]
            try:
                _, answer = self._changes.send(visitor, seat, sent.orders, sent.prompt, sent.step)
                told, status = {"message": _text(answer)}, 200
            except Stale as stale:
                lines = news(visitor.seeing(visitor.served.game), stale.seen + 1)
                told, status = {"error": plain(words.of(stale.why)), "news": list(map(plain, lines))}, 409
            except Refusal as refusal:
                guess = refusal.guess_in(words.lang)
                told, status = {"error": _text(_refused(refusal, words)), "guess": guess}, 422
            match = (visitor.served.game or visitor.game).match
            return _json({"step": match.step, "prompt": match.prompt, **told}, status)

    def version(self, kind: str, key: str) -> Response:
        return Response(version(self._visitor(kind, key)), mimetype="text/plain")

    def view(self, kind: str, key: str) -> Response:
        with self._visit(kind, key) as visitor:
            return _json(visitor.game.match.view_json(visitor.viewer))

    def art(self, kind: str, key: str, name: str) -> Response:
        with self._visit(kind, key) as visitor:
            if self._pictures.offered(visitor, name) is None:
                self._page(Page(visitor, Draft(), None, Notice()))  # The server may be newer than the page.
            art = self._pictures.offered(visitor, name) or abort(404)
            kind = "image/png" if art.suffix == "png" else "application/pdf"
            return Response(self._pictures.made(visitor, art), mimetype=kind)

    def snapshot(self, kind: str, key: str, step: int | None = None) -> Response:
        with self._visit(kind, key) as visitor:
            match = visitor.game.match
            shown = match.step if step is None else step
            if shown > match.step or match.in_lobby(shown):
                abort(404)
            png = self._pictures.made(visitor, snapshot(visitor.game, visitor.lang, shown))
            lasts = kind == "public" and step is not None
            return Response(png, mimetype="image/png", headers={"Cache-Control": "max-age=86400"} if lasts else {})

    def history(self, kind: str, key: str) -> Response:
        with self._visit(kind, key) as visitor:
            report = self._report_of_step(visitor, visitor.game.match.step)
            steps = range(report.step, max(-1, report.step - STEPS_A_PAGE), -1)
            told = [(step, Bullets.of(story(report.history, step, visitor.viewer, visitor.lang))) for step in steps]
            return rendered("history.html", visitor.lang, key=key, report=report, steps=told)

    def replay(self, kind: str, key: str) -> Response:
        with self._visit(kind, key) as visitor:
            return rendered("replay.html", visitor.lang, key=key, report=self._report_of_step(visitor, 0))

    def rules(self, kind: str, key: str) -> Response:
        with self._visit(kind, key) as visitor:
            match = visitor.game.match
            if not has_rules(match.pack, in_play=True):
                abort(404)
            return rule_sheet_page(rule_sheet(match.pack, visitor.lang, "html", history=match))

    def host(self, key: str) -> Response:
        lang, games = self._visitor("host", key).lang, []
        self._games.scan()
        problems, only = list(self._games.problems), request.args.get("game")
        for served in self._games.in_play():
            with served.lock:
                try:
                    if served.game and not served.problem and only in (None, served.game.post.key):
                        games.append(listed(served.game, lang, request.args.get("before", type=int)))
                except Exception as error:
                    problems.append(f"{served.path}: {explained(error)}")
        return rendered("host.html", lang, key=key, games=games, problems=problems, only=only)

    def failure(self, error: Exception) -> Response:
        """The same answer for any link that is not known, and no word of why a game cannot be opened."""
        status = _STATUS_OF.get(type(error), 500)
        if isinstance(error, HTTPException | msgspec.DecodeError | UnicodeDecodeError):
            status = (error.code or 400) if isinstance(error, HTTPException) else 400
        if status == 500:
            self._games.say(f"A page could not be made. {explained(error)}")
        words = Words(request.accept_languages.best_match(LANGUAGES, FALLBACK))
        message = words(f"web.status.{status if status in (404, 413, 429, 500, 503) else 400}")
        if request.path.endswith(("/orders", ".json")) and status != 404:
            response = _json({"error": plain(message)}, status)
        else:
            response = rendered("message.html", words.lang, status, blocks=[Paragraph(message)])
        response.headers.extend({"Retry-After": "5"} if status in (429, 503) else {})
        return response

    def _visitor(self, kind: str, key: str) -> Visitor:
        self._requests.count((request.remote_addr, key[:64]))
        if not self._games.knows(kind, key):
            self._misses.count(request.remote_addr)  # Each makes us look at every file.
        return self._games.visitor(kind, key)

    @contextmanager
    def _visit(self, kind: str, key: str) -> Iterator[Visitor]:
        visitor = self._visitor(kind, key)
        # A game whose file some command is holding must not keep every thread waiting.
        if not visitor.served.lock.acquire(timeout=_PATIENCE_SECONDS):
            raise Unavailable
        try:
            yield visitor.seeing(visitor.served.game)
        finally:
            visitor.served.lock.release()

    def _changer(self, visitor: Visitor) -> int:
        if visitor.seat is None:
            abort(404)
        self._changes_made.count(visitor.key)
        return visitor.seat

    def _report_of_step(self, visitor: Visitor, usual: int) -> Report:
        game = visitor.game
        step = min(game.match.step, max(0, request.args.get("step", usual, type=int)))
        return Report(game.match, game.name, visitor.viewer, visitor.lang, step)

    def _page(self, page: Page, status: int = 200, showing: Showing | None = None) -> Response:
        # A showing's pictures travel inside it, so that nothing of it can be fetched again.
        cards = [
            (card, base64.b64encode(self._pictures.made(page.visitor, card.art)).decode() if card.art else "")
            for card in (showing.cards if showing else ())
        ]
        response = rendered("page.html", page.visitor.lang, status, page=page, showing=showing, cards=cards)
        self._pictures.offer(page.visitor, page.files)
        return response
