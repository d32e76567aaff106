"""Headless Chromium, for the tests of web pages."""

import shutil
import subprocess

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ("--disable-gpu", "--disable-background-networking", "--disable-component-update", "--no-first-run")
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed (on Debian: apt install chromium).")


def chromium(folder, *arguments):
    offline = "--host-resolver-rules=MAP * ~NOTFOUND"
    profile = f"--user-data-dir={folder / 'profile'}"
    command = [CHROMIUM, "--headless", "--no-sandbox", *QUIET, offline, profile, *arguments]
    return subprocess.run(command, capture_output=True, check=True, timeout=180, encoding="utf-8").stdout
