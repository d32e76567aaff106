from pathlib import Path

import pytest

from tests.referee.cases import load_cases, run_case

HERE = Path(__file__).parent


@pytest.mark.parametrize("case", load_cases(HERE / "cases.yaml"))
def test_case(case, tmp_path):
    flags = {flag.removeprefix("--"): True for flag in case.get("flags", ())}
    run_case(case | {"options": case.get("options", {}) | flags}, tmp_path)
