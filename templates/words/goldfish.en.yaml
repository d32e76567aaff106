# Goldfish Hero's orders. The first word of each list is the one that reports use.
verb:
  forget:
    - forget(|s|ting)
    - (forgot|forgotten|forget about|discard<s>|drop|drops|dropping|lose|losing|ditch<es>|toss<es>|dump<s>|hid<e>|bury|get rid of)
    - (set|sets|setting|put|putting|lay|laying) aside
    - throw(|ing) away
  fight: fight(|s|ing), fought, challeng<e>, battl<e>, (take|takes|taking) (on|over), tackl<e>, fac<e>, engag<e>, go(|ing) (for|after), target<s>, steal, hunt
  draw: draw(|s|ing), drew, draw(|ing) (|a |the )(new|top|top 3|top three|3|three), draw(|ing) another, (take|pick)(| a card| one) from the deck
  keep: keep(|s|ing), kept
  attack: attack<s>, hit, strik<e>, finish it with
  call: call<s>, ask<s>, call on, summon<s>
  play: play<s>, us<e>, use a, spend(|s|ing), spend a, cover<s>
  stop: stop(|s|ping|ped), (give|gives|giving) up, stop (attacking|fighting|the attack), end(|ing)(| my| the) (turn|round|attack), retreat<s>, call it a day, quit while i'm ahead
  heal: heal<s>, (take|remove) (a|one|the) wound, cur<e>
  choose: choos<e>, chose, pick<s>, select<s>, tak<e>, go(|ing) with, want, try
  pass: pass<es>, skip, done, enough, that's enough, decline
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
none: none, nothing, nobody, no one, no-one, no monster, no heal, no healing, no thanks
middle: middle, centre, center
filler: card, cards, mark, monster, monsters, technique, here, there, from the deck, deck
