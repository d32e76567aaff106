pick: Tap a unit, on the map or here
units: Every unit
score: "Team {team}: {points}"
seal: Seal my sheet
seal_again: Seal this sheet instead
pass: Do nothing this time
undo: Back to my sealed sheet
unsealed: Nothing is sent until you seal it. You can change it until everybody has sealed.
last: Nothing is sent until you seal it. Then it is played at once.
sealed: Your sheet is sealed. You can still change it, until everybody has sealed.
dropped: "An order no longer fits, and was taken off the sheet. {why}"
about: "About {unit} ({kind})"
ordering: "{unit}: {plans}"
hint_move: Tap a green hex to move there. From a yellow one it can attack.
hint_target: Tap a target in a red ring to attack it.
hint_both: Tap a target in a red ring to attack it, or a green or yellow hex to move there.
hint_none: It has nowhere to go and nothing to attack just now.
cost: costs {cost}
cost_attack: costs {cost}, and can attack from there
claimed: "{unit} means to go there"
stay: Stay where it is
aim: Attack {unit}
aiming: How does {unit} attack {target}?
strike: "{entry} at {target}"
odds: Hits {hit} (check {check}) · downs it {down}
wear: armour −{wear}
sp: "{cost} SP of {sp}"
attacks: Attacks from there
deeds: Other things to do
eat: "Eat: {entry}"
carry: Carry {unit}…
carry_where: Tap the hex to move to, carrying {unit}
drop_where: Tap the hex to put {unit} down in
else: If its target is gone, attack
hinder: Interfere with
done: Done
clear: Clear its orders
back: Back
timing: {title: When it acts, early: Early, usual: In turn, late: Late}
standing:
  counter: {title: Counter-attack, default: "Yes", none: Never}
  feather: {title: Use the feather against, down: Being downed, hit: Any hit, miss: My misses, never: Never}
  decoy: {title: Use the decoy against, first: The first attack, big: Big Ceruleans, never: Never}
  lucky_beast: {title: Use Lucky Beast, miss: To save a miss, boost: To boost a hit, never: Never}
pdf: Unit sheet (PDF)
list: Your list
list_note: Nothing is sent yet. Tap a unit to take it off the list.
send: Send my list
again: Your list is in. Until everybody's is, you can send another in its place.
build: Build your own
new: New {kind}
take: Or take a ready-made unit
whose: "{unit} ({player})"
figures: HP {hp} · SP {sp} · move {move}
account: "{spent} of {mp} MP spent · {left} left"
offer: "{entry} · {mp}\u00a0MP"
more: "＋ One more {entry}"
cannot: "Not now: the unit {why}."
name: Its name
sample_name: Hero{number}
finish: Add it to my list
