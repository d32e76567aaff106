from pathlib import Path

import pytest

from tests.referee.cases import load_cases, run_case


@pytest.mark.parametrize("case", load_cases(Path(__file__).with_name("cases.yaml")))
def test_case(case, tmp_path):
    run_case(case, tmp_path)
