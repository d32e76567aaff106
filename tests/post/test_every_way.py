"""One message means the same, and reaches the same readers, by mail, by forum, pasted by the host, or on a page."""

import pytest

from tablepost.host.configure import GameChange
from tests.goldfish.positions import written
from tests.post.office import Office, address_of, text
from tests.post.test_nodebb import CATEGORY, board  # noqa: F401
from tests.web.site import Site

SECRETS = ("ambush", "まちぶせ")
MESSAGES = [
    "say Hello all. Say team let us set an ambush",
    "発言 ﾁｰﾑ まちぶせしましょう",
    "say team we have all been through a lot and so at this point I would\nsay we ambush them",
    "say This is a hard one for everybody here, and yet I am not about to\nresign.",
    "ask host is an ambush allowed?",
    "> resign\n[quote]投了[/quote]\n発言 まちぶせ（チームのみ）",
    "投了？",
]


@pytest.mark.parametrize("way", ["mail", "forum", "paste", "page"])
def test_no_secret_reaches_a_rival_a_watcher_or_the_public_and_nobody_resigns(board, cli, way):  # noqa: F811
    """Aki and Cho are one team. Ben, their rival, is also the host."""
    players = ["Aki <aki@example.org>" if way == "mail" else "Aki", "Ben <ben@example.org>", "Cho <cho@example.org>"]
    accounts = {"Aki": board.users["Aki"]["userslug"]} if way == "forum" else {}
    units = [{"id": each, "at": f"A{n + 1}", "team": "ABA"[n]} for n, each in enumerate(("Wolf", "Bear", "Fox"))]
    scenario = {
        "map": {"columns": 6, "rows": 4},
        "options": {"teams": True},
        "units": [*units, {"id": "small1", "at": "E2"}],
    }
    settings = GameChange(topic="new", category=CATEGORY, watchers=["eve@example.org"], host_address="host@example.org")
    board.new(
        "friends", players, setup=written(board.folder, scenario), host="Ben", accounts=accounts, settings=settings
    )
    site, given = Site(board.folder), []
    site.link("Aki")

    def passes():
        board.visit()
        board.last = board.one_pass([board.file])
        mails = Office.collect(board)
        board.latest |= {address_of(mail): mail for mail in mails}
        given.extend([*board.shown.items(), *((address_of(mail), text(mail)) for mail in mails)])

    passes()
    for message in MESSAGES:
        if way == "mail":
            board.write("Aki", message)
        elif way == "forum":
            board.say("Aki", message)
        elif way == "paste":
            given.append(
                ("all", cli("move", "club.json", "-", stdin=f"Aki: {message}", status=message == "投了？").stdout)
            )
        else:
            site.order("Aki", message, status=422 if message == "投了？" else 200)
    cli("tell", "club.json", "An ambush is allowed.", "--to", "Aki")
    passes()
    given += [(who, site.page(who).html) for who in ("Ben", "public")]
    given += [("all", path.read_text(encoding="utf-8")) for path in board.folder.glob("output/*/public/*.md")]
    told = {reader for reader, said in given if any(secret in said for secret in SECRETS)}
    assert told - {"Aki", "aki@example.org"} == {"cho@example.org", "host@example.org"}
    assert any(reader == "ben@example.org" and "Hello all" in said for reader, said in given)
    assert any(reader == "eve@example.org" for reader, _ in given) and board.step == 0
