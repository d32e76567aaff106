"""A game's file that has come back from a backup is behind its mailbox or forum."""

from tablepost.markup.words import Phrase
from tablepost.post.deadlines import waited_for
from tablepost.post.outbox import Mailing
from tablepost.transports.asking import ask

RESTORED_TO_ITS_START = (
    "it has been played before, so this file seems to be a backup from before its first pass. "
    "The game starts again, and the players are asked again."
)


def note_restored(mailing: Mailing, ahead: str) -> None:
    """Tells everybody, and starts all deadlines again. The lost messages are then read as if they were new."""
    notice, asked = Phrase("forum.restored"), waited_for(mailing.game)
    for seat in mailing.readers():
        if seat in asked:
            ask(mailing, seat, notice)
        else:
            mailing.game.post.contacts[seat].clock = None
            mailing.tell(seat, notice)
    if mailing.game.post.host_address is not None:
        mailing.tell_host(notice)
    mailing.questions.append(
        f"{ahead} is ahead of this file, which seems to have been restored from a backup. The messages since are "
        "read again, the players are told, and deadlines start again. Steps made by hand or on a page are lost."
    )
