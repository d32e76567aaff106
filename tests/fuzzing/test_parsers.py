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
_SLOW = ("whole-message", "page-request", "nodebb-answers", "discord-answers", "friends-orders", "open-orders")


@pytest.mark.parametrize("name", TARGETS)
def test_a_damaged_sample_is_read_or_refused(name):
    read, samples = TARGETS[name]

    @settings(max_examples=12 if name in _SLOW else 40)
    @given(data=st.sampled_from(samples()), edits=_EDITS)
    def damage(data, edits):
        for where, length, junk in edits:
            start = where * len(data) // 10_000
            data = data[:start] + junk + data[start + length :]
        try:
            read(data)
        except TablepostError as error:
            assert str(error).strip()

    damage()


@pytest.mark.parametrize("name", TARGETS)
def test_a_sample_is_read_as_it_is(name):
    read, samples = TARGETS[name]
    accepted = 0
    for sample in samples()[:4]:
        with suppress(TablepostError):
            read(sample)
            accepted += 1
    assert accepted
