"""Goldfish Hero in reports."""

from collections.abc import Sequence

from tablepost.games.goldfish.data.config import (
    CHIP_PENALTY,
    FACING_PENALTY,
    KILLS,
    KILLS_WITH_BANG,
    LOW_DECK,
    SIGNS,
    WINS_IN_A_ROUND,
    Config,
    FaceUp,
)
from tablepost.games.goldfish.data.words import mark_phrase, signs
from tablepost.games.goldfish.engine.view import PlayerView, View
from tablepost.games.goldfish.show.story import Narrator
from tablepost.games.goldfish.show.suggestions import Suggester
from tablepost.markup.document import Block, Bullets, Grid, Inlines, Paragraph
from tablepost.markup.words import Phrase
from tablepost.referee.controls import Controls, Draft, Showing
from tablepost.referee.game import GM, Event
from tablepost.referee.presenter import Presenter, Suggestion, Telling


class GoldfishPresenter(Presenter[View]):
    def __init__(self, config: Config, telling: Telling) -> None:
        self.config = config
        self.telling = telling
        self.words, self.names, _ = telling
        self.narrator = Narrator(config, telling)

    def headline(self, view: View) -> Inlines:
        return self.narrator.headline(view)

    def narrate(self, event: Event) -> Inlines:
        return self.narrator.narrate(event)

    def in_telling_order(self, events: Sequence[Event]) -> Sequence[Event]:
        """Stored games have `dropped` last, after the next round's deal."""
        if events[-1].kind != "dropped":
            return events
        end = next(place for place, event in enumerate(events) if event.kind == "failed") + 1
        return [*events[:end], events[-1], *events[end:-1]]

    def suggestions(self, view: View) -> list[Suggestion]:
        return Suggester(view, self.narrator).suggestions()

    def controls(self, view: View, draft: Draft) -> Controls:
        from tablepost.games.goldfish.show.controls import TableControls

        return TableControls(view, self.narrator, self.telling).controls(draft)

    def showing(self, view: View) -> Showing | None:
        from tablepost.games.goldfish.show.controls import TableControls

        return TableControls(view, self.narrator, self.telling).deal()

    def announcement(self, view: View, lines: Sequence[Inlines]) -> bytes:
        return self.snapshot(view, (), lines)

    def snapshot(self, view: View, events: Sequence[Event], notices: Sequence[Inlines] = ()) -> bytes:
        from tablepost.draw import small_png
        from tablepost.games.goldfish.show.snapshot import draw_table

        return small_png(draw_table(view, events, self.config, self.telling, notices))

    def secret_strip(self, view: View) -> bytes:
        from tablepost.draw import to_png
        from tablepost.games.goldfish.show.secret_cards import draw_strip

        return to_png(draw_strip(view, self.telling))

    def position(self, view: View) -> list[Block]:
        players = Grid(
            self._header("player", "score", "chips", "won", "held", "played"),
            [self._player_row(view, seat) for seat in range(len(view.players))],
            ("left", "right", "right", "left", "right", "left"),
        )
        monsters: Block = Paragraph(self.words("goldfish.table.no_monsters"))
        if view.table:
            rows = [self._monster_row(view, card) for card in view.table]
            monsters = Grid(self._header("monster", "row", "wounds", "place"), rows)
        return [players, monsters, *map(Paragraph, self._notes(view))]

    def _notes(self, view: View) -> list[Inlines]:
        scoring = self.words("goldfish.table.scoring", facing=FACING_PENALTY, chip=CHIP_PENALTY)
        if view.phase == "over":
            return [scoring]
        notes = [self.words("goldfish.table.deck", count=view.deck, wins=view.wins, most=WINS_IN_A_ROUND)]
        if view.struck and (view.phase == "attack" or view.options.leader_strikes == "round"):
            notes.append(self.words("goldfish.table.struck"))
        if view.last_called is not None:
            notes.append(self.words("goldfish.table.last_called", name=self.names[view.last_called]))
        won = (monster for player in view.players for monster in player.won)
        shown = (*won, *(card.id for card in view.table), *(view.offer or ()))
        if view.phase == "forget" and view.round == self.config.position.round:
            goal = self.words("goldfish.table.goal", kills=KILLS, with_bang=KILLS_WITH_BANG, low_deck=LOW_DECK)
            elegy = self.words(f"goldfish.table.elegy_{view.options.wipeout}")
            notes += [self.words("goldfish.table.how"), scoring, goal + elegy]
        elif any(view.cards[monster].bang for monster in shown):
            notes.append(self.words("goldfish.table.bang", kills=KILLS, with_bang=KILLS_WITH_BANG))
        return notes

    def _header(self, *columns: str) -> list[Inlines]:
        return [self.words(f"goldfish.table.{column}") for column in columns]

    def _player_row(self, view: View, seat: int) -> list[Inlines]:
        player, name = view.players[seat], self.names[seat]
        won = " ".join(monster + "!" * view.cards[monster].bang for monster in player.won)
        shown = Phrase("goldfish.table.leader", name=name) if seat == view.leader else name
        return [
            self.words.of(cell) for cell in (shown, player.score, player.chips, won, player.held, signs(player.played))
        ]

    def _monster_row(self, view: View, card: FaceUp) -> list[Inlines]:
        monster = view.cards[card.id]
        place = Phrase("goldfish.table.middle")
        if card.holder is not None:
            place = Phrase("goldfish.table.facing", name=self.names[card.holder])
        if card.failed:
            place = Phrase("goldfish.table.failed", place=place)
        if card.id == view.target:
            place = Phrase("goldfish.table.target", place=place)
        wounds = Phrase("goldfish.table.wounds_on", count=card.wounds, row=signs(monster.marks[: card.wounds]))
        name = self.narrator.monster(card.id) + " (!)" * monster.bang
        cells = (name, signs(monster.marks[card.wounds :]), wounds if card.wounds else 0, place)
        return [self.words.of(cell) for cell in cells]

    def secrets(self, view: View) -> list[Block]:
        blocks: list[Block] = [
            Paragraph(self._hand(player, self.names[seat] if view.viewer == GM else None))
            for seat, player in enumerate(view.players)
            if player.hand is not None
        ]
        if (glimpse := view.lasting_glimpse) is not None and view.viewer != GM:
            blocks += [Paragraph(self.words("goldfish.secret.glimpse")), self._deal(view, glimpse)]
        elif view.viewer == view.leader and view.phase != "over":
            blocks.append(Paragraph(self.words("goldfish.secret.once", round=view.round)))
        if view.offer:
            offered = [
                Phrase("goldfish.secret.offered", monster=self.narrator.monster(each), row=self.narrator.row(each))
                for each in view.offer
            ]
            blocks.append(Paragraph(self.words("goldfish.secret.offer", monsters=offered)))
        return blocks

    def _hand(self, player: PlayerView, owner: str | None) -> Inlines:
        marks = [mark_phrase(mark) for mark in player.hand or ()] or Phrase("goldfish.secret.empty_hand")
        line = self.words(
            "goldfish.secret.hand" if owner is None else "goldfish.secret.hand_of", name=owner, marks=marks
        )
        if player.forgotten is not None:
            line += self.words("goldfish.secret.forgotten", mark=mark_phrase(player.forgotten))
        return line

    def _deal(self, view: View, glimpse: list[list[str | None]]) -> Bullets:
        """G3: the cards in the order in which they were dealt, from the leader's left."""
        unseen = self.words.text("goldfish.secret.unseen")
        seats = [*view.members(), view.leader]

        def dealt(seat: int, cards: Sequence[str | None]) -> Phrase:
            marks = " ".join(unseen if mark is None else SIGNS[mark] for mark in cards)
            return Phrase("goldfish.secret.dealt", name=self.names[seat], marks=marks)

        if view.options.dealing == "hand":
            lines = [[dealt(seat, glimpse[seat])] for seat in seats]
        else:
            lines = [[dealt(seat, [glimpse[seat][place]]) for seat in seats] for place in range(view.hand_size)]
        return Bullets([[Paragraph(self.words.of(line))] for line in lines], numbered=True)
