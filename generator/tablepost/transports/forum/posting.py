"""Letters as posts in the game's topic and as private messages, each part exactly once."""

from collections.abc import Sequence

from tablepost.errors import excerpt
from tablepost.markup.document import Block, Bullets, Gallery, Paragraph, Picture, Quote
from tablepost.markup.words import Phrase
from tablepost.markup.writer import inert
from tablepost.messages.defusing import defused, unnumbered, without_keywords
from tablepost.post.letters import Writing
from tablepost.post.outbox import Mailing
from tablepost.post.times import Now
from tablepost.store.hosted_game import HostedGame
from tablepost.store.post_state import Contact, Letter, OwnPost
from tablepost.transports.asking import ask_again, asked_by
from tablepost.transports.forum.brief import BriefWriting
from tablepost.transports.forum.site import Closed, Draft, ForumPost, Held, Mark, Site, Style, require_same_site
from tablepost.transports.protocol import Undelivered
from tablepost.transports.restoring import RESTORED_TO_ITS_START

# Discourse refuses a post with more.
MOST_MENTIONS = 10
_ROOM_FOR_THE_MARK = 70


def send_letter(site: Site, game: HostedGame, letter: Letter, now: Now) -> None:
    style = site.style(private=letter.seat is not None)
    writing = (BriefWriting if style.is_brief else Writing)(game, letter, now())
    draft = Draft(writing, _title(writing))
    require_same_site(draft.forum, site)
    try:
        site.prepare(draft)
        parts = _parts(site, style, draft)
        for part in range(letter.parts_sent, len(parts)):
            _post_once(site, parts[part], Mark(game.post.key, letter.id, part, writing.prompt), now)
    except Closed:
        _tell_elsewhere(game, letter, now())
        raise
    site.posted(writing)


def _post_once(site: Site, draft: Draft, mark: Mark, now: Now) -> None:
    game, forum, letter, post = draft.game, draft.forum, draft.writing.letter, None
    if letter.tried or forum.first_post is None:
        ours = [(each, found) for each in site.latest(draft) for found in site.marks(each.text)]
        owed = {each.id for each in game.post.outbox}
        post = next((each for each, found in ours if found[:3] == mark[:3]), None)
        if any(found.game == mark.game and found.letter not in owed for _, found in ours) and not forum.first_post:
            game.warnings.append(RESTORED_TO_ITS_START)
    if post is None and letter.held:
        raise Held(letter.failure or "")
    if post is None:
        letter.tried = True
        game.save(now())
        try:
            post = site.post(draft._replace(text=site.marked(draft.text, mark)))
        except Held:
            letter.held = True
            raise
    _note(site, draft, post, now)
    letter.parts_sent, letter.tried, letter.held = mark.part + 1, False, False


def _note(site: Site, draft: Draft, post: ForumPost, now: Now) -> None:
    forum, letter = draft.forum, draft.writing.letter
    if draft.contact is None:
        forum.topic = post.topic
    else:
        draft.contact.conversation = post.topic
    if any(each.id == post.id and each.letter != letter.id for each in forum.posts):
        # It was added to an older post, of which the forum tells nobody.
        ask_again(draft.game, asked_by(draft.game, letter), now())
    forum.service, forum.site, forum.first_post = site.service, site.url, min(forum.first_post or post.id, post.id)
    forum.note_post(OwnPost(post.id, post.topic, post.number, draft.writing.prompt, letter.id, letter.seat))


def _tell_elsewhere(game: HostedGame, letter: Letter, now: float) -> None:
    """Those who wait must hear why: in private of a closed topic, and in the topic of closed messages."""
    if letter.explained:
        return
    letter.explained, mailing = True, Mailing(game, now)
    if letter.seat is None:
        for seat in filter(game.post.follows_topic, mailing.readers()):
            mailing.tell(seat, Phrase("forum.closed.topic")).explained = True
    else:
        notice = mailing.tell_topic(Phrase("forum.closed.messages", name=game.reader_of(letter)))
        notice.explained, notice.mentions = True, [letter.seat]
    mailing.close()


def _parts(site: Site, style: Style, draft: Draft) -> list[Draft]:
    from tablepost.rulebook.posts import split_into_posts

    writing, game, letter = draft.writing, draft.game, draft.writing.letter
    files, book = _files(writing) if style.takes_files else {}, None if style.takes_files else _rules(writing)
    blocks = writing.document(picture=None if style.takes_files else _picture(site, writing)) + (book or [])
    if style.takes_files and letter.seat is not None and letter.body != "report":
        blocks.insert(0, Paragraph([f"({without_keywords(game.name)})"]))  # One chat may serve several games.
    mentioned = _mentioned(game, letter)
    mentions = " ".join(filter(None, map(site.mention, mentioned)))
    room = style.longest - _ROOM_FOR_THE_MARK - len(mentions)
    *earlier, last = split_into_posts(blocks, style.writer, room, without_keywords(game.name))
    last = f"{last}\n{mentions}\n" if mentions else last
    return [*(draft._replace(text=text) for text in earlier), Draft(writing, draft.title, last, files, mentioned)]


def _mentioned(game: HostedGame, letter: Letter) -> list[Contact]:
    seats = letter.mentions or (asked_by(game, letter) if letter.seat is None else [])
    return [game.post.contacts[seat] for seat in seats if game.post.follows_topic(seat)][:MOST_MENTIONS]


def _files(writing: Writing) -> dict[str, bytes]:
    letter, match = writing.letter, writing.game.match
    png = writing.snapshot() if letter.seat is None else writing.secret_strip()
    files = {f"step-{letter.step:04}.png": png} if png else {}
    if rules := writing.rules_pdf():
        files[f"{match.game.name}-rules.pdf"] = rules
    return files | writing.handouts()


def _rules(writing: Writing) -> list[Block] | None:
    from tablepost.rulebook.book import build_book
    from tablepost.rulebook.posts import Flattened

    match = writing.game.match
    book = writing.rule_sheet(lambda: Flattened(build_book(match.pack, writing.lang, match), None), "forum.rules")
    return None if book is None else defused(without_pictures(book.whole(with_links=False)), unnumbered)


def _picture(site: Site, writing: Writing) -> str | None:
    letter = writing.letter
    if letter.seat is None and letter.upload is None and (png := writing.snapshot()) is not None:
        try:
            letter.upload = site.upload(f"step-{letter.step:04}.png", png)
        except Undelivered as error:
            # A forum that takes no pictures still gets the report, which says all that the picture shows.
            if not error.alone:
                raise
            writing.game.warnings.append(f"the picture was left out: {error}")
    return letter.upload


def _title(writing: Writing) -> str:
    """Unique, and always longer than the 15 characters that Discourse asks for."""
    game, seat = writing.game, writing.letter.seat
    title = writing.report.words.text(
        "forum.title.topic" if seat is None else "forum.title.message",
        game=excerpt(game.match.pack.title(writing.lang)),
        name=excerpt(game.name, 40),
        player="" if seat is None else game.match.names()[seat],
        key=game.post.key,
    )
    return inert(without_keywords(title))


def without_pictures(blocks: Sequence[Block]) -> list[Block]:
    kept: list[Block] = []
    for block in blocks:
        if isinstance(block, Quote):
            kept.append(block._replace(blocks=without_pictures(block.blocks)))
        elif isinstance(block, Bullets):
            kept.append(block._replace(items=[without_pictures(item) for item in block.items]))
        elif not isinstance(block, Picture | Gallery):
            kept.append(block)
    return kept
