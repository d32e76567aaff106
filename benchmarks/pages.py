"""Times `serve`: from a tap to the new picture, and a club's worth of open pages. Needs Linux.

A visitor does what the page's script does: it asks for the version every two seconds, and when that changes fetches the
page and each picture that it lacks.
"""

import html
import http.client
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode, urlsplit

from tablepost.host.links import give_links
from tablepost.host.new_game import NewGame, start_game
from tablepost.store.hosted_game import open_game

GAMES, PLAYERS = 50, ["Aki", "Ben", "Cho", "Dai"]
SECONDS, OPENING_SECONDS, MOVES_A_SECOND = 60, 20, 2


class Visitor:
    def __init__(self, port: int, link: str, times: list[float]) -> None:
        self.connection, self.path = http.client.HTTPConnection("127.0.0.1", port), urlsplit(link).path
        self.times, self.pictures, self.page = times, set(), ""

    def ask(self, path: str, form: dict[str, str] | None = None) -> bytes:
        start, headers = time.perf_counter(), {"Content-Type": "application/x-www-form-urlencoded"}
        self.connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
        response = self.connection.getresponse()
        body = response.read()
        assert response.status in (200, 409), (response.status, body[:300])
        self.times.append(time.perf_counter() - start)
        return body

    def load(self, orders: str | None = None) -> None:
        if orders is None:
            self.page = self.ask(self.path).decode()
        else:
            action = html.unescape(re.search(r'action="\w+(\?.*?)"', self.page)[1])
            self.page = self.ask(self.path + action, {"tap": json.dumps({"does": "orders", "text": orders})}).decode()
        for name in set(re.findall(r'<img src="\w+(/art/[\w.]+)"(?![^>]*lazy)', self.page)) - self.pictures:
            self.ask(self.path + name)
            self.pictures.add(name)

    def catch_up(self) -> None:
        if self.ask(f"{self.path}/version").decode() not in self.page:
            self.load()


def new_game(file: Path, game: str) -> dict[str, str]:
    start_game(file, NewGame(game, PLAYERS, seed=file.stem)).create()
    return give_links(file).seats


def taps(server: int, port: int, file: Path, game: str) -> str:
    """A whole game. Only the taps that raise a new question count, since the others draw nothing."""
    visitors, seconds = [Visitor(port, link, []) for link in new_game(file, game).values()], []
    cpu_times = []
    while not (match := open_game(file).match).status().over:
        seat = match.status().waiting[0]
        orders = match.bot_orders(seat)
        visitors[seat].load()
        start, cpu = time.perf_counter(), cpu_seconds(server)
        visitors[seat].load(orders)
        if f'data-prompt="{match.prompt}"' not in visitors[seat].page:
            seconds.append(time.perf_counter() - start)
            cpu_times.append(cpu_seconds(server) - cpu)
    return (
        f"{game}: {len(seconds)} taps to a picture, median {median(seconds):.3f} s, slowest {max(seconds):.3f} s; "
        f"in the server's CPU time {median(cpu_times):.2f} s and {max(cpu_times):.2f} s"
    )


def club(port: int, folder: Path) -> str:
    files = [folder / f"{number}.json" for number in range(GAMES)]
    links = [new_game(file, ("goldfish", "friends")[number % 2]) for number, file in enumerate(files)]
    seats = [(file, *each) for file, own in zip(files, links, strict=True) for each in enumerate(own.values())]
    times, moves, end = [], [], time.monotonic() + SECONDS

    def visit(file: Path, seat: int, link: str) -> None:
        chance, visitor = random.Random(f"{file.stem} {seat}"), Visitor(port, link, times)
        time.sleep(chance.random() * OPENING_SECONDS)
        visitor.load()
        while time.monotonic() < end:
            time.sleep(2)
            visitor.catch_up()
            # About three seats in four are waited for at any time.
            if 'class="yours"' in visitor.page and chance.random() < MOVES_A_SECOND * 2 / (len(seats) * 0.7):
                match = open_game(file).match
                if seat in match.status().waiting:
                    visitor.load(match.bot_orders(seat))
                    moves.append(seat)

    with ThreadPoolExecutor(len(seats)) as pool:
        list(pool.map(lambda each: visit(*each), seats))
    cuts = quantiles(times, n=100)
    return (
        f"{len(seats)} pages over {GAMES} games, {len(moves)} moves, {len(times)} answers: "
        f"median {cuts[49]:.3f} s, 95% under {cuts[94]:.3f} s, 99% under {cuts[98]:.3f} s"
    )


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = [sys.executable, "-m", "tablepost", "serve", name, "--port", "0"]
        env = os.environ | {"TABLEPOST_CACHE": str(folder / "cache"), "XDG_CONFIG_HOME": str(folder / "none")}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                port = int(re.search(r":(\d+)\.", server.stdout.readline())[1])
                for game in ("goldfish", "friends"):
                    print("Empty cache:", taps(server.pid, port, folder / f"first {game}.json", game))
                    print("Next game:  ", taps(server.pid, port, folder / f"next {game}.json", game))
                before = cpu_seconds(server.pid)
                print(club(port, folder))
                print(f"The server used {cpu_seconds(server.pid) - before:.1f} s of CPU time in those {SECONDS} s")
                peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1]
                print(f"The server's peak: {int(peak) / 1024:.0f} MiB")
            finally:
                server.kill()


if __name__ == "__main__":
    main()
