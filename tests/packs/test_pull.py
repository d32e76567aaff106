"""`pull`, against a real HTTPS server on loopback."""

import ssl
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from tablepost.jobs.pulling import download_address
from tests.packs.saving import write, xlsx
from tests.post.servers import make_certificate

OLD, NEW = "title\nOld\n", "title\r\n金魚\r\nNew".encode()
ANSWERS = {
    "/cards": (200, {"Content-Type": "text/csv"}, NEW),
    "/book": (200, {}, xlsx(("Cards", [["title"], ["Ant"]]))),
    "/moved": (307, {"Location": "/cards"}, b""),
    "/sign-in": (200, {"Content-Type": "text/html"}, b"\n<!DOCTYPE html><html>\nSign in\n</html>"),
    "/private": (401, {}, b""),
    "/loop": (302, {"Location": "/loop"}, b""),
    "/plain": (302, {"Location": "http://127.0.0.1:PORT/cards"}, b""),
    "/empty": (200, {}, b"title\n"),
    "/broken": (200, {}, b'title\n"a,b,c\n\x00\x01\x02'),
    "/cut-short": (200, {"Content-Length": "999"}, NEW),
    "/huge": (200, {}, b"title\n" + b"a\n" * 6000),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, headers, body = ANSWERS[self.path]
        self.send_response(status)
        for name, value in ({"Content-Length": str(len(body))} | headers).items():
            self.send_header(name, value.replace("PORT", str(self.server.server_port)))
        with suppress(OSError):
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.certificate, key = make_certificate(tmp_path_factory.mktemp("tls"))
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(server.certificate, key)
        server.socket = context.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def pack(cli, server, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(server.certificate))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr("tablepost.jobs.pulling.MOST_FILE_BYTES", 10_000)
    server.asked = []

    def make(path, more=", file: c.csv", scheme="https"):
        url = f"{scheme}://127.0.0.1:{server.server_port}{path}"
        manifest = f'tables: {{cards: {{url: "{url}"{more}}}}}\ncomponents: {{cards: {{}}}}'
        write(Path("p"), {"pack.yaml": manifest, "c.csv": OLD})
        return url

    return make


def test_only_pull_fetches_and_it_shows_each_address(cli, pack, server):
    url = pack("/moved")
    cli("print", "p")
    cli("check", "p")
    assert server.asked == []
    said = cli("pull", "p").stdout.splitlines()
    assert said == [f"Fetching {url}", f"Fetching {url.replace('moved', 'cards')}", f"{Path('p/c.csv')}  (2 rows)"]
    assert Path("p/c.csv").read_bytes() == NEW
    assert "unchanged" in cli("pull", "p").stdout


@pytest.mark.parametrize(
    ("path", "more", "file"), [("/cards", "", "cards.csv"), ("/book", ", sheet: Cards", "cards.xlsx")]
)
def test_a_table_that_names_no_file(cli, pack, path, more, file):
    pack(path, more)
    assert "Run: tablepost pull p" in cli("print", "p", status=1).stderr
    assert file in cli("pull", "p").stdout
    cli("print", "p")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/sign-in", "a web page"),
        ("/private", "answered 401"),
        ("/loop", "more than 5 times"),
        ("/plain", "not an https:// address"),
        ("/empty", "no rows"),
        ("/broken", "cannot be read"),
        ("/cut-short", "could not be fetched"),
        ("/huge", "larger than the limit"),
    ],
)
def test_a_failure_leaves_the_old_file(cli, pack, path, cause):
    pack(path)
    said = cli("pull", "p", status=1).stderr
    assert "pack.yaml, line 1, url: " in said and cause in said
    assert Path("p/c.csv").read_text() == OLD


def test_what_is_never_asked_for(cli, pack, server, monkeypatch):
    for file, cause in ("../out.csv", "outside"), ("Pack.yaml", "not a table's file"), ("run.sh", "not a table's file"):
        pack("/cards", f", file: {file}")
        assert cause in cli("pull", "p", status=1).stderr
    pack("/cards", scheme="http")
    assert "not an https://" in cli("pull", "p", status=1).stderr
    pack("/cards")
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "CERTIFICATE_VERIFY_FAILED" in cli("pull", "p", status=1).stderr
    assert server.asked == []
    assert "nothing to fetch" in cli("pull", "goldfish", status=1).stderr


@pytest.mark.parametrize(
    ("given", "suffix", "fetched"),
    [
        ("d/1a_B-c/edit?usp=sharing", ".csv", "d/1a_B-c/export?format=csv"),
        ("u/1/d/1a/edit?gid=7#gid=7", ".csv", "d/1a/export?gid=7&format=csv"),
        ("d/1a/edit#gid=7", ".xlsx", "d/1a/export?format=xlsx"),
        ("d/e/2PACX-1/pubhtml?gid=7&single=true", ".csv", "d/e/2PACX-1/pub?gid=7&single=true&output=csv"),
        ("d/e/2PACX-1/pub?output=tsv", ".csv", "d/e/2PACX-1/pub?output=tsv"),
    ],
)
def test_a_google_sheets_page_stands_for_its_file(given, suffix, fetched):
    start = "https://docs.google.com/spreadsheets/"
    assert download_address(start + given, suffix) == start + fetched
