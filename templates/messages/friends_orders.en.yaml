unread:
  no_verb: This does not say what to do.
  forgone: This both gives an order and rules it out.
  no_subject: "You have more than one unit: {units}."
  no_target: This does not say on whom.
  no_entry: This does not say what to eat.
  no_hex: This does not say which hex to move to.
  no_jumped: A jump names the enemy that is jumped.
  no_drop: To carry, name the hex that the carrier ends in, the ally, and the hex where the ally is put down.
  no_standing: Name one standing order to set.
  no_policy: Name one choice to set it to.
  which: "“`{word}`” could be any of: {names}. Name one."
  not_there: "{unit} is in {at}, not {hex}."
  no_help: Only an attack with seawater can be helped.
  is_down: "{unit} is down. To get an ally up, use `feed`."
  nobody_at: Nobody is in {hex}.
  other_at: The unit in {hex} is not the one that is named.
  first: To act before the other players' units, end the order with `early`.
  off_map: "{hex} is off the map, which runs from A1 to {last}."
  one_way: A move may fly or jump once, and carry one ally.
  one_entry: All the targets of one order are attacked with the same weapon.
  never_alone: "`never` goes with no other choice."
  many_targets: An order may name at most {most} targets.

idle: That leaves {units} with nothing to do this turn.

form:
  move: UNIT move HEX
  fly: UNIT move HEX fly
  jump: UNIT move HEX jump ENEMY
  carry: UNIT move HEX carry ALLY to HEX
  interfere: UNIT interfere [RIVAL [RIVAL [RIVAL]]]
  sing: UNIT sing
  unleash: UNIT unleash
  throw: UNIT throw TARGET [else TARGET]
  charge: UNIT charge TARGET [else TARGET]
  serenade: UNIT serenade
  eat: UNIT eat bun|curry
  feed: UNIT feed ALLY
  stand: UNIT stand
  attack: UNIT attack TARGET [with WEAPON] [else TARGET]
  help: UNIT help ALLY
  set: UNIT set counter|feather|decoy|lucky_beast CHOICE
  set_counter: UNIT set counter WEAPON|none|default
  set_feather: UNIT set feather down|hit|miss|never
  set_decoy: UNIT set decoy first|big|never
  set_lucky_beast: UNIT set lucky_beast miss|boost|never
  pass: pass

instead:
  some_verb: Add what the unit does, such as `move` and a hex, `attack` and a target, or `wait`.
  name_it: Put the name of one before the order.
  move_there: Move it there first, or leave the hex out.
  form: The form is `{form}`.
  only_move: If the unit only moves, send the move alone.
  leave_out: Change this line, or leave it out.
  nearest_hex: The nearest hex in reach is {hex}.
  other_way: "`{order}` would do."
  move_first: It would do after `{order}`.
  drop_hexes: "There is room in: {hexes}."
  targets: "It can attack: {targets}."
  no_targets: It has no target for this from {hex}.
  entries: "It can use: {entries}."
  stand: Send `{unit} stand` now, and move next turn.
  leave_spring: Move it out of the spring first.
  attack_singer: Name {other} as its first target.
  send_later: Send it when that phase is asked for.
  own_units: The report shows who runs each unit.
  walk: Move on foot instead.
  keep_one: Keep one of those orders.

