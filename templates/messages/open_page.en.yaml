zone: "{zone} ({count})"
unknown: "#{position}"
top: The top one
random: One at random
more: "{count} more are not shown. Name those in the text box."
turn: Actions
agree: Agree to end the game
seal: Seal
seal_text: Your secret text
draw: "Draw: {zone}"
done: End my turn
counters: Counters
now: now {value}
others: More
roll: Roll {dice}
shuffle: "Shuffle: {zone}"
deal: "Deal one each: {zone}"
finish: Propose an end
wins: "{name} wins"
no_winner: No winner
where: Where to?
tap_cell: Or tap a cell of the board.
to: To {zone}
to_down: To {zone}, face down
under: Under {zone}
flip: Flip
rotate: Turn
back: Put it back
peek: Look at it
show: Show to all
show_to: Show to {name}
mark: Mark
mark_text: "Such as: damage +1"
