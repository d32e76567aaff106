import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from tablepost.games import GAMES
from tablepost.host.links import give_links
from tablepost.host.new_game import NewGame, start_game
from tablepost.web import changes
from tablepost.web.rates import Rate, TooOften
from tests.goldfish.positions import FORGETTING
from tests.post.office import Office, text
from tests.web.site import Site, create

URL = "https://games.example.org/club"


def test_views_and_pictures_are_those_of_show_and_no_get_changes_anything(site, cli):
    site.new(options={"glimpse": "once"}).play("Ben: forget star")
    before = site.file.read_bytes()
    for who, flags in (("Aki", ["--as", "Aki"]), ("public", [])):
        shown = json.loads(cli("show", site.file, "--format", "json", *flags).stdout)
        assert site.client.get(f"{site.link(who)}/view.json").json == shown
        site.every_byte(who)
    cli("show", site.file, "--png", "table.png")
    pictures = [site.client.get(f"{site.link('public')}/{name}.png") for name in ("latest", "0001", "0000", "0002")]
    assert pictures[0].data == pictures[1].data == (site.folder / "table.png").read_bytes() != pictures[2].data
    assert pictures[3].status_code == 404
    assert site.client.get(f"{site.link('Cho')}/orders?prompt=1&orders=forget+star").status_code == 405
    assert (site.file.read_bytes(), site.log) == (before, [])


def test_orders_are_applied_refused_or_too_late(site):
    site.new()
    assert "You hold no ○ circle" in site.order("Cho", "forget circle", 422)["error"]
    assert site.order("Cho", "forget haert", 422)["guess"] == "forget heart"
    assert site.order("Ben", "I forget the star")["step"] == 1
    assert site.order("Cho", "forget star")["prompt"] == 2
    assert "Cho has forgotten a card." in site.order("Aki", "stop", 409, prompt=1)["news"]
    assert site.game.match.step == 2


@pytest.mark.parametrize(
    "body", [b"", b"[]", b'{"orders": "stop"}', b'{"prompt": "1", "orders": 3}', b"\xff\xfe", b"[" * 9000]
)
def test_what_is_no_order_gets_400(site, body):
    response = site.new().client.post(f"{site.link('Ben')}/orders", data=body)
    assert (response.status_code, site.game.match.step, site.log) == (400, 0, [])
    assert "could not be read" in response.json["error"]


def test_a_double_tap_applies_once(site, monkeypatch):
    address = site.new("friends", ["Aki", "Ben"]).link("Aki") + "/orders"
    monkeypatch.setattr(changes, "DOUBLE_TAP_SECONDS", 1000)
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda _: site.client.post(address, json={"prompt": 1, "orders": "move B1"}), range(4))
        assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    page = site.page("Aki").tap("Serval").tap("move B2").tap("Done")
    assert page.tap("Seal").status == 200
    assert "sent already" in page.tap("Seal").text
    for _ in range(2):
        page.tap("To everybody", "Hello")
    assert (site.game.match.step, len(site.game.post.talk)) == (2, 1)


def test_a_stale_page_is_told_what_changed(site, cli):
    page = site.new().play(*FORGETTING).page("Aki")
    cli("move", site.file, "--as", "Aki", "fight M1")
    answer = page.tap("End the round")
    assert answer.status == 409 and "had moved on" in answer.text and "Aki fights M1 Pond Leech." in answer.text
    assert site.game.match.step == 3


def test_the_news_begins_after_the_last_visit(site):
    site.new().play(*FORGETTING)
    page = site.get(site.link("Aki"), headers={"Cookie": "seen=1"})
    assert "Cho has forgotten" in page.text and "Ben has forgotten" not in page.text
    assert "Ben has forgotten" in site.page("Aki").text and "Ben sent" in site.page("Ben", "/history").text


def test_a_refusal_keeps_the_text_and_offers_the_guess(site):
    page = site.new(player_langs={"Ben": "ja"}).page("Ben").tap("送る", "forget haert")
    assert page.status == 422 and ">forget haert</textarea>" in page.html and 'lang="ja"' in page.html
    assert page.tap("この意味ですか").status == 200
    assert site.game.match.view_json(1)["players"]["Ben"]["forgotten"] == "heart"


def test_every_unknown_link_gets_the_same_answer(site):
    site.new()
    seat, public = site.link("Aki"), site.link("public")
    wrong = [seat[:-1], seat + "a", public.replace("public", "seat"), public.replace("public", "host"), "/seat/club"]
    [(status, body)] = {(page.status, page.html) for page in map(site.get, wrong)}
    assert status == 404 and "club" not in body
    assert site.get("/").status == site.client.post(f"{public}/orders", json={}).status_code == 404


def test_a_new_secret_a_replacement_and_resigning_end_a_link(site, cli):
    site.new(players=["Aki", "Ben", "Cho", "Dai"], setup=None)
    old = {who: site.link(who) for who in ("Aki", "Ben", "Cho", "Dai", "public")}
    assert {site.get(link).status for link in old.values()} == {200}
    assert "link has ended" in cli("seat", site.file, "Aki", "--new-secret").stdout
    cli("replace", site.file, "Ben", "Eri")
    farewell = site.page("Cho").tap("Send", "resign")
    assert "You have left the game" in farewell.text and "hand" not in farewell.text
    assert [who for who, link in old.items() if site.get(link).status == 200] == ["Dai", "public"]
    assert list(json.loads(cli("links", site.file, "--json").stdout)["seats"]) == ["Aki", "Eri", "Dai"]
    assert site.page("Aki").status == site.page("Eri").status == 200
    cli("links", site.file, "--renew")
    assert site.get(old["public"]).status == 404


def test_a_published_record_and_a_rematch_hold_no_link(club):
    club.finish()
    keys = re.findall(r"/(\w{32})", club.cli("links", "g.json", "--host", "--url", URL).stdout)
    club.cli("rematch", "g.json", "h.json")
    club.cli("publish", "g.json")
    club.cli("replay", "g.json")
    files = [club.folder / "h.json", *club.reports.glob("public/*")]
    assert len(keys) == 5 and not [key for key in keys for file in files if key.encode() in file.read_bytes()]
    assert URL in club.cli("links", "h.json").stdout


def test_pages_keep_to_themselves(site):
    site.new()
    for page in (site.page("Aki"), site.page("Aki", "/view.json"), site.page("host"), site.page("Aki", "/rules")):
        headers = page.response.headers
        assert (page.status, headers["Cache-Control"], headers["Referrer-Policy"]) == (200, "no-store", "no-referrer")
        assert "default-src 'none'" in headers["Content-Security-Policy"]
        assert "unsafe-inline" not in headers["Content-Security-Policy"]


def test_names_and_talk_stay_text(site):
    name, words = "<i>B&n</i>", '<script>alert(1)</script> "x"\nresign'
    site.new(players=["Aki", name, "Cho"], setup=None)
    site.page(name).tap("To everybody", words).tap("To the host", words)
    for page in (site.page("Aki"), site.page("public"), site.page("host"), site.page("Aki", "/history")):
        assert name in page.text and "<i>" not in page.html and "<script>alert" not in page.html
    assert " ".join(words.split()) in site.page("public").text
    assert site.game.match.step == 0


def test_size_and_rate_are_limited(site):
    address = site.new().link("Ben") + "/orders"
    assert site.client.post(address, json={"prompt": 1, "orders": "x" * 300_000}).status_code == 413
    statuses = [site.client.get(f"/seat/{number}").status_code for number in range(100)]
    assert set(statuses[:55]) == {404} and 429 in statuses
    assert site.page("Ben").status == 200
    page = site.page("Ben")
    assert [page.tap("To everybody", str(number)).status for number in range(31)] == [200] * 30 + [422]
    rate = Rate(2, 0.001)
    for client in "aab":
        rate.count(client)
    with pytest.raises(TooOften):
        rate.count("a")


def test_a_damaged_game_or_a_copy_does_not_stop_the_rest(site):
    link, whole = site.new().link("Aki"), site.file.read_bytes()
    create(site.folder / "other.json").create()
    other = give_links(site.folder / "other.json")
    assert site.get(link).status == 200
    site.file.write_bytes(whole[:500])
    page = site.get(link)
    assert page.status == 503 and "club" not in page.html
    assert "club.json is damaged" in site.get(other.host.partition("8400")[2]).text
    assert site.get(other.seats["Aki"].partition("8400")[2]).status == 200
    site.file.write_bytes(whole)
    shutil.copy(site.file, site.folder / "backup.json")
    site.games.scan()
    assert site.order("Ben", "forget star")["step"] == site.game.match.step == 1
    assert len(site.log) == 2 and "backup.json is a copy" in site.log[1]


def test_a_fault_of_ours_logs_no_link(site, monkeypatch, caplog):
    link = site.new().link("Aki")
    monkeypatch.setattr("tablepost.web.app.version", lambda visitor: {}[visitor.key])
    assert site.get(f"{link}/version").status == 500
    assert "KeyError" in site.log[0] and link[-32:] not in site.log[0] + caplog.text


def test_the_deal_is_shown_once_in_its_order_even_after_a_restart(site, cli):
    page = site.new(options={"glimpse": "once"}).page("Aki")
    dealt = re.findall(r'<b>To (\w+)</b><img src="data:[^"]+" alt="\S+ (\w+)"', page.tap("I am ready").html)
    assert dealt[:3] == [("Ben", "circle"), ("Cho", "square"), ("Ben", "square")] and len(dealt) == 12
    page.site = Site(site.folder)
    again = page.tap("I am ready")
    assert "shown already" in again.text and "To Ben" not in again.text and "I am ready" not in again.text
    report = cli("show", site.file, "--as", "Aki").stdout
    assert "only once, on your page" in report and "Ben ○" not in report


def test_steps_on_a_page_are_mailed_and_mails_carry_the_link(tmp_path):
    office, site = Office(tmp_path).new(notify="turn"), Site(tmp_path)
    links = give_links(office.file, URL)
    site.link = lambda who: links.seats[who].removeprefix(URL)
    office.run()
    for who in links.seats:
        assert [name for name, link in links.seats.items() if link in text(office.mail_of(who))] == [who]
    office.write(
        "Ben",
        f"forget star\n\nOn Sunday, Tablepost <referee@example.org> wrote:\n{text(office.mail_of('Ben'))}",
        quote=False,
    )
    office.run()
    site.play("Cho: forget star")
    office.run()
    assert [mail["Subject"][:9] for mail in office.sent] == ["Your turn"] and "Cho has forgotten" in text(
        office.sent[0]
    )
    site.play("Aki: fight M1", "Aki: attack Ben")
    office.run()
    assert (office.sent, office.step) == ([], 4)


def test_a_page_shows_the_deadline_that_a_mail_began(tmp_path, cli):
    office, site = Office(tmp_path).new(), Site(tmp_path)
    cli("configure", office.file, "--deadline", "48h")
    assert "deadline" not in site.page("Ben").text.lower()
    office.run()
    assert "Your deadline: Tue 19 Mar 2030" in site.page("Ben").text and "Deadline for Cho" in site.page("public").text


def test_a_seat_that_has_only_a_page_is_shown_a_deadline_that_never_fires(site, cli):
    cli("configure", site.new().file, "--deadline", "48h", "--on-deadline", "bot")
    assert re.search(r"deadline: \w+ \d+ .* the game goes on waiting", site.page("Ben").text)


def test_team_talk_by_mail_reaches_an_ally_who_has_only_a_page(tmp_path):
    office, site = Office(tmp_path).new("friends", ["Aki <aki@example.org>", "Ben"]), Site(tmp_path)
    give_links(office.file)
    office.run()
    office.write("Aki", "say team Go left")
    office.run()
    assert "Passed on to Ben" in text(office.mail_of("Aki"))
    assert "Go left" in site.page("Ben").text and "Go left" not in site.page("public").text


def test_posts_show_the_picture_by_its_address_once_there_is_a_url(club):
    club.new("--markup", "phpbb")
    site = Site(club.folder)
    site.file = club.file
    assert "Its picture" in site.page("host").text
    links = json.loads(club.cli("links", "g.json", "--url", f"{URL}/", "--json").stdout)
    site.link = lambda who: {"host": give_links(club.file).host, **links["seats"]}[who].removeprefix(URL)
    club.forget()
    post = (club.reports / "public/0002.txt").read_text(encoding="utf-8")
    assert f"[img]{links['public']}/0002.png[/img]" in post and "/seat/" not in post
    assert links["seats"]["Cho"] in (club.reports / "private/Cho/0002.txt").read_text(encoding="utf-8")
    site.play("Aki: fight M1", "Aki: attack Ben", "Aki: stop")
    host = site.page("host")
    assert "steps 3 to 5" in host.text and f"{links['public']}/0005.png" in host.text
    assert "steps 1 to 2" in site.get(next(file for file in host.files if "before=" in file)).text
    assert "https://games.example.org" in club.cli("links", "g.json", "--url", "games.example.org", status=1).stderr


def test_a_game_with_only_suggestions_gets_buttons_and_a_text_box(site, monkeypatch):
    monkeypatch.setitem(GAMES, "pig", "examples.pig.tablepost_pig.game")
    page = site.new("pig", ["Aki", "Ben"], lobby_phrase="sun", host="Aki").page("Ben").tap("Send", "moon")
    assert site.game.match.log[1].text == "moon" and not [name for name, _ in page.taps if name.startswith("roll")]
    page = site.page("Aki").tap("hold")
    assert "Waiting for Ben" in page.text and site.client.get(page.files[-1]).data.startswith(b"\x89PNG")
    assert "accepted" in site.page("Ben").tap("Send", "hold").text


def test_help_on_a_page_speaks_of_no_forum(site):
    told = site.new().order("Ben", "help")["message"]
    assert "Tap your move" in told and "holiday 7" in told and "forum" not in told


def test_the_position_in_words_keeps_a_musters_first_heading(site):
    start_game(site.file, NewGame("friends", ["Aki"], setup="patrol", options={"muster": "true"})).create()
    assert "How to join" in site.page("Aki").text
