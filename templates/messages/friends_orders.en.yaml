unread:
  unit: There is no unit called `{word}`.
  verb: "`{word}` is not an order."
  entry: There is no weapon, skill or item called `{word}`.
  hex: "`{word}` is not a hex. Hexes have names like B2."
  standing: There is no standing order called `{word}`.
  policy: "`{word}` is not one of the choices."
  no_unit: A unit's name is missing.
  no_verb: This names a unit and gives it no order.
  no_entry: The weapon, skill or item is missing.
  no_hex: A hex is missing.
  no_standing: This does not say what to set.
  no_policy: This does not say what to set it to.
  no_subject: An order starts with the name of the unit.
  off_map: "{hex} is off the map, which runs from A1 to {last}."
  left_over: "`{word}` is left over. Each order needs a line of its own, or a `;` before it."
  one_way: A move may fly or jump once, and carry one ally.
  one_entry: All the targets of one order are attacked with the same weapon.
  never_alone: "`never` goes with no other choice."
  many_targets: An order may name at most {most} targets.

form:
  any: UNIT move|attack|throw|charge|sing|unleash|serenade|eat|feed|stand|help|interfere|set …
  move: UNIT move HEX [fly | jump ENEMY] [carry ALLY HEX]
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
  meant: Did you mean `{word}`?
  form: The form is `{form}`.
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
  keep_one: Keep one of the lines.

