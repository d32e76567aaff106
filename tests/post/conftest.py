import shutil

import pytest

from tests.post.office import NEARLY_WON, Office
from tests.post.servers import make_certificate


@pytest.fixture(scope="session")
def opened(tmp_path_factory):
    office = Office(tmp_path_factory.mktemp("opened")).new(position=NEARLY_WON, player_langs={"Cho": "ja"})
    office.run()
    return office


@pytest.fixture
def office(opened, tmp_path):
    """Everybody has had the first mail. Aki leads, Ben and Cho must each forget a card, and Cho reads Japanese."""
    copy = Office(tmp_path)
    shutil.copy(opened.file, copy.file)
    copy.latest, copy.sent = dict(opened.latest), list(opened.sent)
    return copy


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("tls"))
