mark:
  circle: ○ circle
  square: □ square
  triangle: △ triangle
  diamond: ◇ diamond
  heart: ♥ heart
  star: ★ star
monster: "{id} {name}"
headline:
  forget: "Round {round}: {name} leads, and the members each forget a card"
  choose: "Round {round}: {name} chooses a monster"
  keep: "Round {round}: {name} keeps one of the monsters drawn"
  attack: "Round {round}: {name} attacks {monster}"
  heal: "Round {round}: {name} may heal a monster"
  over: The game ended in round {round}
event:
  rematch: This is a rematch, so the first lead passes on to {name}.
  turned_up: "{monster} is turned up in the middle."
  round: "**Round {round}.** {name} leads, and deals {count} cards each."
  forgot: "{name} has forgotten a card."
  fights: "{name} fights {monster}."
  takes_over: "{name} takes {monster} from {other}, and fights it."
  drew: "{name} draws {monster}, and fights it."
  draws:
    one: "{name} looks at the last monster of the deck."
    other: "{name} looks at the top {count} monsters."
  kept: "{name} keeps {monster}, and fights it."
  played: "{name} is called, and plays {mark}."
  struck: "{name} strikes with a {mark} of their own."
  chip_used: "{name} covers {mark} with a chip."
  missed: "{name} is called for {mark}, and **misses**."
  called_twice: "{name} is called twice running, which is a **miss**."
  dropped: Your attack ended at the miss, so the rest of your message was not carried out.
  won:
    one: "{name} **wins {monster}**, which is worth 1 point."
    other: "{name} **wins {monster}**, which is worth {count} points."
  third_win: That is the third win, which ends the round.
  stopped: "{name} stops."
  failed: "{monster} stays in front of {name}."
  heals_itself: "The uncovered {heart} of {monster} heals one of its wounds."
  heart_idle: "The {heart} of {monster} finds no wound to heal."
  heart_asks: "The {heart} of {monster} may heal another monster. {name} decides."
  healed: "{name} takes a wound off {monster}."
  declined: "{name} heals no monster."
  star: "The uncovered {star} of {monster} calls for help."
  summoned: "{monster} is put in front of {name}."
  deck_empty: The deck is empty, so no monster comes.
  forgotten_shown: "{name} had forgotten that very {mark}, and gains a chip, which costs 2 points."
  third_chip: "{name} now has three chips, which summons a monster."
  ended_by_kills: "{name} has won enough monsters to end the game. The scores decide."
  ended_by_wipeout: "Elegy for the heroes: everybody faces a monster that a leader has failed to beat."
  ended_by_deck: The deck is down to three cards or fewer, which ends the game.
  ended_by_round_limit: That was the last round.
table:
  player: Player
  leader: "{name} (leader)"
  score: Score
  chips: Chips
  won: Won
  held: In hand
  played: Played
  monster: Monster
  row: Marks to cover
  wounds: Wounds
  place: Where
  middle: in the middle
  facing: in front of {name}
  failed: "{place}, after a failed attack"
  target: "{place}, under attack"
  wounds_on: "{count} ({row})"
  no_monsters: No monster is face up.
  deck:
    one: "One card is left in the deck. Wins this round: {wins} of {most}."
    other: "{count} cards are left in the deck. Wins this round: {wins} of {most}."
  struck: The leader's own card has been used.
  last_called: "{name} covered the last mark, so the next must come from someone else."
  how: "**A round:** the leader looks at the cards while dealing them, and each other player then forgets one card. The leader picks a monster and, not knowing what was forgotten, calls on a player for each of its marks in turn. If all are played, the leader wins the monster; a miss ends the round. Then each ♥ still uncovered heals a wound, and each ★ puts another monster in front of the leader. A leader may spend a chip in place of any mark."
  scoring: "**Scoring:** 1 point for each mark on the monsters that you have won, −{facing} for each monster in front of you, and −{chip} for each chip. A tie goes to the fewest chips."
  goal: "**The game ends** when someone has won {kills} monsters ({with_bang} if one of them has a “!”), or when the deck is down to {low_deck} cards."
  bang: "Whoever has won a monster with a “!” ends the game at {with_bang} monsters, and not {kills}."
  elegy_lose: " And if a round ends with every player facing a monster that a leader has failed to beat, everybody loses: the elegy for the heroes."
  elegy_score: " It also ends, and is scored, if a round leaves every player facing a monster that a leader has failed to beat: the elegy for the heroes."
secret:
  hand: "**Your hand:** {marks}"
  hand_of: "**{name}:** {marks}"
  empty_hand: no cards
  forgotten: " (forgotten: {mark})"
  glimpse: "**As you dealt, you saw:**"
  once: "**The deal of round {round} is shown only once, on your page.** Open it when you are ready to remember. The host can give you its link."
  unseen: "?"
  dealt: "{name} {marks}"
  offer: "**Drawn:** {monsters}"
  offered: "{monster} {row}"
blank:
  mark: MARK
  monster: MONSTER
  who: WHO
  calls: WHO WHO …
note:
  forget: Each member, in a private message.
  forget_own: Send one of these where no other player can read it. The card cannot be played this round, and if that makes you miss, you get a chip, which costs 2 points.
  chain_keep: Choose and attack in one message. {limits} Send it in private, as with any “keep”.
  keep: In a private message.
  fight: "{name}, {row}"
  draw_one: Fight the top card of the deck.
  draw: Look at the top three cards, and keep one.
  stop: End the round, at no cost.
  give_up: Give up, which counts as a failure.
  member: "{name} plays {mark}, or misses."
  self_once_a_monster: Play your own {mark}. You may play one card against each monster.
  self_once_a_round: Play your own {mark}. You may play one card in each round.
  self_if_held: The leader plays their own {mark}, if they hold one.
  chip: Cover {mark} with a chip.
  row: All of {row} at once. {limits} A miss drops the rest.
  limits: Name a member for each mark in turn, never the same one twice running. “self” plays a card of your own, for one of the marks at most.{chips}
  limits_struck: Name a member for each mark in turn, never the same one twice running. Your own card has been used.{chips}
  chips: " “chip” spends a chip, which then costs you no points."
  chain: Choose and attack in one message. {limits}
  heal: Take a wound off {name}.
  heal_none: Leave the wounds as they are.
picture:
  round: Round {round}
  deck: Deck
  middle: In the middle
  target: Under attack
  won: Won!
  failed: Failed
  leader: Leader
  to_move: "To move: {names}"
  winners:
    one: "{names} wins!"
    other: "{names} share the win!"
  nobody_wins: All have fallen. Nobody wins.
  points:
    one: point
    other: points
  hand: Your hand
  forgotten: Forgotten
  offer: Drawn
  private: "PRIVATE: {name}"
  everything: All the secret cards are shown
  glimpse: As you dealt, you saw
  earlier: "…"
page:
  forget: Tap a card to forget it
  forget_note: You cannot play it this round. If that makes you miss, you get a chip, which costs 2 points.
  fight: Tap a monster to fight it
  keep: Tap the monster to keep and fight
  heal: Tap a monster to take a wound off it
  heal_none: Heal none
  draw: Draw
  stop: End the round
  call: Who has {mark}?
  held: {one: 1 card, other: "{count} cards"}
  self: My own card
  chip: A chip
  chips: "{count} left"
  not_twice: just called
  give_up: Give up…
  really: Give up, and fail?
  go_on: Fight on
  yes_give_up: Give up
  deal: The deal of round {round}
  dealt_to: You dealt to {name}
  to: To {name}
refusal:
  leader_forgets_nothing: The leader forgets nothing. The game is waiting for {names}.
  forgotten_already: You have forgotten a card already, and that choice is final. The game is waiting for {names}.
  must_be_last: Nothing may follow `forget`, `draw`, `stop` or `heal` in one message.
  not_in_forget: This is the time to forget a card.
  not_in_choose: No monster is chosen yet.
  not_in_keep: You have yet to keep one of the monsters that you drew.
  not_in_attack: The monster under attack is not won yet.
  not_in_heal: The heart is waiting for your answer.
  not_in_done: If your calls succeed, the round or the game ends before this order.
  one_mark: Name one mark, by its word or its sign.
  not_held: You hold no {mark}.
  spent: This message has already played your last {mark}, and a card is played only once.
  no_monster: Name a monster, by its id or its name.
  not_face_up: No such monster is face up.
  not_offered: That is not one of the monsters that you drew.
  ambiguous_monster: More than one monster fits. Use one of {monsters}.
  ambiguous_player: More than one player fits. Use one of {names}.
  bound: You have a monster in front of you, and cannot choose another.
  deck_empty: The deck is empty.
  no_calls: Say whom you call.
  gives_up: To pass now is to give up, which counts as a failure.
  signature: "“`{word}`” may be your signature, or a call for your own card."
  other_marks: The marks do not match the calls. Those left are {row}.
  ambiguous_names: These names can be split up in more than one way.
  too_many_calls: There are more calls than marks.
  no_chip: You would have no chip left for this mark.
  struck_this_monster: You may play only one card of your own against each monster.
  struck_this_round: You may play only one card of your own in each round.
  twice_running: "{name} cannot be called for two marks in a row."
  not_wounded: That monster has no wound to take off.
instead:
  forget: "Send `forget` and one of your cards: {marks}."
  choose: You may fight {monsters}, or `stop`.
  choose_or_draw: You may fight {monsters}, `draw` or `stop`.
  no_fight: You may `draw` or `stop`.
  keep: You may keep {monsters}.
  attack: "For each mark in turn, name a member ({names}), `self` or `chip`. To give up, send `stop`."
  heal: You may heal {monsters}, or send `heal none`.
  done: Leave it out.
  send_apart: Send the rest when you have seen the result.
  self: Leave it out, or write `self`.
  in_turn: Name one caller for each, from left to right.
  commas: Put commas between the names, or quotation marks round each one.
  marks_left:
    one: "One mark is left: {row}."
    other: "{count} marks are left: {row}."
  other_caller: Call a member for that mark.
  break_run: Put another member, `self` or `chip` between the two.
