"""Furigana, written `{漢字|かんじ}`."""

import re

RUBY = re.compile(r"\{([^{}|\n]+)\|([^{}|\n]+)\}(?!\})")


def without_ruby(text: str) -> str:
    """`{金魚|きんぎょ}すくい` as `金魚すくい`."""
    return RUBY.sub(r"\1", text)


def as_read(text: str) -> str:
    """`{金魚|きんぎょ}すくい` as `きんぎょすくい`."""
    return RUBY.sub(r"\2", text)
