refusal:
  no_piece: You know of no piece “`{word}`” that this order could use.
  which_piece: "“`{word}`” could be any of these: {pieces}."
  which: "This could be any of these: {names}."
  one_piece: This action needs the name of one piece.
  number: "“`{word}`” could be a piece's name or a number of pieces."
  no_source: I cannot tell where “`{word}`” is to be found.
  no_position: "{zone} has no such position: it holds {count}."
  no_cell: "{zone} has no cell {cell}."
  no_zone: This table has no {kind} for that order to use.
  no_piece_named: This does not say which piece.
  no_verb: This does not say what to do.
  no_player: This does not say who.
  no_number: This does not say how many.
  no_counter: This names no counter.
  no_amount: This does not say by how much.
  no_mark: A mark needs one short word and an amount.
  nowhere: This does not say where to.
  which_die: This does not say which dice.
  blanks: {one: This action takes one word or name., other: "This action takes {count} words or names."}
  blurred: After a shuffle or a random choice, you do not know where that piece is.
  too_few: "{zone} holds {count}, and this needs {wanted}."
  too_few_in_both: "Between them, {zones} hold {count}, and this needs {wanted}."
  too_few_copies: "You know of only {count} of {piece} in {zone}."
  limit: "{zone} may hold at most {most}, and it has {count}."
  below: "{counter} cannot go below {bound}, and the count is {value}."
  above: "{counter} cannot go above {bound}, and the count is {value}."
  marks: A piece may have at most {most} marks, each of at most nine digits.
  dice: One roll has 1 to {most} dice, of 2 to {faces} faces.
  long_text: This text is longer than {most} characters.
  face: In {zone}, pieces cannot lie that way up.
  not_a_stack: Only a deck, a pile or a bag is shuffled, and {zone} is none of those.
  not_spread: That is for pieces in a row or on a board, and these are in {zone}.
  anothers_hand: "{zone} is secret."
  turn: It is {name}'s turn.
  done_already: You are done with this turn already.
  after_done: "`done` ends a message."
  after_finish: "`finish` or `agree` ends a message."
  after_seal: This follows a seal, and might be meant as part of it.
  nothing_to_agree: Nobody has proposed an end.
  agreed: You have agreed already.
  too_many: A message may hold at most {most} orders, counting those in its actions.
  nested: Actions may use each other at most {most} deep.
  in_script: The pack's own orders cannot seal, or end a turn or the game.
instead:
  form: Write it as {form}.
  orders: Orders begin with a word such as `draw`, `play`, `discard`, `move`, `roll` or `done`. `help` lists them.
  orders_and_actions: Orders begin with a word such as `draw`, `play`, `move` or `done`, or are this game's own, {actions}. `help` lists them.
  no_piece: Name a piece that you can see, with commas between several. One that you draw can be named in your next message.
  which_piece: Give its whole title, its id, or its position, such as `#2`.
  which: Give the whole name.
  number: Give the piece's whole title, or write `{word} cards`.
  no_source: Name the piece, or add `from` and a zone.
  no_position: Count from `#1`, and name each piece once.
  no_cell: Its cells run from A1 to {last}.
  no_zone: Use `move PIECE from ZONE to ZONE`.
  blurred: Name it earlier in the message, or in your next one.
  too_few: Take fewer, or take them from somewhere else.
  too_few_in_both: Take fewer.
  too_few_copies: Name fewer.
  limit: Move fewer, or first make room there.
  below: Spend less, or gain some first.
  above: Add less.
  marks: Set one to `=0` to take it off.
  dice: Write it as `roll 2d6`.
  long_text: Shorten it.
  face: Leave that out, or put the piece in a row.
  not_a_stack: To take a piece unseen, use `random`.
  not_spread: To turn up a card, `move` it to a row or a pile.
  anothers_hand: You can take a piece with `move random from {zone} to hand`, or ask them to `show` it.
  turn: Wait for yours. You can always `seal`, `show` and `agree`.
  done_already: Wait for the others.
  after_done: Put it last.
  after_finish: Put it last, with no `done`.
  after_seal: Write the seal last and on one line, with commas and no `;`. Only `done` may follow it.
  nothing_to_agree: To propose one, send `finish` and the winners' names.
  agreed: Wait for the others, or take it back with any other order.
  too_many: Send them in two messages.
  nested: Send the orders themselves.
  in_script: Take that order out.
form:
  draw: "`draw`, `draw 2` or `draw 2 from ZONE`"
  deal: "`deal 5` or `deal 5 from ZONE`"
  play: "`play PIECE` or `play PIECE face down`"
  discard: "`discard PIECE`"
  give: "`give PIECE to PLAYER`"
  move: "`move PIECE from ZONE to ZONE`, or `move PIECE to B2` on a board"
  shuffle: "`shuffle ZONE`"
  peek: "`peek 3 ZONE` or `search ZONE`"
  show: "`show PIECE` or `show PIECE to PLAYER`"
  read: "`read PIECE`"
  flip: "`flip PIECE`, or `flip #2 from ZONE`"
  turn: "`turn PIECE`"
  mark: "`mark PIECE damage +1`"
  count: "`COUNTER +2`, `COUNTER -1` or `PLAYER COUNTER =5`"
  roll: "`roll 2d6+1`, or `roll 2 DIE` for one of this game's dice"
  seal: "`seal TEXT`, on a line of its own"
  done: "`done`"
  finish: "`finish PLAYER`"
  agree: "`agree`"
written:
  thing: "{thing}"
  top: {one: top, other: "top {count}"}
  bottom: {one: bottom, other: "bottom {count}"}
  random: {one: random, other: "random {count}"}
  all: all
  down: face down
  up: face up
  draw: draw {count} from {source}
  draw_nothing: draw to 0 from {source}
  deal: deal {count} from {source}
  deal_all: deal all from {source}
  play: play {pieces} {face}
  discard: discard {pieces} {face}
  move: move {pieces} from {source} to {to} {face}
  move_under: move {pieces} from {source} to bottom of {to} {face}
  shuffle: shuffle {zone}
  peek: peek {pieces} from {source}
  read: read {pieces} from {source}
  show: show {pieces} from {source}
  show_to: show {pieces} from {source} to {names}
  flip: flip {pieces} from {source}
  flip_down: flip {pieces} from {source} face down
  flip_up: flip {pieces} from {source} face up
  turn: turn {pieces} from {source}
  sideways: turn {pieces} from {source} sideways
  upright: turn {pieces} from {source} upright
  mark: mark {pieces} from {source} {word} {amount}
  roll: roll {dice}
  roll_for: roll {dice} for {purpose}
  seal: seal {text}
  finish: finish {names}
  done: done
  agree: agree
