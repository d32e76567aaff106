from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablepost.errors import TablepostError
from tests.fuzzing.targets import TARGETS

_JUNK = st.binary(max_size=3) | st.sampled_from(
    [b"-1", b"0", b"1e999", b"nan", b"null", b"[]", b"{}", b"\n", b'"', b"9" * 30]
)
_EDITS = st.lists(st.tuples(st.integers(0, 9999), st.integers(0, 6), _JUNK), max_size=3)


@pytest.mark.parametrize("name", TARGETS)
@settings(max_examples=60)
@given(which=st.integers(0, 99), edits=_EDITS)
def test_a_damaged_sample_is_read_or_refused(name, which, edits):
    read, samples = TARGETS[name]
    data = (known := samples())[which % len(known)]
    for where, length, junk in edits:
        start = where * len(data) // 10_000
        data = data[:start] + junk + data[start + length :]
    try:
        read(data)
    except TablepostError as error:
        assert str(error).strip()


@pytest.mark.parametrize("name", TARGETS)
def test_a_sample_is_read_as_it_is(name):
    read, samples = TARGETS[name]
    accepted = 0
    for sample in samples():
        with suppress(TablepostError):
            read(sample)
            accepted += 1
    assert accepted
