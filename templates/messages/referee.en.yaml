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
  no_such_face: A die of {sides} faces cannot show the {face} that was given.
  too_few_dice:
    one: These orders roll more than the one die given.
    other: These orders roll more than the {count} dice given.
  too_many_dice:
    one: One of the dice given is not used. Give exactly the dice that are rolled.
    other: "{count} of the dice given are not used. Give exactly the dice that are rolled."
unread:
  unknown: I do not know the word “`{word}`”.
  stray: I cannot tell what “`{word}`” does here.
  long_line: A line may hold at most {most} words.
  negation: "“`{word}`” says what not to do, so nothing was done."
  retraction: "“`{word}`” may take something back, so nothing was done."
  question: This reads as a question, so nothing was done.
  condition: "“`{word}`” sets a condition, which the referee cannot judge."
  alternative: "“`{word}`” leaves a choice open."
  hedge: "“`{word}`” sounds undecided, so nothing was done."
instead:
  meant: Did you mean `{word}`?
  reword: Leave it out, or say it another way.
  negation: Say only what is to be done.
  retraction: Send just the orders that you mean.
  question: If it is your order, send it as a statement.
  condition: Decide now, and send the order alone.
  alternative: Choose one, and send that.
  hedge: When you have decided, send the order alone.
