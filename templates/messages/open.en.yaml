owned: "{name}'s {thing}"
copies: "{piece} ×{count}"
more: "{count} more"
cards: {one: a card, other: "{count} cards"}
pieces: {one: a piece, other: "{count} pieces"}
nothing: nothing
nobody: nobody
text: "**{piece}**: {text}"
no_text: it has no text.
seal: "{name}: “{text}”"
empty_seal: "{name}: nothing"
faces: "{dice}"
total: "{dice} = {total}"
kind: {deck: deck, bag: bag, pile: pile, hand: hand, row: row, board: board}
zone:
  shared: the {zone}
  own: their {zone}
  others: "{zone}"
  cell: "{zone} {cell}"
headline:
  turn: "Turn {number}: {name}"
  together: "Turn {number}: everybody plays"
  sealing: "Turn {number}: seals are due"
  proposed: "Turn {number}: an end is proposed"
  over: The game is over
story:
  stands_out: "(!) {line}"
  face_down: ", face down"
  at_random: " at random"
  drew: "{name} draws {pieces} from {source}."
  took: "{name} takes {pieces}{random} from {source}."
  gave: "{name} gives {pieces}{random} to {other}."
  played: "{name} plays {pieces}{random}{face}."
  discarded: "{name} discards {pieces}{random}."
  moved: "{name} moves {pieces}{random} from {source} to {zone}{face}."
  moved_under: "{name} puts {pieces}{random} from {source} under {zone}."
  dealt: "{name} deals {each} each from {source}."
  dealt_all: "{name} deals out all {count} from {source}."
  seen: "Seen ({zone}): {pieces}."
  seen_in_secret: "In secret ({zone}): {pieces}."
  refilled: "Nothing is left in {zone}, so {source} is shuffled into it."
  shuffled: "{name} shuffles {zone}."
  looked: "{name} looks at {pieces} in {zone}."
  looked_through: "{name} looks through {zone}."
  shown: "{name} shows {pieces} from {zone}."
  shown_to: "{name} shows {pieces} from {zone} to {names}."
  turned_up: "{name} turns {pieces} face up in {zone}."
  turned_down: "{name} turns {pieces} face down in {zone}."
  turned_sideways: "{name} turns {pieces} sideways in {zone}."
  turned_upright: "{name} turns {pieces} upright in {zone}."
  marked: "{name} marks {pieces} in {zone}: {word} {amount}."
  marked_now: "{name} marks {pieces} in {zone}: {word} {amount}, now {value}."
  counted: "{name}: {counter} {change}, now {new}."
  rolled: "{name} rolls {what}: **{result}**."
  rolled_for: "{name} rolls {what} for “{purpose}”: **{result}**."
  sealed: "{name} has sealed."
  sealed_again: "{name} has changed their seal."
  opened: "**The seals are opened.** {seals}"
  action: "{name} uses **{action}**."
  out_of_turn: "**{name} acts out of turn.**"
  skipped: "`{order}` cannot be done for {name}, and is skipped."
  done: "{name} is done."
  turn: "**Turn {number}** begins."
  turn_of: "**Turn {number}** is {name}'s."
  proposed: "{name} proposes to end the game, won by **{names}**."
  proposed_even: "{name} proposes to end the game with no winner."
  agreed: "{name} agrees."
  withdrawn: The proposal to end the game is withdrawn.
  ended: "All agree: the game is won by **{names}**."
  ended_even: All agree to end the game with no winner.
  more_texts: "For the text of the others, send `read` and a name."
position:
  player: "**{name}**: "
  count: "{zone} {count}"
  zone: "{zone} {count}: {pieces}"
  pile: "{zone} {count}, from the top: {pieces}"
  counter: "{counter} {value}"
  unknown: "{position} face down"
  down: face down
  turned: sideways
  with: "{piece} ({states})"
  at: "{cell} {piece}"
  who_keeps_the_rules: The referee keeps the pieces, the secrets and the dice. The game's own rules are for the players to keep.
  roll: "The last roll: {result}"
  opened: "The last seals: {seals}"
  sealed: "Sealed so far: {names}"
  done: "Done with this turn: {names}"
  proposed: "The proposed end is won by {winners}. Agreed so far: {names}"
secret:
  own: "Your {zone}: **{pieces}**"
  all: "{zone}: {pieces}"
  known: "Not known to everybody ({zone}): {pieces}"
  seals: "Sealed: {seals}"
offer:
  piece: PIECE
  agree: agree
  seal: seal TEXT
  deal: deal 5
  draw: draw
  play: play {piece}
  discard: discard {piece}
  move: move PIECE from ZONE to ZONE
  move_to_cell: move PIECE to B2
  count: "{counter} +1"
  roll: roll {dice}
  done: done
  finish: finish PLAYER
note:
  action: "{note}"
  agree: ends the game as proposed; to play on, send any other order
  seal: stays secret until everybody has sealed; send it in private
  deal: to each player
  draw: or `draw 3`
  play: or any other; add `face down` to keep it secret
  discard: or any other
  move: also `give`, `flip`, `turn`, `mark`, `show`, `peek`, `shuffle`, `seal` and `read`
  move_to_cell: or to a zone; also `flip`, `turn`, `mark`, `show`, `peek`, `shuffle`, `seal` and `read`
  count: or `-2`, or `=5`
  roll: rolled in the open
  done: ends your turn; put it last, as in `draw; done`
  finish: proposes an end with that winner
picture:
  turn: Turn {number}
  waiting: "To play: {names}"
  seal: "To seal: {names}"
  agree: "To agree: {names}"
  many: "{count} players"
  winners: "Won by {names}"
  no_winner: The game is over
  private: "Secret: for {name} alone"
  everything: "Secret: this shows everything"
  earlier: "… {count} more before these:"
  more: "and {count} more. {pieces}"
  roll: last roll
  sealed: "{name} (sealed)"
  done: "{name} (done)"
book:
  each: Every player has one.
  deck: "A deck, face down.{value}"
  bag: "A bag, shuffled before each draw.{value}"
  pile: "A pile, face up.{value}"
  hand: "A hand, which only its owner sees.{value}"
  row: "A row of pieces, each face up or down.{value}"
  board: A board of {value} cells, with A1 at the top left.
  refill: When it runs out, “{value}” is shuffled into it.
  limit: It holds at most {value}.
  start: A counter, which starts at {value}.
  least: It cannot go below {value}.
  most: It cannot go above {value}.
