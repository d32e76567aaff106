from pathlib import Path

import pytest

from tests.referee.cases import load_cases, run_case

HERE = Path(__file__).parent


@pytest.mark.parametrize("case", load_cases(HERE / "cases.yaml"))
def test_case(case, tmp_path):
    muster = {"muster": True} if "--muster" in case.get("flags", ()) else {}
    run_case(case | {"options": case.get("options", {}) | muster}, tmp_path)
