"""Installed from a wheel, away from the checkout and with no system fonts, everything works."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from pypdf import PdfReader

ROOT = Path(__file__).parents[2]

# Python starts with no site packages of its own, so the checkout's editable install cannot be found.
ISOLATED = """
import os, sys
installed, libraries, checkout = sys.argv[1:4]
del sys.argv[1:4]
sys.path += [installed, libraries]
def guard(event, arguments):
    if event == "open" and isinstance(arguments[0], str):
        path = os.path.abspath(arguments[0])
        outside = not path.startswith((installed, libraries, sys.base_prefix))
        if outside and (path.startswith(checkout) or path.lower().endswith((".ttf", ".otf", ".ttc", ".pfb"))):
            print("opened", path, file=sys.stderr)
            os._exit(3)
sys.addaudithook(guard)
from tablepost.cli import main
main()
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source distribution, as pip would."""
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "-o", folder, ROOT], check=True, capture_output=True
    )
    return next(folder.glob("*.whl"))


def test_the_wheel_has_every_pack_and_template_and_no_font(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
        assert "tablepost = tablepost.cli:run" in archive.read(next(n for n in names if "entry_points" in n)).decode()
    for folder in ("cards", "templates"):
        for path in filter(Path.is_file, (ROOT / folder).rglob("*")):
            assert f"tablepost/data/{path.relative_to(ROOT).as_posix()}" in names
    assert not [name for name in names if name.endswith((".ttf", ".otf", ".pyc"))]


def test_the_installed_wheel_prints_and_referees(wheel, tmp_path):
    installed = tmp_path / "installed"
    shutil.unpack_archive(wheel, installed, "zip")
    (tmp_path / "fonts.conf").write_text("<fontconfig/>")
    env = {
        "HOME": str(tmp_path),
        "TABLEPOST_CACHE": str(tmp_path / "cache"),
        "FONTCONFIG_FILE": "fonts.conf",
        "LC_ALL": "C",
    }
    env |= {name: os.environ[name] for name in ("SYSTEMROOT", "LD_LIBRARY_PATH") if name in os.environ}

    def tablepost(*args):
        command = [sys.executable, "-I", "-S", "-c", ISOLATED, installed, sysconfig.get_path("purelib"), ROOT, *args]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout

    tablepost("print", "--lang", "ja")
    tablepost("rules", "goldfish", "--lang", "ja", "--format", "pdf")
    tablepost("init", "mine")
    for game in ("goldfish", "friends"):
        assert "あき" in tablepost("new", game, f"{game}.json", "--player=あき", "--bot=B", "--bot=C", "--lang=ja")
        tablepost("replay", f"{game}.json")
        assert (tmp_path / f"output/{game}/public/0000.png").stat().st_size > 20_000
        for page in PdfReader(tmp_path / f"output/{game}/ja/kit.pdf").pages:
            for font in page["/Resources"].get("/Font", {}).values():
                descriptor = font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]
                assert {"/FontFile2", "/FontFile3"} & set(descriptor)
    assert "金魚勇者" in PdfReader(tmp_path / "output/goldfish/ja/kit.pdf").pages[0].extract_text()
