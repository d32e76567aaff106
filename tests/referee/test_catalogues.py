import re

import pytest

from tablepost.markup.words import catalogue
from tablepost.resources import resource_folder

NAMES = sorted({path.name.split(".")[0] for path in (resource_folder("templates") / "messages").iterdir()})


def arguments(name, lang):
    """By message, its plural forms taken together. `count` may only choose the form."""
    found = {}
    for key, message in catalogue(name, lang).items():
        found.setdefault(re.sub(r"\.(one|other)$", "", key), set()).update(re.findall(r"\{(\w+)\}", message))
    return {key: names - {"count"} for key, names in found.items()}


@pytest.mark.parametrize("name", NAMES)
def test_both_languages_have_the_same_messages(name):
    assert arguments(name, "en") == arguments(name, "ja")
