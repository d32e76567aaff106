form:
  build: "build {name}: {items}"
  take: take {unit}
  take_as: take {unit} as {name}
  pattern: "build NAME: KIND, ENTRY, ENTRY"
  take_pattern: take UNIT
sample_name: Lynx

headline: "The muster: choose your units"
opens: "**Before the battle, each player builds or takes their own units.**"
list: "{name} has chosen."
list_again: "{name} has chosen afresh."
unit_sheets: {one: Your unit's sheet comes with this report as a PDF., other: Your units' sheets come with this report as a PDF.}
unit: "**{name}** ({kind}; HP {hp}, SP {sp}, move {move}). {account}"
item: {one: "{entry} ({mp})", other: "{entry} ×{count} ({mp})"}
no_items: Nothing bought
account: "{items}: {spent} of {mp} MP spent, {left} left."
account_over: "{items}: {spent} of {mp} MP spent, {left} too many."
account_of: "{name}'s account. {account}"
listed: "{player}: {unit}"
kind: "{kind} {mp} (HP {hp}, SP {sp}, move {move})"
ready: "**{name}** ({kind}): {items}"
ceruleans: the Ceruleans

title:
  lists: The party so far
  how: How to join
  shop: What a {kinds} can buy
  field: What you are up against
  ready: Ready-made units
steps:
  take: "The quick way: send `take` and the name of a ready-made unit."
  build: "Or build one: a name, a kind, and what it buys, as in {order}. MP to spend: {kinds}."
  send:
    one: You bring one unit. Until the last list is in, a new one takes the place of yours.
    other: Put all your units, up to {count}, in one message, one to a line. Until the last list is in, a new one takes the place of yours.
  advice: An attack hits on a die no higher than its check, and skills spend SP. Ceruleans have armour, so somebody should bring an attack that ignores it.
offer:
  line: "**{entry}** ({figures}). {text} {conditions}"
  mp: "{mp} MP"
  most: up to {count}
suggest:
  build: a unit of your own, as in {order}
  take: any of the ready-made units

how: "Send `build NAME: KIND, ENTRY, ENTRY` for a unit of your own, or `take UNIT` for a ready-made one."
as_it_is: "{name} is ready-made, and comes as it is."
how_many: Say how many “{name}” to buy.
no_name: The unit's name cannot be made out.
no_kind: "{name} needs a kind, which is one of: {kinds}."
bad_name: A unit cannot be called "{name}". A name has at most {most} characters and no punctuation, and is no hex, Cerulean, skill or word of an order.
name_taken: The name {name} is in use already, by {player}.
rename: Give yours another name.
take_as: Take another, or a copy under a new name, with `take {unit} as NAME`.
broken: "{name} {what}."
many_units: {one: Each player brings one unit., other: "A player brings at most {count} units."}
many_entries: A unit may have at most {most} weapons, skills and items.

fit:
  told: "**The Ceruleans are matched to this party.** {changes} In trials, bots that played your party won {wins} games of {games}."
  same: They stay as they are.
  added: "Joining: {units}."
  removed: "Leaving: {units}."
  wounded: "{unit} starts with {hp} HP."
  hard: "{told} No fairer force could be found, so expect a hard fight."
  hopeless: "{told} **This party can hardly hurt even the weakest force.** It needs an attack that ignores armour."
