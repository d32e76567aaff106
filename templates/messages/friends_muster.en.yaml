# What the reader of a list knows, by meaning. The words of every language are always read.
words:
  build: "build, builds, built, building, create, created, make, made, recruit, my unit is, my build is, name:, design, my own unit, my own one, my own"
  build_last: is my build
  take: take, takes, took, taking, pick, picked, choose, chose, select, play, play as, use, go with, have, want, like, would like, give me, be, dibs on, call dibs on, claim, grab, bagsy, go for, going with, play with, get, try, field, sign me up for, sign me up as, put me down for, count me in as, join as, join with, my pick is, my choice is
  take_last: for me, it is, is mine, is my pick, is my choice
  opening: I, I'll, I will, I'd, I would, I'm, I am, going to, want to, like to, would like to, to, we, we'll, let me, let's, also, and, then, just, wanna, gonna, love to, would love to, think I'll, so, right, well
  courtesy: please, pls, thanks, thank you, cheers, hi, hello, ok, okay, hi all, hi everyone, hello all, hey, this time, plz, thx
  doubt: no, not, can't, don't, won't, never, without, except, maybe, perhaps, if, unless, or, instead of, should
  retraction: actually, wait, never mind, scratch that, cancel, ignore, second thoughts, changed my mind
  total: total, total of, that's
  honorific: -chan, -san, unit
  article: a, an, the, as, is, my, new
  called: called, named, as
  with: with, having, who has, has
  and: and, plus, +, as well as
  label: "kind:, type:, has:, skills:, weapons:, items:, equipment:, gear:"
  particle: "'s"
  carrying: too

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
  sp: "{sp} SP a use"
  attack: "check {check}; damage: {damage}"
  most: up to {count}
suggest:
  build: a unit of your own, as in {order}
  take: any of the ready-made units

how: "Send `build NAME: KIND, ENTRY, ENTRY` for a unit of your own, or `take UNIT` for a ready-made one."
unreadable: The battle has not begun, and this is no list of units.
doubtful: This reads as a question, a condition or a choice left open, so nothing was done.
no_verb: This looks like a unit, but it does not begin with `build`.
no_name: The unit's name cannot be made out.
no_kind: "{name} needs a kind, which is one of: {kinds}."
unknown_unit: There is no ready-made unit called "{name}".
unknown_entry: There is nothing to buy called "{name}".
meant: Write `{name}`, if that is what you meant.
see_list: Choose from the report's lists, with a comma between one and the next.
bad_name: A unit cannot be called "{name}". A name has at most {most} characters and no punctuation, and is no hex, Cerulean, skill or word of an order.
name_taken: The name {name} is in use already, by {player}.
rename: Give yours another name.
take_as: Take another, or a copy under a new name, with `take {unit} as NAME`.
broken: "{name} {what}."
many_units: {one: Each player brings one unit., other: "A player brings at most {count} units."}
many_entries: A unit may have at most {most} weapons, skills and items.
too_long: A list has at most {lines} lines of {characters} characters.

fit:
  told: "**The Ceruleans are matched to this party.** {changes} In trial games the bots won {wins} of {games} with it."
  same: They stay as they are.
  added: "Joining: {units}."
  removed: "Leaving: {units}."
  wounded: "{unit} starts with {hp} HP."
  hard: "{told} No fairer force could be found, so expect a hard fight."
  hopeless: "{told} **This party can hardly hurt even the weakest force.** It needs an attack that ignores armour."
