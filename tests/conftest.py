import gc
import os

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from tablepost.cli import tablepost
from tests.referee.club import Club

settings.register_profile(
    "quick", derandomize=True, max_examples=100, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
gc.set_threshold(100_000)  # as `tablepost` itself does


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests neither read nor fill the user's own cache. The workers of one run share theirs."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLEPOST_CACHE", str(folder))
        yield


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs `tablepost ARGS` in an empty folder, and checks its exit status. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*args, status=0, stdin=None):
        result = CliRunner().invoke(tablepost, [str(arg) for arg in args], input=stdin, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def club(cli, tmp_path):
    return Club(cli, tmp_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("TABLEPOST_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"TABLEPOST_NO_SKIPS is set, and this test was skipped: {report.longrepr}"
    return report
