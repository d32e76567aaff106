"""What the stand-ins for Discourse, NodeBB and Discord share, and a host who plays on one. Time is the test's."""

import email
import itertools
import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

from tablepost.store import gamefile
from tablepost.transports.passes import make_pass
from tablepost.transports.settings import HostSettings
from tests.post.office import HOUR, Office


class Killed(BaseException):
    pass


class ForumHost(Office):
    def write_settings(self, **sections):
        (self.folder / "post.yaml").write_text(json.dumps(sections))

    def sleep(self, seconds):
        self.time += seconds

    def forum_pass(self, *files):
        settings = HostSettings(self.folder / "post.yaml")
        self.last = make_pass("forum", files or [self.file], settings, now=lambda: self.time, sleep=self.sleep)

    def visit(self, *files, hours=0, problems=0):
        """Gives the readers of what the referee wrote."""
        self.time += hours * HOUR
        self.forum_pass(*files)
        assert len(self.last.problems) == problems, self.last.problems
        return self.collect()

    def visit_with_kills(self, monkeypatch):
        """Each pass dies in place of its third save, which is mostly the one that follows a post."""
        save = gamefile.save
        for kills in range(100):

            def dying(*arguments, saves=itertools.count(1)):  # noqa: B008
                if next(saves) == 3:
                    raise Killed
                save(*arguments)

            self.time += 600
            with monkeypatch.context() as patch, suppress(Killed):
                patch.setattr(gamefile, "save", dying)
                self.forum_pass()
                assert (self.last.problems, self.game.post.outbox) == ([], []), self.last.problems
                assert kills > 1
                return self.collect()
        raise AssertionError("the passes get nowhere")


class Answer(Exception):
    def __init__(self, status, body, retry_after=None, headers=()):
        self.status, self.body = status, body
        self.headers = dict(headers) | ({} if retry_after is None else {"Retry-After": str(retry_after)})


class StandIn:
    def __init__(self, now):
        self.now = now
        self.calls = []
        self.troubles = []  # (method, part of a path, answer, whether the call takes effect first), each used once

    def answer(self, method, url, headers, body):
        path, query = urlsplit(url).path, parse_qs(urlsplit(url).query)
        self.calls.append((method, path))
        trouble = next((each for each in self.troubles if each[0] == method and each[1] in path), None)
        try:
            done = self.route(method, path, query, headers, body) if trouble is None or trouble[3] else None
        except Answer as refusal:
            return refusal
        if trouble is not None:
            self.troubles.remove(trouble)
            return trouble[2]
        return done if isinstance(done, Answer) else Answer(200, done)


def form_of(headers, body):
    form = email.message_from_bytes(f"Content-Type: {headers['Content-Type']}\r\n\r\n".encode() + body)
    return {
        part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
        for part in form.get_payload()
    }


@contextmanager
def serving(forum, context=None):
    """Gives the address."""

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            body = self.rfile.read(length := int(self.headers["Content-Length"] or 0))
            if len(body) < length:  # Its sender was killed.
                return
            answer = forum.answer(self.command, self.path, self.headers, body)
            data = answer.body if isinstance(answer.body, str | bytes) else json.dumps(answer.body)
            data = data.encode() if isinstance(data, str) else data
            self.send_response(answer.status)
            for header in answer.headers.items():
                self.send_header(*header)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

        def handle(self):
            with suppress(ConnectionError):
                super().handle()

        do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = respond

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        if context is not None:
            server.socket = context.wrap_socket(server.socket, server_side=True)
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            yield f"{'https' if context else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            thread.join()
