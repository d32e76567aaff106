title: "{game} · {name} · step {step}"
private: "PRIVATE: for {name} alone"
gm: "PRIVATE: every secret of the game"
picture: The table after step {step}
secret_picture: Your secret cards
position: The position
orders: What you may send
their_orders: What may be sent
news: What has happened
your_turn: "**It is your turn.**"
your_turn_too: "**It is your turn.** Also waiting for {names}."
waiting: "**Waiting for {names}.**"
page:
  seat: "{link}, to tap your move. The link is yours alone: do not pass it on."
  seat_link: Open your page
  public: "{link}, with a replay of every step."
  public_link: Watch this game
suggestion: "{order} — {note}"
form: "This form is always understood, with your orders in the middle. The number {prompt} says which question you answer."
form_padding: "This is my move in the game {name}:"
form_opening: orders
form_placeholder: YOUR-ORDERS
form_closing: end
winners:
  one: "**The game is over. {names} wins.**"
  other: "**The game is over. {names} win.**"
nobody_wins: "**The game is over, and no player wins.**"
lobby: The dice are being mixed
phrase_order: phrase WORDS
phrase_note: Any words that you like. They are published, and mixed into the dice.
bot_name: "{name} (bot)"
step:
  heading: Step {step}
  seats: "The players, in seat order: {names}."
  options: "Options: {options}."
  host_plays: "{name} is the host, and also plays."
  setup_given: The starting position was given by the host, and not dealt.
  seed_chosen: The host chose the seed, so these dice are for tests and lessons.
  lobby: "The host's phrase is “{phrase}”. The game begins when each player has added one."
  phrase: "{name}'s phrase is “{phrase}”."
  dice_given: "These dice were rolled elsewhere, and given by the host: {dice}."
  undo:
    one: "**The host took back step {steps}.**"
    other: "**The host took back steps {steps}.**"
  undo_forced: This was forced, across a roll or something hidden that players had already seen.
  replace: "**The host gave {old}'s seat to {new}.**"
  resign: "**{old} resigned, and {new} takes the seat.**"
  replace_by_bot: "**The host gave {old}'s seat to a bot.**"
  resign_by_bot: "**{old} resigned, and a bot takes the seat.**"
  deadline: "{name} missed the deadline, and the referee answered instead."
  auto: "{name} has left this choice to the bot."
  host: The host had the bot make this one move for {name}.
  sent: "{name} sent {orders}"
  read: "{name}'s message was read as {read}"
  read_as: "{name} sent {orders}, which was read as {read}"
  give: "**The host handed a unit over to {name}.**"
  house: The referee's bot
audit:
  purpose: You need not read the codes below. Once the game is over, they let anyone check that no die or move was changed.
  commitment: "SHA-256 of the secret seed: {hash}"
  seed: "The seed was: {seed}"
  head: "Hash of the log so far: {hash}"
refused: "**Your orders were refused, and nothing has changed.**"
guess: "**Did you mean this?** {orders} — If so, send it as it stands here."
legal: These orders are legal. Nothing was done, and nothing has changed.
files:
  public: "Post these for everybody:"
  private: "Send these to {name} alone:"
  by_mail: The next `tablepost mail` sends this to each player who has an address.
  by_forum: The next `tablepost forum` posts this, and sends the private messages.
  refused: "{name}'s orders were refused, and nothing has changed. The reason may be secret."
message:
  none: No orders were found. Write them outside any quotation, in words such as those that the report lists.
  doubtful: The referee cannot be sure that this was meant as your move.
  many_requests: A message may hold at most {most} requests and lines of talk. Send it in parts.
  amended: What follows the form may be meant to change it. If so, send the whole of the orders again.
  yes_and_more: This says yes, and gives other orders too. It is not clear whether they add to those that were offered.
  yes_and_words: This says yes, and goes on in words that may change the orders. If they do, send the whole of the orders again.
  several: The message holds two different sets of orders. Send the one that you mean.
  old: These orders answer number {sent}, and the game is now at number {prompt}. Read the latest report, and send them again.
