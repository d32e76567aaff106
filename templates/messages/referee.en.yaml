refusal:
  at_order: "`{order}`: {what}"
  rule: " (Rule {rule}.)"
  instead: " {instead}"
  empty: There are no orders in this message.
  too_long: "This is too long: the limit is {most} characters."
  too_many: A message may hold at most {most} orders.
  not_your_turn: It is not your turn. The game is waiting for {names}.
  over: The game is over, and takes no more orders.
  phrase_needed: The game has not begun. Send `phrase` and then any words that you like.
  too_few_dice:
    one: These orders roll more than the one die given.
    other: These orders roll more than the {count} dice given.
  too_many_dice:
    one: One of the dice given is not used. Give exactly the dice that are rolled.
    other: "{count} of the dice given are not used. Give exactly the dice that are rolled."
