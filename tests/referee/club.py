import json

from tests.goldfish.positions import setup, written

SEATS = ["--player", "Aki <aki@example.org>", "--player", "Ben", "--player", "Cho"]


class Club:
    """A game of Goldfish Hero in `g.json`, run by commands. Aki leads, and M1 (○□♥) lies in the middle."""

    def __init__(self, cli, folder):
        self.cli = cli
        self.folder = folder
        self.file = folder / "g.json"
        self.reports = folder / "output" / "g"

    def new(self, *flags, status=0, **changes):
        position = written(self.folder, setup(**changes))
        return self.cli("new", "goldfish", "g.json", *SEATS, "--setup", position, *flags, status=status)

    def move(self, player, orders, *flags, status=0):
        return self.cli("move", "g.json", "--as", player, *flags, orders, status=status)

    def forget(self):
        self.move("Ben", "forget star")
        self.move("Cho", "forget star")

    def finish(self, *flags):
        """A whole game of three steps, which Aki wins."""
        self.new(*flags, won={"Aki": ["F1", "F2", "F3", "F4"]})
        self.forget()
        return self.move("Aki", "fight M1; attack Ben Cho self")

    def view(self, *flags):
        return json.loads(self.cli("show", "g.json", "--format", "json", *flags).stdout)

    def stored(self):
        return json.loads(self.file.read_bytes())

    def public(self, step):
        return (self.reports / "public" / f"{step:04}.md").read_text(encoding="utf-8")

    def written(self, pattern="*/**/0*"):
        return sorted(path.relative_to(self.reports).as_posix() for path in self.reports.glob(pattern))
