# Goldfish Hero's orders. The first word of each list is the one that reports use.
verb:
  forget:
    - forget(|s|ting)
    - (forgot|forgotten|forget about|discard<s>|drop|drops|dropping|lose|losing|ditch<es>|toss<es>|dump<s>|hid<e>|bury|get rid of)
    - (set|sets|setting|put|putting|lay|laying) aside
    - throw(|ing) (away|out)
    - (aside|let go of|sacrific<e>|remov<e>|burn|bin)
  fight: fight(|s|ing), fought, challeng<e>, battl<e>, (take|takes|taking) (on|over), tackl<e>, fac<e>, engag<e>, go(|ing) (for|after), target<s>, steal, hunt, (have a go|take a shot|have a crack) at, confront, continue with, go (against|up against)
  draw: draw(|s|ing), drew, draw(|ing) (|a |the )(new|top|top 3|top three|3|three), draw(|ing) (another|again), (look|peek) at the top(| 3| three), (a |)new (monster|card|one), (flip|turn over|pull)(| a| the)(| top| new), (take|pick)(| a card| one) from the deck
  keep: keep(|s|ing), kept
  attack: attack<s>, hit, continu<e>, strik<e>, finish it with
  call: call<s>, ask<s>, call (on|upon), nominat<e>, send in, go(|es) (first|next|last), goes, summon<s>
  play: play<s>, us<e>, use a, spend(|s|ing), spend a, cover<s>, (do|cover|take|play|handle) (it|this one), pay, provid<e>, supply, supplies, does, takes
  stop: stop(|s|ping|ped), (give|gives|giving) up, stop (attacking|fighting|the attack), end(|ing)(| my| the) (turn|round|attack), retreat<s>, call it a day, quit while i'm ahead, (finish|end) (here|now), surrender, run away
  heal: heal<s>, (take|remove) (a|one|the) wound, cur<e>
  choose: choos<e>, (opt|settle) (for|on), chose, pick<s>, select<s>, go(|ing) with
  take: tak<e>, want, try
  pass: pass<es>, skip, done, enough, (that's |)enough(| for me| for now), decline
mark:
  circle: circle, circles, ○, ◯, ●, ⭕, ⚪, 🔵, 🔴
  square: square, squares, □, ■, ⬜, ◻, ◼, 🟩, 🟦
  triangle: triangle, triangles, △, ▲, 🔺
  diamond: diamond, diamonds, ◇, ◆, ♦, ♢, 🔷, 🔶, 💎
  heart: heart, hearts, ♥, ♡, ❤, 💗, 🩷
  star: star, stars, ★, ☆, ⭐, 🌟
self: self, my own, (|from )my (own |)hand, leader
chip:
  1: chip, goldfish chip, 1 chip, token
  2: (2|two|both) chips, chip x2
  3: (3|three) chips, chip x3
none: none, no, (don't|do not|won't) heal(| anything| anyone| any monster), leave it, leave them, nothing, nobody, no one, no-one, no monster, no heal, no healing, no thanks
middle: middle, face-up, face up, table, centre, center
filler: pile, stack, from the (pile|stack|top), (and |)put the (others|rest|other two) back, slot, put, set, lay, card, cards, mark, monster, monsters, technique, here, there, from the deck, deck
