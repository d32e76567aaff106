# Positions with the right result, worked out from the rules. They are model-labelled.
- name: won and faced monsters leave the deck before the middle one is turned up
  rules: [G1, G2, G3, G25]
  game: goldfish
  players: [Aki, Ben, Cho, Dai]
  setup:
    monsters: [
      {id: M1, marks: [circle, square, triangle]}, {id: M2, marks: [triangle, diamond, circle]}, {id: M3, marks: [heart, star], bang: true},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]},
      {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]},
      {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]},
      {id: F10, marks: [circle, square, triangle]}]
    leader: Cho
    chips: {Aki: 1}
    won: {Ben: [M1]}
    facing: {Dai: [{id: M2}]}
    deals:
      - {Aki: [circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart], Cho: [circle, square, diamond, diamond, star], Dai: [circle, triangle, diamond, heart, star]}
  expect: {leader: Cho, waiting: [Aki, Ben, Dai], deck: 10, monsters: {M1: null, M2: {holder: Dai, wounds: 0, failed: true}, M3: {holder: null, bang: true, failed: false}}, players: {Aki: {score: -2}, Ben: {score: 3, won: [M1]}, Cho: {score: 0, hand: [circle, square, diamond, diamond, star]}, Dai: {score: -1}}}

- name: five players forget in any order and the lead wraps round to the first seat
  rules: [G2, G3, G5, G15, G20]
  game: goldfish
  players: [Aki, Ben, Cho, Dai, Emi]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Emi
    deals:
      - {Aki: [circle, square, triangle, diamond], Ben: [circle, square, heart, star], Cho: [circle, triangle, diamond, heart], Dai: [square, triangle, diamond, star], Emi: [circle, square, heart, star]}
      - {Aki: [circle, square, heart, star], Ben: [circle, square, triangle, diamond], Cho: [circle, square, heart, star], Dai: [circle, triangle, diamond, heart], Emi: [square, triangle, diamond, star]}
  steps:
    - {as: Dai, orders: forget star, expect: {waiting: [Aki, Ben, Cho]}}
    - {as: Aki, orders: forget circle, expect: {waiting: [Ben, Cho]}}
    - {as: Cho, orders: forget heart, expect: {phase: forget, waiting: [Ben]}}
    - {as: Ben, orders: forget square, expect: {phase: choose, waiting: [Emi]}}
    - {as: Emi, orders: stop, expect: {round: 2, leader: Aki, phase: forget, ending: null, waiting: [Ben, Cho, Dai, Emi], step: 5, players: {Aki: {hand: [circle, square, heart, star], forgotten: null}, Dai: {hand: [circle, triangle, diamond, heart], forgotten: null}}}}

- name: seats follow the order of naming, not the alphabet
  rules: [G2, G20]
  game: goldfish
  players: [Ben, Aki, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  expect: {waiting: [Ben, Cho]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: stop, expect: {round: 2, leader: Cho, phase: forget, ending: null, waiting: [Ben, Aki]}}

- name: two players are refused
  rules: [G3]
  game: goldfish
  players: [Aki, Ben]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
  refused: true

- name: six players are refused
  rules: [G3]
  game: goldfish
  players: [Aki, Ben, Cho, Dai, Emi, Fay]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
  refused: true

- name: the same name twice is refused
  rules: [G2]
  game: goldfish
  players: [Aki, Ben, Cho, Ben]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
  refused: true

- name: five cards of one mark across the hands are refused
  rules: [G3]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, circle, square, triangle, diamond, diamond]}
  refused: true

- name: five cards of one mark in a later deal are refused at the start
  rules: [G3]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, square, triangle, heart, heart, star], Cho: [circle, square, diamond, heart, heart, diamond]}
  refused: true

- name: a hand of five among three players is refused
  rules: [G3]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond]}
  refused: true

- name: a leader with a monster in front may not fight another or draw
  rules: [G6, G9]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [triangle, diamond, circle]}, {id: M3, marks: [square, triangle]},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]},
      {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]},
      {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]},
      {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    facing: {Aki: [{id: M2, wounds: 1, failed: true}], Ben: [{id: M3, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1, refused: true}
    - {as: Aki, orders: fight M3, refused: true}
    - {as: Aki, orders: draw, refused: true}
    - {as: Aki, orders: fight M2, expect: {phase: attack, target: M2, deck: 10, monsters: {M2: {wounds: 1, holder: Aki}}}}

- name: a summoned monster binds too, and the leader is free only when the last is won
  rules: [G6, G7, G14]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [heart, star]}, {id: M2, marks: [circle, square]}, {id: M3, marks: [triangle, diamond]},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]},
      {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]},
      {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]},
      {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    facing: {Aki: [{id: M2, wounds: 0, failed: false}, {id: M3, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M3; attack Ben Cho, expect: {phase: choose}}
    - {as: Aki, orders: fight M1, refused: true}
    - {as: Aki, orders: draw, refused: true}
    - {as: Aki, orders: fight M2; attack Ben Cho, expect: {phase: choose, players: {Aki: {won: [M3, M2], score: 4}}}}
    - {as: Aki, orders: fight M1, expect: {phase: attack, target: M1}}

- name: stopping in step 2 sets off nothing, even with a monster in front
  rules: [G6, G15]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [circle, heart, star]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]},
      {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]},
      {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    facing: {Aki: [{id: M2, wounds: 1, failed: false}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: stop, expect: {round: 2, leader: Ben, phase: forget, ending: null, deck: 10, monsters: {M1: {holder: null}, M2: {wounds: 1, failed: false, holder: Aki}, F1: null}}}

- name: a stolen monster keeps its wounds and the thief scores every mark
  rules: [G7, G9, G14, G25]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [heart, star, triangle, diamond]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]},
      {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]},
      {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    facing: {Ben: [{id: M2, wounds: 2, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M2, expect: {target: M2, monsters: {M2: {holder: Aki, wounds: 2, failed: true}}, players: {Ben: {score: 0}}}}
    - {as: Aki, orders: attack Ben Cho self, refused: true}
    - {as: Aki, orders: attack Ben Cho, expect: {phase: choose, target: null, monsters: {M2: null}, players: {Aki: {won: [M2], score: 4, chips: 0}, Ben: {hand: [circle, square, heart, star], chips: 0}, Cho: {hand: [circle, square, triangle, diamond]}}}}

- name: a stolen monster stays with the thief after a miss, so its old holder has not fallen
  rules: [G7, G9, G16, G22]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [circle, square, diamond]}, {id: M3, marks: [square, triangle]},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]},
      {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]},
      {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]},
      {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    facing: {Ben: [{id: M2, wounds: 1, failed: true}], Cho: [{id: M3, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M2; attack Cho Ben, expect: {round: 2, leader: Ben, phase: forget, ending: null, monsters: {M2: {holder: Aki, wounds: 2, failed: true}}, players: {Aki: {score: -1}, Ben: {score: 0}}}}

- name: only a face-up monster can be fought, by the leader, in phase choose
  rules: [G7]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [triangle, diamond]}, {id: M3, marks: [square, triangle]},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]},
      {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]},
      {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]},
      {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    won: {Ben: [M2]}
    facing: {Cho: [{id: M3, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Ben, orders: fight M1, refused: true}
    - {as: Cho, orders: draw, refused: true}
    - {as: Ben, orders: stop, refused: true}
    - {as: Aki, orders: fight F1, refused: true}
    - {as: Aki, orders: fight M2, refused: true}
    - {as: Aki, orders: attack Ben, refused: true}
    - {as: Aki, orders: keep M1, refused: true}
    - {as: Aki, orders: heal none, refused: true}
    - {as: Aki, orders: fight M1, expect: {step: 3, phase: attack, waiting: [Aki], deck: 10, monsters: {M1: {holder: Aki}, F1: null}}}
    - {as: Ben, orders: attack Cho, refused: true}
    - {as: Aki, orders: fight M3, refused: true}
    - {as: Aki, orders: draw, refused: true}

- name: every draw in round 1 takes only the top card
  rules: [G7, G8, G9, G27]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [heart, star]}, {id: M2, marks: [circle, square]}, {id: M3, marks: [triangle, diamond]},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]},
      {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]},
      {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]},
      {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: draw; attack Ben, refused: true}
    - {as: Aki, orders: draw; stop, refused: true}
    - {as: Aki, orders: draw, expect: {phase: attack, target: M2, offer: [], deck: 11, monsters: {M1: {holder: null}, M2: {holder: Aki, failed: false}}}}
    - {as: Aki, orders: attack Ben Cho; draw, expect: {phase: attack, target: M3, offer: [], deck: 10, players: {Aki: {won: [M2]}}}}

- name: from round 2 a draw offers three, and only keeping one of them is allowed
  rules: [G8, G9, G27]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [heart, star]}, {id: M2, marks: [circle, square]}, {id: M3, marks: [triangle, diamond]}, {id: M4, marks: [square, triangle]},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]},
      {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]},
      {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]},
      {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: stop, expect: {round: 2, leader: Ben, phase: forget, ending: null}}
    - {as: Aki, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Ben, orders: draw; keep M2, refused: true}
    - {as: Ben, orders: draw, expect: {phase: keep, offer: [M2, M3, M4], target: null, monsters: {M2: null, M3: null, M4: null}}}
    - {as: Ben, orders: stop, refused: true}
    - {as: Ben, orders: draw, refused: true}
    - {as: Ben, orders: fight M1, refused: true}
    - {as: Ben, orders: keep M1, refused: true}
    - {as: Ben, orders: keep F1, refused: true}
    - {as: Aki, orders: keep M3, refused: true}
    - {as: Ben, orders: keep M3, expect: {phase: attack, target: M3, offer: [], deck: 12, monsters: {M2: null, M3: {holder: Ben}, M4: null}}}

- name: a card played on one monster is gone for the next, and that miss earns no chip
  rules: [G10, G14, G15, G16, G17, G20]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [triangle, circle]}, {id: M2, marks: [square, triangle]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]},
      {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]},
      {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben Cho; draw, expect: {target: M2}}
    - {as: Aki, orders: attack Cho Ben, expect: {round: 2, leader: Ben, phase: forget, ending: null, target: null, monsters: {M2: {holder: Aki, wounds: 1, failed: true}}, players: {Aki: {won: [M1], score: 1}, Ben: {chips: 0, hand: [circle, square, triangle, diamond, heart, star], forgotten: null}}}}

- name: the same member twice in a row is refused, in one message or two
  rules: [G11]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square, triangle]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1}
    - {as: Aki, orders: attack Ben Ben, refused: true}
    - {as: Aki, orders: attack Ben, expect: {monsters: {M1: {wounds: 1}}}}
    - {as: Aki, orders: attack Ben, refused: true, expect: {phase: attack, monsters: {M1: {wounds: 1}}}}
    - {as: Aki, orders: attack Cho Ben, expect: {players: {Aki: {won: [M1]}}}}

- name: a new monster breaks a run
  rules: [G11, G26]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [triangle, diamond]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]},
      {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]},
      {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    facing: {Cho: [{id: M2, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Cho Ben; fight M2; attack Ben, expect: {phase: attack, target: M2, monsters: {M2: {wounds: 1}}, players: {Aki: {won: [M1]}, Ben: {hand: [circle, heart, star]}}}}

- name: with repeat_call fail a repeated call misses though the member holds the mark
  rules: [G11, G16, G18]
  game: goldfish
  players: [Aki, Ben, Cho]
  options: {repeat_call: fail}
  setup:
    monsters: [
      {id: M1, marks: [circle, square, star]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben Ben self, expect: {round: 2, leader: Ben, phase: forget, ending: null, deck: 9, monsters: {M1: {wounds: 1, failed: true, holder: Aki}, F1: {holder: Aki}}, players: {Aki: {won: []}}}}

- name: the leader cannot strike with a mark not held or already spent
  rules: [G12]
  game: goldfish
  players: [Aki, Ben, Cho, Dai]
  options: {leader_strikes: monster, repeat_call: refuse}
  setup:
    monsters: [
      {id: M1, marks: [diamond, circle]}, {id: M2, marks: [circle, square]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]},
      {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]},
      {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart], Cho: [circle, square, diamond, diamond, star], Dai: [circle, triangle, diamond, heart, star]}
  steps:
    - {as: Ben, orders: forget heart}
    - {as: Cho, orders: forget diamond}
    - {as: Dai, orders: forget star}
    - {as: Aki, orders: fight M1}
    - {as: Aki, orders: attack self, refused: true}
    - {as: Aki, orders: attack Dai self; draw, expect: {target: M2, players: {Aki: {won: [M1], hand: [square, triangle, heart, star]}}}}
    - {as: Aki, orders: attack self, refused: true}
    - {as: Aki, orders: attack Cho self, expect: {players: {Aki: {won: [M1, M2], hand: [triangle, heart, star]}}}}

- name: a chip before a miss is spent and a chip after it is not
  rules: [G13, G16, G26]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, diamond, square, triangle]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    chips: {Aki: 2}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack chip Ben chip self, expect: {round: 2, leader: Ben, phase: forget, ending: null, monsters: {M1: {wounds: 1, failed: true}}, players: {Aki: {chips: 1, won: [], score: -3}}}}

- name: after the third win a stop is ignored and any other order is illegal
  rules: [G14, G26]
  game: goldfish
  players: [Aki, Ben, Cho, Dai, Emi]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [triangle, diamond]}, {id: M3, marks: [square, heart]},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]},
      {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]},
      {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]},
      {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond], Ben: [circle, square, heart, star], Cho: [circle, triangle, diamond, heart], Dai: [square, triangle, diamond, star], Emi: [circle, square, heart, star]}
      - {Aki: [circle, square, heart, star], Ben: [circle, square, triangle, diamond], Cho: [circle, square, heart, star], Dai: [circle, triangle, diamond, heart], Emi: [square, triangle, diamond, star]}
  steps:
    - {as: Ben, orders: forget star}
    - {as: Cho, orders: forget heart}
    - {as: Dai, orders: forget star}
    - {as: Emi, orders: forget circle}
    - {as: Aki, orders: fight M1; attack Ben Dai; draw}
    - {as: Aki, orders: attack Cho Dai; draw}
    - {as: Aki, orders: attack Ben Emi; draw, refused: true, expect: {round: 1, target: M3}}
    - {as: Aki, orders: attack Ben Emi; stop, expect: {round: 2, leader: Ben, phase: forget, ending: null, step: 7, players: {Aki: {won: [M1, M2, M3]}}}}

- name: stopping before the first blow is a failure, and earns nobody a chip
  rules: [G15, G16, G17, G18]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [triangle, star]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget triangle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; stop, expect: {round: 2, leader: Ben, phase: forget, ending: null, deck: 9, monsters: {M1: {holder: Aki, failed: true, wounds: 0}, F1: {holder: Aki, failed: false}}, players: {Aki: {score: -2}, Ben: {chips: 0}}}}

- name: the twin of a forgotten card is played, and a second call on that mark earns the chip
  rules: [G5, G10, G17, G19]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square, circle]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    chips: {Ben: 1}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben, expect: {phase: attack, players: {Ben: {chips: 1, hand: [square, triangle, heart, star], forgotten: circle}}}}
    - {as: Aki, orders: attack Cho Ben, expect: {round: 2, leader: Ben, phase: forget, ending: null, deck: 10, monsters: {M1: {wounds: 2}, F1: null}, players: {Ben: {chips: 2}}}}

- name: a miss on a mark that somebody else forgot earns no chip
  rules: [G17]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, diamond]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget triangle}
    - {as: Cho, orders: forget diamond}
    - {as: Aki, orders: fight M1; attack Cho Ben, expect: {round: 2, leader: Ben, phase: forget, ending: null, players: {Aki: {chips: 0}, Ben: {chips: 0}, Cho: {chips: 0}}}}

- name: covered hearts and stars do not fire
  rules: [G16, G18]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [heart, star, diamond]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben self Ben, expect: {round: 2, leader: Ben, phase: forget, ending: null, deck: 10, monsters: {M1: {wounds: 2}, F1: null}}}

- name: a heart and a star both fire, and the summoned monster's own do not
  rules: [G16, G18]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, diamond, heart, star]}, {id: M2, marks: [heart, star]}, {id: M3, marks: [square, triangle]},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]},
      {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]},
      {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]},
      {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    facing: {Cho: [{id: M3, wounds: 1, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Cho Ben, expect: {round: 2, leader: Ben, phase: forget, ending: null, deck: 10, monsters: {M1: {wounds: 0}, M2: {holder: Aki, failed: false, wounds: 0}, M3: {wounds: 1}, F1: null}}}

- name: a heart uncovered by a heart does not fire
  rules: [G15, G18]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [heart, diamond, heart]}, {id: M2, marks: [square, triangle]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]},
      {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]},
      {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    facing: {Cho: [{id: M2, wounds: 1, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben; stop, expect: {round: 2, leader: Ben, phase: forget, ending: null, monsters: {M1: {wounds: 0, failed: true}, M2: {wounds: 1}}}}

- name: the first heart takes the monster's last wound and the second asks the leader
  rules: [G18, G27]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, heart, heart]}, {id: M2, marks: [square, triangle, diamond]}, {id: M3, marks: [square, triangle]},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]},
      {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]},
      {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]},
      {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    facing: {Ben: [{id: M2, wounds: 2, failed: true}, {id: M3, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben Cho, expect: {phase: heal, target: null, round: 1, leader: Aki, waiting: [Aki], monsters: {M1: {wounds: 0}, M2: {wounds: 2}}}}
    - {as: Ben, orders: heal M2, refused: true}
    - {as: Aki, orders: heal M1, refused: true}
    - {as: Aki, orders: heal M3, refused: true}
    - {as: Aki, orders: stop, refused: true}
    - {as: Aki, orders: heal M2; forget circle, refused: true}
    - {as: Aki, orders: heal M2, expect: {round: 2, leader: Ben, phase: forget, ending: null, monsters: {M2: {wounds: 1, holder: Ben}}}}

- name: each heart asks by itself, and declining one does not decline the next
  rules: [G18, G27]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [heart, heart]}, {id: M2, marks: [square, triangle, diamond]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]},
      {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]},
      {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    facing: {Ben: [{id: M2, wounds: 2, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Cho, expect: {phase: heal}}
    - {as: Aki, orders: heal M2; heal M2, refused: true}
    - {as: Aki, orders: heal none, expect: {phase: heal, round: 1, monsters: {M2: {wounds: 2}}}}
    - {as: Aki, orders: heal M2, expect: {round: 2, leader: Ben, phase: forget, ending: null, monsters: {M2: {wounds: 1}}}}

- name: a second heart does not ask once no wounded monster is left
  rules: [G18]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [heart, heart]}, {id: M3, marks: [square, triangle]},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]},
      {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]},
      {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]},
      {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    facing: {Aki: [{id: M2, wounds: 0, failed: true}, {id: M3, wounds: 1, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M2; stop, expect: {phase: heal}}
    - {as: Aki, orders: heal M3, expect: {round: 2, leader: Ben, phase: forget, ending: null, monsters: {M3: {wounds: 0, holder: Aki}}}}

- name: the heart of the third chip's monster asks the leader, who may heal the monster just failed
  rules: [G18, G19]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, triangle]}, {id: M2, marks: [heart, square]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]},
      {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]},
      {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    chips: {Ben: 2}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget triangle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Cho Ben, expect: {phase: heal, round: 1, waiting: [Aki], deck: 10, monsters: {M1: {wounds: 1}, M2: {holder: Ben}}, players: {Ben: {chips: 3}}}}
    - {as: Ben, orders: heal M1, refused: true}
    - {as: Aki, orders: heal M1, expect: {round: 2, leader: Ben, phase: forget, ending: null, monsters: {M1: {wounds: 0, failed: true}}}}

- name: the fifth win ends the game by kills, even with the deck low, and others' bangs do not count
  rules: [G21, G23, G25]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [triangle, diamond], bang: true}, {id: M3, marks: [square, triangle], bang: true},
      {id: W1, marks: [circle, square]}, {id: W2, marks: [circle, square]}, {id: W3, marks: [circle, square]}, {id: W4, marks: [circle, square]},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}]
    leader: Aki
    won: {Aki: [W1, W2, W3, W4], Ben: [M2]}
    facing: {Cho: [{id: M3, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben Cho, expect: {phase: over, over: true, ending: kills, winners: [Aki], waiting: [], players: {Aki: {score: 10}, Ben: {score: 2}}}}
    - {as: Aki, orders: stop, refused: true}
    - {as: Ben, orders: forget circle, refused: true}

- name: five kills end the game but the highest score wins it
  rules: [G21, G25]
  game: goldfish
  players: [Aki, Ben, Cho, Dai]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: W1, marks: [circle, square]}, {id: W2, marks: [circle, square]}, {id: W3, marks: [circle, square]},
      {id: W4, marks: [circle, square]}, {id: B1, marks: [circle, square, triangle, diamond]}, {id: B2, marks: [circle, square, triangle, diamond]},
      {id: B3, marks: [circle, square, triangle, diamond]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    won: {Aki: [W1, W2, W3, W4], Dai: [B1, B2, B3]}
    deals:
      - {Aki: [circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart], Cho: [circle, square, diamond, diamond, star], Dai: [circle, triangle, diamond, heart, star]}
  steps:
    - {as: Ben, orders: forget heart}
    - {as: Cho, orders: forget diamond}
    - {as: Dai, orders: forget star}
    - {as: Aki, orders: fight M1; attack Ben Cho, expect: {phase: over, over: true, ending: kills, winners: [Dai], players: {Aki: {score: 10}, Dai: {score: 12}}}}

- name: when the last player fails all have fallen and nobody wins
  rules: [G16, G22]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [diamond, circle]}, {id: M2, marks: [square, triangle]}, {id: M3, marks: [square, triangle]},
      {id: W1, marks: [circle, square, triangle, diamond]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    won: {Ben: [W1]}
    facing: {Ben: [{id: M2, wounds: 0, failed: true}], Cho: [{id: M3, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben, expect: {phase: over, over: true, ending: wipeout, winners: [], waiting: []}}

- name: a wipeout waits for the round's end and outranks the deck and the round limit
  rules: [G22, G23, G24]
  game: goldfish
  players: [Aki, Ben, Cho, Dai]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [square, triangle]}, {id: M3, marks: [square, triangle]}, {id: M4, marks: [square, triangle]},
      {id: M5, marks: [square, triangle]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}]
    leader: Aki
    round: 60
    facing: {Aki: [{id: M2, wounds: 0, failed: true}], Ben: [{id: M3, wounds: 0, failed: true}], Cho: [{id: M4, wounds: 0, failed: true}], Dai: [{id: M5, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart], Cho: [circle, square, diamond, diamond, star], Dai: [circle, triangle, diamond, heart, star]}
  expect: {phase: forget, over: false, ending: null}
  steps:
    - {as: Ben, orders: forget heart}
    - {as: Cho, orders: forget diamond}
    - {as: Dai, orders: forget star}
    - {as: Aki, orders: stop, expect: {phase: over, over: true, ending: wipeout, winners: []}}

- name: a monster that was only summoned does not complete a wipeout
  rules: [G19, G22]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [triangle, circle]}, {id: M2, marks: [square, triangle]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]},
      {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]},
      {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    chips: {Ben: 2}
    facing: {Cho: [{id: M2, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget triangle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben, expect: {round: 2, leader: Ben, phase: forget, ending: null, over: false, monsters: {M1: {failed: true}, F1: {holder: Ben, failed: false}}}}

- name: a draw that leaves three cards ends the game only after the win
  rules: [G8, G23]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [heart, star]}, {id: M2, marks: [circle, square]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: draw, expect: {deck: 3, phase: attack, ending: null}}
    - {as: Aki, orders: attack Ben, expect: {phase: attack, ending: null}}
    - {as: Aki, orders: attack Cho, expect: {phase: over, over: true, ending: deck, winners: [Aki], players: {Aki: {score: 2}}}}

- name: stars empty the deck, the last gives nothing, and the best negative score wins
  rules: [G18, G23, G25]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [star, star, star, star, star]}, {id: M2, marks: [square, triangle]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}]
    leader: Aki
    chips: {Ben: 1}
    facing: {Cho: [{id: M2, wounds: 0, failed: false}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; stop, expect: {phase: over, over: true, ending: deck, winners: [Cho], deck: 0, monsters: {F4: {holder: Aki}}, players: {Aki: {score: -5}, Ben: {score: -2}, Cho: {score: -1}}}}

- name: the third chip's monster leaves three cards, which outranks the round limit
  rules: [G19, G23, G24, G25]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [triangle, circle]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}]
    leader: Aki
    round: 60
    chips: {Ben: 2}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget triangle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben, expect: {phase: over, over: true, ending: deck, winners: [Cho], deck: 3, players: {Aki: {score: -1}, Ben: {score: -7}, Cho: {score: 0}}}}

- name: round 60 is played out, and a tie goes to the fewest chips
  rules: [G23, G24, G25]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: W1, marks: [circle, square, triangle, diamond, heart]}, {id: W2, marks: [circle, square, triangle]},
      {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]},
      {id: F4, marks: [circle, square, triangle]}]
    leader: Aki
    round: 59
    chips: {Aki: 1}
    won: {Aki: [W1], Cho: [W2]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: stop, expect: {round: 60, leader: Ben, phase: forget, ending: null, deck: 4}}
    - {as: Aki, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Ben, orders: stop, expect: {phase: over, over: true, ending: round_limit, winners: [Cho], players: {Aki: {score: 3}, Ben: {score: 0}, Cho: {score: 3}}}}

- name: a tie on score and chips is shared, in seat order
  rules: [G24, G25]
  game: goldfish
  players: [Aki, Ben, Cho, Dai, Emi]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [square, triangle]}, {id: W1, marks: [circle, square, triangle, diamond]},
      {id: W2, marks: [circle, square, triangle]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    round: 60
    chips: {Cho: 1}
    won: {Cho: [W1], Emi: [W2]}
    facing: {Emi: [{id: M2, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond], Ben: [circle, square, heart, star], Cho: [circle, triangle, diamond, heart], Dai: [square, triangle, diamond, star], Emi: [circle, square, heart, star]}
  steps:
    - {as: Ben, orders: forget star}
    - {as: Cho, orders: forget heart}
    - {as: Dai, orders: forget star}
    - {as: Emi, orders: forget circle}
    - {as: Aki, orders: fight M1; attack Ben Dai, expect: {phase: choose, ending: null}}
    - {as: Aki, orders: stop, expect: {phase: over, over: true, ending: round_limit, winners: [Aki, Emi], players: {Aki: {score: 2}, Ben: {score: 0}, Cho: {score: 2}, Emi: {score: 2}}}}

- name: a refusal does not depend on whether an earlier call would have missed
  rules: [G11, G12, G13, G26]
  game: goldfish
  players: [Aki, Ben, Cho, Dai]
  setup:
    monsters: [
      {id: M1, marks: [triangle, diamond, circle]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart], Cho: [circle, square, diamond, diamond, star], Dai: [circle, triangle, diamond, heart, star]}
      - {Aki: [circle, triangle, diamond, heart, star], Ben: [circle, square, triangle, heart, star], Cho: [circle, square, triangle, diamond, heart], Dai: [circle, square, diamond, diamond, star]}
  steps:
    - {as: Ben, orders: forget heart}
    - {as: Cho, orders: forget diamond}
    - {as: Dai, orders: forget star}
    - {as: Aki, orders: fight M1}
    - {as: Aki, orders: attack Ben self, refused: true}
    - {as: Aki, orders: attack Cho self, refused: true}
    - {as: Aki, orders: attack Ben chip, refused: true}
    - {as: Aki, orders: attack Cho chip, refused: true}
    - {as: Aki, orders: attack Ben Dai Dai, refused: true}
    - {as: Aki, orders: attack Cho Dai Dai, refused: true}
    - {as: Aki, orders: attack Ben Dai self Ben, refused: true}
    - {as: Aki, orders: attack Cho Dai self Ben, refused: true}
    - {as: Aki, orders: attack Ben Dai; draw, refused: true}
    - {as: Aki, orders: attack Cho Dai; draw, refused: true}
    - {as: Aki, orders: attack Cho Dai self, expect: {round: 2, leader: Ben, phase: forget, ending: null, step: 5, monsters: {M1: {wounds: 0, failed: true}}}}

- name: after a miss the rest of the message is dropped, though it would have been legal
  rules: [G15, G26]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [diamond, circle]}, {id: M2, marks: [square, triangle]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]},
      {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]},
      {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    facing: {Cho: [{id: M2, wounds: 0, failed: false}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben Cho; fight M2; attack Ben Cho; draw, expect: {round: 2, leader: Ben, phase: forget, ending: null, waiting: [Aki, Cho], deck: 10, monsters: {M1: {holder: Aki, wounds: 0, failed: true}, M2: {holder: Cho, wounds: 0, failed: false}}, players: {Aki: {won: []}}}}

- name: a stop after the win that ends the game by kills is ignored, and the last round stays on view
  rules: [G21, G26]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [triangle, diamond]}, {id: W1, marks: [circle, square]}, {id: W2, marks: [circle, square]},
      {id: W3, marks: [circle, square]}, {id: W4, marks: [circle, square]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]},
      {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]},
      {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    won: {Aki: [W1, W2, W3, W4]}
    facing: {Cho: [{id: M2, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben Cho; draw, refused: true}
    - {as: Aki, orders: fight M1; attack Ben Cho; fight M2, refused: true}
    - {as: Aki, orders: fight M1; attack Ben Cho; stop, expect: {phase: over, over: true, ending: kills, winners: [Aki], step: 3, round: 1, leader: Aki, target: null, players: {Ben: {hand: [square, triangle, heart, star]}, Cho: {hand: [circle, triangle, diamond, diamond]}}}}

- name: a message does not reach past a win that ends the game by the deck
  rules: [G23, G26]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben Cho; draw, refused: true}
    - {as: Aki, orders: fight M1; attack Ben Cho; stop, expect: {phase: over, over: true, ending: deck, winners: [Aki], deck: 3, round: 1}}

- name: with wipeout score the game still ends, and the best score wins
  rules: [G22, G25]
  game: goldfish
  players: [Aki, Ben, Cho]
  options: {wipeout: score}
  setup:
    monsters: [
      {id: M1, marks: [diamond, circle]}, {id: M2, marks: [square, triangle]}, {id: M3, marks: [square, triangle]},
      {id: W1, marks: [circle, square, triangle, diamond]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    won: {Ben: [W1]}
    facing: {Ben: [{id: M2, wounds: 0, failed: true}], Cho: [{id: M3, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben, expect: {phase: over, over: true, ending: wipeout, winners: [Ben], players: {Aki: {score: -1}, Ben: {score: 3}, Cho: {score: -1}}}}

- name: a set-up that places a monster twice is refused
  rules: [G1]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [triangle, diamond]}, {id: F1, marks: [circle, square, triangle]},
      {id: F2, marks: [circle, square, triangle]}, {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]},
      {id: F5, marks: [circle, square, triangle]}, {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]},
      {id: F8, marks: [circle, square, triangle]}, {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    won: {Ben: [M2]}
    facing: {Cho: [{id: M2, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  refused: true

- name: a set-up that leaves no card for the middle is refused
  rules: [G1]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square]}, {id: M2, marks: [triangle, diamond]}]
    leader: Aki
    won: {Ben: [M1]}
    facing: {Cho: [{id: M2, wounds: 0, failed: true}]}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  refused: true

- name: a short deck offers what it has, and the offer is not counted in the deck
  rules: [G8, G23]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [heart, star]}, {id: M2, marks: [circle, square]}, {id: M3, marks: [triangle, diamond]}]
    leader: Aki
    round: 2
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: draw, expect: {phase: keep, offer: [M2, M3], deck: 0, target: null}}
    - {as: Aki, orders: keep M3, expect: {phase: attack, target: M3, deck: 1, ending: null}}

- name: an empty deck cannot be drawn from, and gives the third chip no monster
  rules: [G8, G19, G23]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [triangle, circle]}]
    leader: Aki
    chips: {Ben: 2}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget triangle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: draw, refused: true}
    - {as: Aki, orders: fight M1; attack Ben, expect: {phase: over, over: true, ending: deck, winners: [Cho], deck: 0, players: {Aki: {score: -1}, Ben: {chips: 3, score: -6}}}}

- name: the leader's glimpse stays as dealt when cards are forgotten and played
  rules: [G4]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square, triangle]}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: forget circle}
    - {as: Cho, orders: forget square}
    - {as: Aki, orders: fight M1; attack Ben Cho, expect: {glimpse: {Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}, players: {Ben: {hand: [square, triangle, heart, star]}}}}

- name: orders may be Japanese, in any letter case, on new lines, and name a monster
  rules: [G27]
  game: goldfish
  players: [Aki, Ben, Cho]
  setup:
    monsters: [
      {id: M1, marks: [circle, square, diamond], name: Leech}, {id: F1, marks: [circle, square, triangle]}, {id: F2, marks: [circle, square, triangle]},
      {id: F3, marks: [circle, square, triangle]}, {id: F4, marks: [circle, square, triangle]}, {id: F5, marks: [circle, square, triangle]},
      {id: F6, marks: [circle, square, triangle]}, {id: F7, marks: [circle, square, triangle]}, {id: F8, marks: [circle, square, triangle]},
      {id: F9, marks: [circle, square, triangle]}, {id: F10, marks: [circle, square, triangle]}]
    leader: Aki
    chips: {Aki: 1}
    deals:
      - {Aki: [circle, square, triangle, diamond, heart, star], Ben: [circle, circle, square, triangle, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
      - {Aki: [circle, circle, square, triangle, heart, star], Ben: [circle, square, triangle, diamond, heart, star], Cho: [circle, square, square, triangle, diamond, diamond]}
  steps:
    - {as: Ben, orders: 忘れる ハート, expect: {players: {Ben: {forgotten: heart}}}}
    - {as: Cho, orders: FORGET □, expect: {players: {Cho: {forgotten: square}}}}
    - {as: Aki, orders: "Fight leech\n攻撃 ben 自分 チップ\nやめる", expect: {round: 2, leader: Ben, phase: forget, ending: null, players: {Aki: {won: [M1], chips: 0}}}}
