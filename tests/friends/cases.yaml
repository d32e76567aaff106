# Small positions with the right result. They were worked out from the rules, and are model-labelled.
# tests/referee/cases.py runs them.

- name: a human may spend exactly 100 MP, with several buns
  rules: [F5, F6]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Ranger, kind: human, player: Aki, at: B2, has: [decoy, lucky_beast, seawater, curry, bun, bun, bun, bun]}
      - {id: small1, kind: small, at: L8}
  expect: {units: {Ranger: {kind: human, hp: 6, sp: 3, left: {bun: 4, curry: 1, decoy: 1, lucky_beast: 1}}}}

- name: a Friend of 125 MP is refused
  rules: [F6]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Rhino, kind: friend, player: Aki, at: B2, has: [horn, charge, smash, flurry, unleash, toughness, great_claw]}
      - {id: small1, kind: small, at: L8}
  refused: true

- name: charge without a horn is refused
  rules: [F6]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Rhino, kind: friend, player: Aki, at: B2, has: [kick, charge]}
      - {id: small1, kind: small, at: L8}
  refused: true

- name: precision with a lucky feather is refused
  rules: [F6]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [precision, feather]}
      - {id: small1, kind: small, at: L8}
  refused: true

- name: a second curry is refused
  rules: [F6]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [curry, curry]}
      - {id: small1, kind: small, at: L8}
  refused: true

- name: a human with claws is refused
  rules: [F6]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Ranger, kind: human, player: Aki, at: B2, has: [claw]}
      - {id: small1, kind: small, at: L8}
  refused: true

- name: a Friend with a Lucky Beast is refused
  rules: [F6]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [lucky_beast]}
      - {id: small1, kind: small, at: L8}
  refused: true

- name: B2 touches C3 but not C1, and C6 touches D5 but not D7
  rules: [F2, F33]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [kick]}
      - {id: Fennec, kind: friend, player: Aki, at: C6, has: [kick]}
      - {id: small1, kind: small, at: C1}
      - {id: small2, kind: small, at: C3}
      - {id: small3, kind: small, at: D7}
      - {id: small4, kind: small, at: D5}
      - {id: small5, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval attack small1, refused: true}
    - {as: Aki, orders: Fennec attack small3, refused: true}
    - {as: Aki, orders: Serval attack small2; Fennec attack small4, dice: [1, 1], expect: {units: {small2: {at: null, hp: 0}, small4: {at: null, hp: 0}, small1: {hp: 1, status: []}, Serval: {status: []}}}}

- name: a line along an edge is blocked only by obstacles on both sides
  rules: [F4, F33]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [D1, D2, D5], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Rhino, kind: friend, player: Aki, at: C2, has: [horn]}
      - {id: Oryx, kind: friend, player: Aki, at: C6, has: [horn]}
      - {id: small1, kind: small, at: E2}
      - {id: small2, kind: small, at: E6}
      - {id: small3, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Rhino attack small1, refused: true}
    - {as: Aki, orders: Oryx attack small2, dice: [1], expect: {units: {small2: {at: null, hp: 0}}}}

- name: an obstacle blocks a stone and a tentacle, and a unit blocks neither
  rules: [F4, F24, F33]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [E3], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: E2, has: [stone]}
      - {id: Fennec, kind: friend, player: Aki, at: G4, has: [stone]}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: G6}
      - {id: medium2, kind: medium, at: G7}
      - {id: Lion, kind: friend, player: Aki, at: G5, has: []}
      - {id: small2, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval throw medium1, refused: true}
    - {as: Aki, orders: Fennec throw medium2, dice: [1]}
    - {as: Dai, orders: medium1 attack Serval, refused: true}
    - {as: Dai, orders: medium2 attack Lion, dice: [3], expect: {units: {Lion: {hp: 3}}}}

- name: Friends and humans move 4, and a swift Friend 5
  rules: [F5, F12]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A1, has: []}
      - {id: Cheetah, kind: friend, player: Aki, at: C1, has: [swift]}
      - {id: Ranger, kind: human, player: Aki, at: E1, has: []}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A6, refused: true}
    - {as: Aki, orders: Cheetah move C7, refused: true}
    - {as: Aki, orders: Ranger move E6, refused: true}
    - {as: Aki, orders: Serval move A5; Cheetah move C6; Ranger move E5, expect: {units: {Serval: {at: A5}, Cheetah: {at: C6}, Ranger: {at: E5}}}}

- name: the referee finds the way round an obstacle, and counts its length
  rules: [F3, F12]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [A3], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A1, has: []}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A3, refused: true}
    - {as: Aki, orders: Serval move A5, refused: true}
    - {as: Aki, orders: Serval move A4, expect: {units: {Serval: {at: A4}}}}

- name: a unit passes an ally and a downed unit but ends on neither
  rules: [F3, F7, F12]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [B1, B2, B3, B4, B5, B6, B7, B8], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A1, has: []}
      - {id: Fennec, kind: friend, player: Aki, at: A2, has: []}
      - {id: Ranger, kind: human, player: Aki, at: A3, has: [], hp: 0}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A2, refused: true}
    - {as: Aki, orders: Serval move A3, refused: true}
    - {as: Aki, orders: Serval move A5, expect: {units: {Serval: {at: A5}, Ranger: {at: A3, status: [down]}}}}

- name: a Cerulean passes a downed Friend but not a prone one, which engages nobody
  rules: [F12, F13, F37]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [B1, B2, B3, B4, B5, B6, B7, B8], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Fennec, kind: friend, player: Aki, at: A2, has: [], hp: 0}
      - {id: Serval, kind: friend, player: Aki, at: A4, has: [], prone: true}
      - {id: small1, kind: small, at: A1}
      - {id: small2, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: small1 move A5, refused: true}
    - {as: Dai, orders: small1 move A2, refused: true}
    - {as: Dai, orders: small1 move A3, expect: {units: {small1: {at: A3, status: []}, Serval: {status: [engaged, prone]}, Fennec: {status: [down]}}}}

- name: a zone of control does not cover a spring, and passing through one heals nothing
  rules: [F13, F20]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: [A3]}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A1, has: [], hp: 2}
      - {id: medium1, kind: medium, at: B3}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A5, refused: true}
    - {as: Aki, orders: Serval move A4, expect: {units: {Serval: {at: A4, hp: 2, status: [engaged]}}}}

- name: a bather has no zone of control, and a Cerulean neither enters nor crosses a spring
  rules: [F3, F13, F20]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: [B3, G3]}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B3, has: []}
      - {id: small1, kind: small, at: A1}
      - {id: small2, kind: small, at: G1}
      - {id: small3, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: small2 move G3, refused: true}
    - {as: Dai, orders: small2 move G5, refused: true}
    - {as: Dai, orders: small1 move A5; small2 move G4, expect: {units: {small1: {at: A5}, small2: {at: G4}, Serval: {status: [bathing]}}}}

- name: after breaking away another enemy's zone still stops the move
  rules: [F13, F14]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A2, has: []}
      - {id: medium1, kind: medium, at: A1}
      - {id: medium2, kind: medium, at: B3}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A4, refused: true}
    - {as: Aki, orders: Serval move A3, expect: {units: {Serval: {at: A3, status: [engaged]}, medium1: {status: []}}}}

- name: there is no slipping where a medium also holds the hex
  rules: [F13, F15]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Cheetah, kind: friend, player: Aki, at: A1, has: [swift]}
      - {id: small1, kind: small, at: B2}
      - {id: medium1, kind: medium, at: B3}
      - {id: small2, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Cheetah move A4, refused: true}
    - {as: Aki, orders: Cheetah move A3, expect: {units: {Cheetah: {at: A3}}}}

- name: a jump clears the whole melee group of the enemy named
  rules: [F16]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [B1, B2, B3, B4, B5, B6, B7, B8], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A1, has: [jump, swift]}
      - {id: medium1, kind: medium, at: A3}
      - {id: Fennec, kind: friend, player: Aki, at: A4, has: []}
      - {id: medium2, kind: medium, at: A5}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A6, refused: true}
    - {as: Aki, orders: Serval move A5 jump medium1, refused: true}
    - {as: Aki, orders: Serval move A6 jump medium1, expect: {units: {Serval: {at: A6, status: [engaged]}}}}

- name: two Ceruleans side by side are not a melee group
  rules: [F16]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [B1, B2, B3, B4, B5, B6, B7, B8], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A1, has: [jump]}
      - {id: medium1, kind: medium, at: A3}
      - {id: medium2, kind: medium, at: A4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A5 jump medium1, refused: true}
    - {as: Aki, orders: Serval move A5 jump medium2, refused: true}
    - {as: Aki, orders: Serval move A2 jump medium1, expect: {units: {Serval: {at: A2}}}}

- name: jumping away from the enemy named costs nothing extra
  rules: [F14, F16]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A2, has: [jump]}
      - {id: medium1, kind: medium, at: A1}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A6, refused: true}
    - {as: Aki, orders: Serval move A6 jump medium1, expect: {units: {Serval: {at: A6}}}}

- name: flight crosses obstacles, enemies and zones, and lands on none but a free hex
  rules: [F3, F17]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [B1, B2, B3, B4, B5, B6, B7, B8, A2], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Toki, kind: friend, player: Aki, at: A1, has: [flight]}
      - {id: medium1, kind: medium, at: A3}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Toki move A5, refused: true}
    - {as: Aki, orders: Toki move A2 fly, refused: true}
    - {as: Aki, orders: Toki move A3 fly, refused: true}
    - {as: Aki, orders: Toki move A6 fly, refused: true}
    - {as: Aki, orders: Toki move A5 fly, expect: {units: {Toki: {at: A5}}}}

- name: a push goes farthest from the huge's start, first column first, even into a spring
  rules: [F2, F11, F18, F20]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: [D4]}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: E4, has: [], hp: 2}
      - {id: huge1, kind: huge, at: E3}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: huge1 move E4, expect: {units: {huge1: {at: E4, status: []}, Serval: {at: D4, hp: 2, status: [bathing]}}}}
    - {as: Aki, orders: pass, expect: {units: {Serval: {hp: 5}}}}

- name: a pushed Cerulean is not put in a spring
  rules: [F2, F3, F18]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: [D4]}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A8, has: []}
      - {id: huge1, kind: huge, at: E2}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: huge1 move E4, expect: {units: {huge1: {at: E4}, medium1: {at: E5}}}}

- name: the huge cannot end where there is no room to push, and the hex it left is room
  rules: [F18]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [B1, B2, B3, B4, B5, B6, B7, B8], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: E8, has: []}
      - {id: medium1, kind: medium, at: A1}
      - {id: small1, kind: small, at: A2}
      - {id: huge1, kind: huge, at: A3}
      - {id: small2, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: huge1 move A1, refused: true}
    - {as: Dai, orders: huge1 move A2, expect: {units: {huge1: {at: A2}, small1: {at: A3}, medium1: {at: A1}}}}

- name: a zone of control stops the huge too
  rules: [F13, F18]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: E4, has: []}
      - {id: huge1, kind: huge, at: E2}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: huge1 move E4, refused: true}
    - {as: Dai, orders: huge1 move E3, expect: {units: {huge1: {at: E3, status: [engaged]}, Serval: {at: E4}}}}

- name: carrying costs 1, and an ally put in the spring is back at 1 HP that turn
  rules: [F19, F20]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: [A8]}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A4, has: []}
      - {id: Fennec, kind: friend, player: Aki, at: A5, has: [], hp: 0}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move B7 carry Fennec A8, refused: true}
    - {as: Aki, orders: Serval move A6 carry Fennec A8, refused: true}
    - {as: Aki, orders: Serval move A7 carry Fennec A8, expect: {units: {Serval: {at: A7}, Fennec: {at: A8, hp: 1, status: [bathing]}}}}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: pass, expect: {units: {Fennec: {hp: 4}}}}

- name: only an adjacent downed ally is carried, and the two may swap hexes
  rules: [F19]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Ranger, kind: human, player: Aki, at: A4, has: []}
      - {id: Fennec, kind: friend, player: Aki, at: A5, has: [], hp: 0}
      - {id: Serval, kind: friend, player: Aki, at: A3, has: []}
      - {id: Lion, kind: friend, player: Aki, at: C4, has: [], hp: 0}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Ranger move B4 carry Serval B5, refused: true}
    - {as: Aki, orders: Ranger move B4 carry Lion B5, refused: true}
    - {as: Aki, orders: Ranger move A5 carry Fennec A4, expect: {units: {Ranger: {at: A5}, Fennec: {at: A4, hp: 0}}}}

- name: an engaged carrier pays both to break away and to carry
  rules: [F14, F19]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A2, has: []}
      - {id: Fennec, kind: friend, player: Aki, at: B2, has: [], hp: 0}
      - {id: medium1, kind: medium, at: A1}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A5 carry Fennec A6, refused: true}
    - {as: Aki, orders: Serval move A4 carry Fennec A5, expect: {units: {Serval: {at: A4}, Fennec: {at: A5}}}}

- name: a bather heals 3 on arrival and in its own side's turns only, up to its maximum
  rules: [F7, F11, F20]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: [A8]}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A6, has: [], hp: 1}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A8, expect: {units: {Serval: {hp: 4, status: [bathing]}}}}
    - {as: Dai, orders: pass, expect: {units: {Serval: {hp: 4}}}}
    - {as: Aki, orders: pass, expect: {units: {Serval: {hp: 6}}}}

- name: a bather cannot attack, eat or be attacked, and leaves without breaking away
  rules: [F13, F14, F20]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: [A2]}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A2, has: [claw, bun]}
      - {id: medium1, kind: medium, at: A1}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval attack medium1, refused: true}
    - {as: Aki, orders: Serval eat bun, refused: true}
    - {as: Aki, orders: pass, expect: {units: {Serval: {status: [bathing]}, medium1: {status: []}}}}
    - {as: Dai, orders: medium1 attack Serval, refused: true}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Serval move A6, expect: {units: {Serval: {at: A6, status: []}}}}

- name: claws hit on 3 and miss on 4, and a miss draws a counter too
  rules: [F21, F23, F38]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [claw]}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval attack medium1, dice: [4, 4], expect: {units: {medium1: {hp: 4}, Serval: {hp: 2}}}}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Serval attack medium1, dice: [3, 5], expect: {units: {medium1: {hp: 3}, Serval: {hp: 2}}}}

- name: bare hands hit on 2, and a hit for no damage still wears armour
  rules: [F21, F23]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Ranger, kind: human, player: Aki, at: D4, has: []}
      - {id: Guide, kind: human, player: Aki, at: D3, has: []}
      - {id: Fennec, kind: friend, player: Aki, at: E3, has: []}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Ranger attack medium1; Guide attack medium1; Fennec attack medium1, dice: [2, 3, 2, 6], expect: {units: {medium1: {hp: 3}}}}

- name: a great claw's 1 does 1 through armour and still wears it
  rules: [F22, F23]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Bear, kind: friend, player: Aki, at: D3, has: [great_claw]}
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick]}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Bear attack large1; Serval attack large1, dice: [1, 2, 6], expect: {units: {large1: {hp: 4}}}}

- name: precision with great claws hits on 5 for 3, and only a natural 1 ignores armour
  rules: [F21, F22, F23]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Bear, kind: friend, player: Aki, at: D4, has: [great_claw, precision]}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Bear attack medium1, dice: [5, 6], expect: {units: {medium1: {hp: 3}}}}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Bear attack medium1, dice: [2, 6], expect: {units: {medium1: {hp: 3}}}}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Bear attack medium1, dice: [1, 6], expect: {units: {medium1: {hp: 2}}}}

- name: a tackle hits on 3 at reach 1, and a tentacle on 4 at reach 2
  rules: [F21, F33, F38]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: []}
      - {id: Fennec, kind: friend, player: Aki, at: G4, has: []}
      - {id: small1, kind: small, at: D3}
      - {id: small2, kind: small, at: D5}
      - {id: small3, kind: small, at: G2}
      - {id: medium1, kind: medium, at: G6}
      - {id: small4, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval set counter none}
    - {as: Dai, orders: small3 attack Fennec, refused: true}
    - {as: Dai, orders: small1 attack Serval; small2 attack Serval; medium1 attack Fennec, dice: [3, 4, 4], expect: {units: {Serval: {hp: 3}, Fennec: {hp: 2}}}}

- name: the large uses one weapon a turn, the tentacle unless told otherwise
  rules: [F10, F21, F33]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [toughness]}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval set counter none}
    - {as: Dai, orders: large1 attack Serval with stomp; large1 attack Serval with tentacle, refused: true}
    - {as: Dai, orders: large1 attack Serval, dice: [4], expect: {units: {Serval: {hp: 4}}}}
    - {as: Aki, orders: pass}
    - {as: Dai, orders: large1 attack Serval with stomp, dice: [4], expect: {units: {Serval: {hp: 4}}}}
    - {as: Aki, orders: pass}
    - {as: Dai, orders: large1 attack Serval with stomp, dice: [2], expect: {units: {Serval: {hp: 1}}}}

- name: the huge attacks once with each weapon, at different targets if it likes
  rules: [F10, F21, F33]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: []}
      - {id: Fennec, kind: friend, player: Aki, at: E2, has: []}
      - {id: huge1, kind: huge, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval set counter none}
    - {as: Dai, orders: huge1 attack Fennec with great_stomp, refused: true}
    - {as: Dai, orders: huge1 attack Serval with great_tail; huge1 attack Fennec with great_tail, refused: true}
    - {as: Dai, orders: huge1 attack Serval with great_stomp; huge1 attack Fennec with great_tail, dice: [2, 4], expect: {units: {Serval: {hp: 2}, Fennec: {hp: 1}}}}

- name: armour is whole again before the Friends counter in the Ceruleans' turn
  rules: [F8, F9, F36, F38]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Ranger, kind: human, player: Aki, at: D3, has: [seawater]}
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick]}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Ranger attack large1 with seawater, dice: [3, 6]}
    - {as: Dai, orders: large1 attack Serval, dice: [6, 2], expect: {units: {large1: {hp: 6}}}}

- name: armour worn by a counter is whole again for the Friends' turn
  rules: [F8, F9, F38]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [claw]}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: medium1 attack Serval, dice: [6, 3], expect: {round: 2, units: {medium1: {hp: 3, armour: 2}}}}
    - {as: Aki, orders: Serval attack medium1, dice: [3, 6], expect: {units: {medium1: {hp: 2}}}}

- name: a stone hits on 5 within 3 hexes and on 4 out to 6, and only wears armour
  rules: [F9, F24, F27, F50]
  game: friends
  players: [Aki, Dai]
  options: {pace: phase}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: E4, has: [stone]}
      - {id: Fennec, kind: friend, player: Aki, at: E5, has: [stone]}
      - {id: Lion, kind: friend, player: Aki, at: E7, has: [stone]}
      - {id: Bear, kind: friend, player: Aki, at: E8, has: [stone]}
      - {id: large1, kind: large, at: E1}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Aki, orders: Bear throw large1, refused: true}
    - {as: Aki, orders: Serval throw large1; Fennec throw large1; Lion throw large1, dice: [5, 5, 4], expect: {phase: melee, units: {large1: {hp: 6, armour: 2}}}}
    - {as: Aki, orders: pass, expect: {side: ceruleans, phase: move, units: {large1: {armour: 4}}}}

- name: an engaged unit cannot throw, an engaged target can be hit, and it does not answer
  rules: [F24, F27, F38]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [stone, kick]}
      - {id: Fennec, kind: friend, player: Aki, at: E2, has: [stone]}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval throw large1, refused: true}
    - {as: Aki, orders: Fennec throw large1; Serval attack large1, dice: [5, 2, 1], expect: {units: {large1: {hp: 5}, Serval: {hp: 5}, Fennec: {hp: 6}}}}

- name: a charge from 4 hexes is check 2 and +3, meets armour, wears it and moves nobody
  rules: [F23, F24, F28]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Rhino, kind: friend, player: Aki, at: E8, has: [horn, charge]}
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick]}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: E3}
      - {id: small2, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Rhino charge small1, refused: true}
    - {as: Aki, orders: Rhino charge large1; Serval attack large1, dice: [2, 2, 6], expect: {units: {large1: {hp: 4}, Rhino: {at: E8, sp: 2}}}}

- name: a charge from 3 hexes is 3 and +2, from 2 hexes 4 and +1, and a miss costs SP too
  rules: [F24, F28]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Rhino, kind: friend, player: Aki, at: E7, has: [horn, charge]}
      - {id: Oryx, kind: friend, player: Aki, at: G6, has: [horn, charge]}
      - {id: medium1, kind: medium, at: E4}
      - {id: medium2, kind: medium, at: G4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Rhino charge medium1; Oryx charge medium2, dice: [3, 4], expect: {units: {medium1: {hp: 1}, medium2: {hp: 1}, Oryx: {hp: 6, sp: 2}}}}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Rhino charge medium1; Oryx charge medium2, dice: [4, 5], expect: {units: {medium1: {hp: 1}, medium2: {hp: 1}, Rhino: {sp: 1}}}}

- name: a song holds those within 4 hexes when it is sung, wherever they go
  rules: [F25]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Toki, kind: friend, player: Aki, at: E1, has: [song]}
      - {id: Serval, kind: friend, player: Aki, at: E8, has: []}
      - {id: medium1, kind: medium, at: E5}
      - {id: medium2, kind: medium, at: E6}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Toki sing, expect: {units: {medium1: {status: [hushed]}, medium2: {status: []}, Serval: {status: []}}}}
    - {as: Dai, orders: medium1 move D6; medium2 move E3; medium1 attack Serval; medium2 attack Toki, dice: [4, 4], expect: {units: {Serval: {hp: 6}, Toki: {hp: 2}}}}

- name: wild release may come on a melee sheet, but not at 1 HP, and a song may not
  rules: [F25, F26, F50]
  game: friends
  players: [Aki, Dai]
  options: {pace: phase}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick, unleash, song], hp: 2}
      - {id: Fennec, kind: friend, player: Aki, at: D3, has: [unleash], hp: 1}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Aki, orders: Fennec unleash, refused: true}
    - {as: Aki, orders: pass}
    - {as: Aki, orders: Serval sing, refused: true}
    - {as: Aki, orders: Serval unleash; Serval attack medium1, dice: [2, 6], expect: {units: {medium1: {hp: 1}, Serval: {hp: 1}}}}

- name: a serenade strips 1 armour from all within 4 hexes, with no roll, and is a deed
  rules: [F10, F29]
  game: friends
  players: [Aki, Dai]
  options: {pace: phase}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Toki, kind: friend, player: Aki, at: E1, has: [serenade]}
      - {id: large1, kind: large, at: E5}
      - {id: medium1, kind: medium, at: E6}
      - {id: small1, kind: small, at: E2}
      - {id: small2, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Aki, orders: Toki serenade, expect: {units: {Toki: {sp: 2}, large1: {armour: 3, status: [taunted]}, medium1: {armour: 2, status: []}, small1: {armour: 1, status: [engaged, taunted]}}}}
    - {as: Aki, orders: Toki attack small1, refused: true}

- name: a taunted Cerulean must attack the singer, for that round only, but counters as usual
  rules: [F11, F29, F38, F54]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Toki, kind: friend, player: Aki, at: E2, has: [serenade]}
      - {id: Fennec, kind: friend, player: Aki, at: D4, has: [claw]}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Toki serenade; Fennec attack medium1, dice: [3, 1], expect: {units: {medium1: {hp: 2}, Fennec: {hp: 5}, Toki: {hp: 6}}}}
    - {as: Dai, orders: medium1 attack Fennec, refused: true}
    - {as: Dai, orders: medium1 attack Toki, dice: [2], expect: {units: {Toki: {hp: 4}, medium1: {status: [engaged]}}}}
    - {as: Aki, orders: pass}
    - {as: Dai, orders: medium1 attack Fennec, dice: [1, 6], expect: {units: {Fennec: {hp: 4}}}}

- name: once the singer is down a taunted Cerulean takes its second target
  rules: [F7, F29, F54]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Toki, kind: friend, player: Aki, at: E2, has: [serenade], hp: 1}
      - {id: Fennec, kind: friend, player: Aki, at: E6, has: []}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: E1}
      - {id: small2, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Toki serenade}
    - {as: Dai, orders: small1 attack Toki; medium1 attack Toki else Fennec, dice: [1, 3], expect: {units: {Toki: {hp: 0, status: [down]}, Fennec: {hp: 3}}}}

- name: a bun restores 3 HP up to the eater's own maximum, and is used up
  rules: [F7, F30, F53]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Bear, kind: friend, player: Aki, at: B2, has: [toughness, bun, bun], hp: 4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Bear eat bun, expect: {units: {Bear: {hp: 7, left: {bun: 1}}}}}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Bear eat bun, expect: {units: {Bear: {hp: 8, left: {bun: 0}}}}}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Bear eat bun, refused: true}

- name: going down stops at 0 HP and clears every status, and a fed ally may counter
  rules: [F7, F30, F38]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D3, has: [song, bun]}
      - {id: Fennec, kind: friend, player: Aki, at: D4, has: [kick, unleash], hp: 3, prone: true}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval sing; Fennec unleash; Fennec attack medium1, dice: [1, 3], expect: {units: {Fennec: {at: D4, hp: 0, status: [down]}}}}
    - {as: Dai, orders: medium1 attack Fennec, refused: true}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Serval feed Fennec, expect: {units: {Fennec: {hp: 1, status: [engaged]}}}}
    - {as: Dai, orders: medium1 attack Fennec, dice: [6, 2], expect: {units: {medium1: {hp: 2}}}}

- name: a curry that downs the last Friend loses the game
  rules: [F7, F31, F44]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [curry], hp: 1, sp: 0}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval eat curry, dice: [6], expect: {over: true, result: ceruleans, winners: [Dai], units: {Serval: {hp: 0, status: [down]}}}}

- name: a smash for no damage still floors a large, which must spend a turn standing
  rules: [F32, F34, F37]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Bear, kind: friend, player: Aki, at: D4, has: [smash]}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Bear attack large1 with smash, dice: [1, 1], expect: {units: {large1: {hp: 6, status: [engaged, prone]}, Bear: {hp: 5}}}}
    - {as: Dai, orders: large1 move F4, refused: true}
    - {as: Dai, orders: large1 stand; large1 attack Bear, refused: true}
    - {as: Dai, orders: large1 stand, expect: {units: {large1: {status: [engaged]}}}}

- name: a smash never floors the huge, which counters once at its full check
  rules: [F34, F38]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Bear, kind: friend, player: Aki, at: D4, has: [smash]}
      - {id: Lion, kind: friend, player: Aki, at: D3, has: [smash]}
      - {id: huge1, kind: huge, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Bear attack huge1 with smash; Lion attack huge1 with smash, dice: [2, 2, 3], expect: {units: {huge1: {hp: 11, status: [engaged]}, Bear: {hp: 1}, Lion: {hp: 6}}}}

- name: a smash reaches 1, floors its user on a 6, and spends SP on a miss
  rules: [F33, F34, F53]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Rhino, kind: friend, player: Aki, at: D4, has: [horn, smash], sp: 1}
      - {id: small1, kind: small, at: E4}
      - {id: small2, kind: small, at: D6}
      - {id: small3, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Rhino attack small2 with smash, refused: true}
    - {as: Aki, orders: Rhino attack small1 with smash, dice: [6], expect: {units: {Rhino: {sp: 0, status: [engaged, prone]}, small1: {hp: 1, status: []}}}}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Rhino attack small1 with smash, refused: true}

- name: a flurry under a song still hits on 4, ignores armour and does not wear it
  rules: [F25, F35]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D3, has: [flurry, song]}
      - {id: Bear, kind: friend, player: Aki, at: D4, has: [kick, unleash, precision]}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval sing; Bear unleash; Serval attack large1 with flurry; Bear attack large1, dice: [4, 1, 5, 4, 2, 6], expect: {units: {large1: {hp: 3}, Serval: {sp: 2}}}}

- name: all four flurry dice are rolled though the first one kills
  rules: [F35, F55]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [flurry]}
      - {id: Fennec, kind: friend, player: Aki, at: H4, has: [kick]}
      - {id: small1, kind: small, at: E4}
      - {id: small2, kind: small, at: I4}
      - {id: small3, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval attack small1 with flurry; Fennec attack small2, dice: [1, 6, 6, 6, 1], expect: {units: {small1: {at: null, hp: 0}, small2: {at: null, hp: 0}}}}

- name: a helper adds 1 to seawater, spends nothing and is not countered
  rules: [F10, F36, F38]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Ranger, kind: human, player: Aki, at: D3, has: [seawater]}
      - {id: Fennec, kind: friend, player: Aki, at: E3, has: []}
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick]}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Fennec help Ranger; Fennec attack large1; Ranger attack large1 with seawater, refused: true}
    - {as: Aki, orders: Fennec help Ranger; Ranger attack large1 with seawater; Serval attack large1, dice: [4, 2, 1], expect: {units: {large1: {hp: 2}, Ranger: {hp: 5, sp: 2}, Fennec: {hp: 6, sp: 3}}}}

- name: a counter goes to the first attacker within reach, once
  rules: [F38]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: E4, has: [kick]}
      - {id: medium1, kind: medium, at: E2}
      - {id: small1, kind: small, at: F4}
      - {id: small2, kind: small, at: D4}
      - {id: small3, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: medium1 attack Serval; small1 attack Serval; small2 attack Serval, dice: [6, 6, 6, 1], expect: {units: {small1: {at: null, hp: 0}, small2: {hp: 1}, medium1: {hp: 4}}}}

- name: a counter passes over an attacker that an earlier counter has downed
  rules: [F38, F44]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Rhino, kind: friend, player: Aki, at: E2, has: [horn]}
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick]}
      - {id: huge1, kind: huge, at: E4, hp: 2}
      - {id: medium1, kind: medium, at: C4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: huge1 attack Rhino with great_tail; huge1 attack Serval with great_stomp; medium1 attack Serval, dice: [6, 6, 6, 1, 2], expect: {over: false, units: {huge1: {at: null, hp: 0}, medium1: {hp: 2}}}}

- name: a named counter weapon is used where it reaches, and the default where it does not
  rules: [F38, F39]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Rhino, kind: friend, player: Aki, at: D4, has: [horn, kick]}
      - {id: large1, kind: large, at: E4}
      - {id: medium1, kind: medium, at: D6}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Rhino set counter kick}
    - {as: Dai, orders: large1 attack Rhino, dice: [6, 2], expect: {units: {large1: {hp: 6}}}}
    - {as: Aki, orders: pass}
    - {as: Dai, orders: medium1 attack Rhino, dice: [6, 2], expect: {units: {medium1: {hp: 1}}}}
    - {as: Aki, orders: Rhino set counter default}
    - {as: Dai, orders: large1 attack Rhino, dice: [6, 2], expect: {units: {large1: {hp: 3}}}}

- name: a Cerulean's counter can be set too, and stays set
  rules: [F38, F39]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: []}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: large1 set counter stomp}
    - {as: Aki, orders: Serval attack large1, dice: [6, 3], expect: {units: {Serval: {hp: 2}}}}
    - {as: Dai, orders: large1 set counter none}
    - {as: Aki, orders: Serval attack large1, dice: [6], expect: {units: {Serval: {hp: 2}}}}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Serval attack large1, dice: [6, 1], refused: true}

- name: by default the feather rerolls only a die that would down, and the new die is final
  rules: [F40, F41, F55]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: E4, has: [feather]}
      - {id: Fennec, kind: friend, player: Aki, at: A1, has: []}
      - {id: medium1, kind: medium, at: E2}
      - {id: medium2, kind: medium, at: E6}
      - {id: medium3, kind: medium, at: G4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: medium1 attack Serval; medium2 attack Serval, dice: [3, 3, 4], expect: {units: {Serval: {hp: 0, left: {feather: 1}}}}}

- name: set to hit, the feather rerolls any hit, twice a game
  rules: [F41, F55]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: E4, has: [feather]}
      - {id: medium1, kind: medium, at: E2}
      - {id: medium2, kind: medium, at: E6}
      - {id: medium3, kind: medium, at: G4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval set feather hit}
    - {as: Dai, orders: medium1 attack Serval; medium2 attack Serval; medium3 attack Serval, dice: [1, 5, 2, 6, 3], expect: {units: {Serval: {hp: 3, left: {feather: 0}}}}}

- name: set to miss on the same sheet, the feather rerolls a smash's 6 once, and guards no more
  rules: [F34, F40, F41]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Bear, kind: friend, player: Aki, at: D4, has: [feather, smash], hp: 2}
      - {id: Fennec, kind: friend, player: Aki, at: A1, has: []}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Bear attack medium1 with smash; Bear set feather miss, dice: [6, 5, 1], expect: {units: {Bear: {hp: 1, status: [engaged], left: {feather: 1}}, medium1: {hp: 4}}}}
    - {as: Dai, orders: medium1 attack Bear, dice: [1], expect: {units: {Bear: {hp: 0, left: {feather: 1}}}}}

- name: a die that its roller has rerolled cannot be rerolled by its target
  rules: [F40, F41, F47]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true, friendly_fire: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick, feather], team: A}
      - {id: Fennec, kind: friend, player: Ben, at: E4, has: [feather], team: B}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Ben, orders: Fennec set feather hit; Fennec set counter none}
    - {as: Aki, orders: Serval set feather miss; Serval attack Fennec, dice: [6, 2], expect: {units: {Fennec: {hp: 2, left: {feather: 2}}, Serval: {left: {feather: 1}}}}}

- name: the roller's Lucky Beast goes first, and the target's feather may then reroll
  rules: [F40, F41, F43, F47]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true, friendly_fire: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Ranger, kind: human, player: Aki, at: D4, has: [lucky_beast], team: A}
      - {id: Fennec, kind: friend, player: Ben, at: E4, has: [feather], team: B}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Ben, orders: Fennec set feather hit; Fennec set counter none}
    - {as: Aki, orders: Ranger attack Fennec, dice: [3, 1], expect: {units: {Fennec: {hp: 5, left: {feather: 1}}, Ranger: {left: {lucky_beast: 0}}}}}

- name: set to boost, the Lucky Beast adds 1 only where the die still hits
  rules: [F36, F43]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Ranger, kind: human, player: Aki, at: D3, has: [seawater, lucky_beast]}
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick]}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Ranger set lucky_beast boost; Ranger attack large1 with seawater, dice: [3, 6], expect: {units: {Ranger: {left: {lucky_beast: 1}}}}}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Ranger attack large1 with seawater; Serval attack large1, dice: [1, 2, 6], expect: {units: {large1: {hp: 4}, Ranger: {left: {lucky_beast: 0}}}}}

- name: the Lucky Beast saves a curry, and then is spent
  rules: [F31, F43]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Ranger, kind: human, player: Aki, at: D3, has: [seawater, lucky_beast, curry]}
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick]}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Ranger eat curry, dice: [6], expect: {units: {Ranger: {hp: 6, left: {lucky_beast: 0}}}}}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Ranger attack large1 with seawater; Serval attack large1, dice: [4, 2, 6], expect: {units: {large1: {hp: 6}}}}

- name: with the goal huge the rest may live, and the turn is played out first
  rules: [F11, F38, F44]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    goal: huge
    ceruleans_by: Dai
    units:
      - {id: Rhino, kind: friend, player: Aki, at: D4, has: [horn]}
      - {id: Serval, kind: friend, player: Aki, at: H4, has: []}
      - {id: huge1, kind: huge, at: E4, hp: 2}
      - {id: medium1, kind: medium, at: I4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Rhino attack huge1; Serval attack medium1, dice: [1, 6, 2], expect: {over: true, result: friends, winners: [Aki], units: {Serval: {hp: 4}}}}

- name: the Ceruleans win only when the humans are down too
  rules: [F7, F44]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [], hp: 1}
      - {id: Ranger, kind: human, player: Aki, at: D3, has: [], hp: 1}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: medium1 attack Serval, dice: [4], expect: {over: false, units: {Serval: {hp: 0}}}}
    - {as: Aki, orders: pass}
    - {as: Dai, orders: medium1 attack Ranger, dice: [1], expect: {over: true, result: ceruleans, winners: [Dai]}}

- name: the last round is played to its end, and then the Ceruleans win
  rules: [F8, F11, F44]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    round: 2
    round_limit: 3
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A1, has: []}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: pass, expect: {round: 3, over: false}}
    - {as: Aki, orders: pass, expect: {round: 3, side: ceruleans, over: false}}
    - {as: Dai, orders: pass, expect: {over: true, phase: over, result: ceruleans, winners: [Dai], round: 3, side: ceruleans}}

- name: a counter that clears the table in the last round beats the round limit
  rules: [F11, F38, F44]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    round: 10
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick]}
      - {id: small1, kind: small, at: E4}
  steps:
    - {as: Aki, orders: pass}
    - {as: Dai, orders: small1 attack Serval, dice: [1, 1], expect: {over: true, result: friends, winners: [Aki]}}

- name: the second team's action comes before the first team's melee
  rules: [F23, F45, F46, F55]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick], team: A}
      - {id: Fennec, kind: friend, player: Ben, at: E1, has: [stone], team: B}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval attack large1}
    - {as: Ben, orders: Fennec throw large1, dice: [5, 2, 6], expect: {scores: {A: 1, B: 1}, units: {large1: {hp: 5}}}}

- name: phase by phase the teams are asked in turn, and counters wait for both
  rules: [F38, F45, F46, F50]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true, pace: phase}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    round: 2
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick], team: A}
      - {id: Fennec, kind: friend, player: Ben, at: D3, has: [kick], team: B}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  expect: {phase: move, waiting: [Ben]}
  steps:
    - {as: Aki, orders: pass, refused: true}
    - {as: Ben, orders: pass, expect: {phase: move, waiting: [Aki]}}
    - {as: Aki, orders: pass, expect: {phase: action, waiting: [Ben]}}
    - {as: Ben, orders: pass, expect: {phase: action, waiting: [Aki]}}
    - {as: Aki, orders: pass, expect: {phase: melee, waiting: [Ben]}}
    - {as: Ben, orders: Fennec attack large1, dice: [2], expect: {phase: melee, waiting: [Aki], scores: {A: 0, B: 1}, units: {large1: {hp: 6, armour: 3}}}}
    - {as: Aki, orders: Serval attack large1, dice: [2, 1], expect: {side: ceruleans, scores: {A: 1, B: 1}, units: {large1: {hp: 5}, Fennec: {hp: 5}, Serval: {hp: 6}}}}

- name: the blow that downs a large scores its wear as well
  rules: [F23, F46]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Bear, kind: friend, player: Aki, at: D4, has: [great_claw], team: A}
      - {id: Fennec, kind: friend, player: Ben, at: A1, has: [], team: B}
      - {id: large1, kind: large, at: E4, hp: 1}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Ben, orders: pass}
    - {as: Aki, orders: Bear attack large1, dice: [1], expect: {scores: {A: 5, B: 0}, units: {large1: {at: null, hp: 0}}}}

- name: when the Ceruleans win both teams lose, whatever the points
  rules: [F44, F46]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    round_limit: 1
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A1, has: [], team: A}
      - {id: Fennec, kind: friend, player: Ben, at: D4, has: [kick], team: B}
      - {id: small1, kind: small, at: E4}
      - {id: small2, kind: small, at: L8}
  steps:
    - {as: Aki, orders: pass}
    - {as: Ben, orders: Fennec attack small1, dice: [1]}
    - {as: Dai, orders: pass, expect: {over: true, result: ceruleans, scores: {A: 0, B: 1}, winners: [Dai]}}

- name: friendly fire that downs costs 5 points, and a decoyed smash still costs SP
  rules: [F42, F46, F47]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true, friendly_fire: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Bear, kind: friend, player: Aki, at: D3, has: [smash], team: A}
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick], team: A}
      - {id: Fennec, kind: friend, player: Ben, at: E4, has: [decoy], team: B, hp: 3}
      - {id: Lion, kind: friend, player: Ben, at: A8, has: [], team: B}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval attack Bear, refused: true}
    - {as: Ben, orders: pass}
    - {as: Aki, orders: Bear attack Fennec with smash; Serval attack Fennec, dice: [1], expect: {scores: {A: -5, B: 0}, units: {Bear: {sp: 2}, Fennec: {hp: 0, left: {decoy: 0}}}}}

- name: interference waits for an attacker within 6 hexes, and there hits only on 3
  rules: [F24, F48]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Ben, at: E8, has: [kick], team: B}
      - {id: Lion, kind: friend, player: Ben, at: E7, has: [kick], team: B}
      - {id: Fennec, kind: friend, player: Aki, at: E1, has: [], team: A}
      - {id: small1, kind: small, at: F8}
      - {id: small2, kind: small, at: D6}
      - {id: small3, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Fennec interfere}
    - {as: Ben, orders: Serval attack small1; Lion attack small2, dice: [2, 4, 2], expect: {scores: {A: 0, B: 2}, units: {small1: {at: null, hp: 0}, small2: {at: null, hp: 0}}}}

- name: one die hinders two more attackers, the nearest and then the first in the scenario
  rules: [F48]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: E4, has: [kick], team: A}
      - {id: Lion, kind: friend, player: Aki, at: E2, has: [kick], team: A}
      - {id: Rhino, kind: friend, player: Aki, at: E6, has: [kick], team: A}
      - {id: Moose, kind: friend, player: Aki, at: E5, has: [kick], team: A}
      - {id: Fennec, kind: friend, player: Ben, at: A4, has: [], team: B}
      - {id: small1, kind: small, at: F3}
      - {id: small2, kind: small, at: F6}
      - {id: small3, kind: small, at: F1}
      - {id: small4, kind: small, at: F5}
      - {id: small5, kind: small, at: L8}
  steps:
    - {as: Ben, orders: Fennec interfere}
    - {as: Aki, orders: Serval attack small1; Rhino attack small2; Lion attack small3; Moose attack small4, dice: [4, 2, 2, 2, 2], expect: {units: {small1: {hp: 1}, small2: {at: null, hp: 0}, small3: {hp: 1}, small4: {hp: 1}}}}

- name: named interference waits for that unit, and spares one 3 hexes from it
  rules: [F48, F55]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: E2, has: [kick], team: A}
      - {id: Rhino, kind: friend, player: Aki, at: E5, has: [kick], team: A}
      - {id: Lion, kind: friend, player: Aki, at: E8, has: [kick], team: A}
      - {id: Fennec, kind: friend, player: Ben, at: B4, has: [], team: B}
      - {id: small1, kind: small, at: F1}
      - {id: small2, kind: small, at: F5}
      - {id: small3, kind: small, at: F8}
      - {id: small4, kind: small, at: L8}
  steps:
    - {as: Ben, orders: Fennec interfere Rhino}
    - {as: Aki, orders: Serval attack small1; Rhino attack small2; Lion attack small3, dice: [2, 1, 2, 2], expect: {units: {small1: {at: null, hp: 0}, small2: {hp: 1}, small3: {at: null, hp: 0}}}}

- name: 'half the round is rounded down: 5 brings nothing and 6 a small with a new number'
  rules: [F2, F49]
  game: friends
  players: [Aki, Dai]
  options: {forecast: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    round: 3
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [kick]}
      - {id: Fennec, kind: friend, player: Aki, at: B6, has: [kick]}
      - {id: small1, kind: small, at: C2}
      - {id: small2, kind: small, at: C6}
      - {id: huge1, kind: huge, at: H4}
  steps:
    - {as: Aki, orders: Serval attack small1, dice: [1]}
    - {as: Dai, orders: pass, dice: [4], expect: {round: 4, units: {small1: {at: null, hp: 0}, small3: null}}}
    - {as: Aki, orders: pass}
    - {as: Dai, orders: pass, dice: [4], expect: {units: {small1: {at: null, hp: 0}, small3: {kind: small, at: I4, hp: 1, armour: 2}, small4: null}}}

- name: a 7 brings two smalls, and no more come than there were at the start
  rules: [F49]
  game: friends
  players: [Aki, Dai]
  options: {forecast: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    round: 4
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [kick]}
      - {id: Fennec, kind: friend, player: Aki, at: B6, has: [kick]}
      - {id: small1, kind: small, at: C2}
      - {id: small2, kind: small, at: C6}
      - {id: huge1, kind: huge, at: H4}
  steps:
    - {as: Aki, orders: Serval attack small1; Fennec attack small2, dice: [1, 1]}
    - {as: Dai, orders: pass, dice: [5], expect: {units: {small3: {at: I4}, small4: {at: I5}}}}
    - {as: Aki, orders: pass}
    - {as: Dai, orders: pass, dice: [5], expect: {round: 6, units: {small5: null}}}

- name: an 8 brings a medium, to an open hex that is next to nobody who is up
  rules: [F2, F3, F49]
  game: friends
  players: [Aki, Dai]
  options: {forecast: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [I4], springs: [I5]}
    round: 7
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [kick]}
      - {id: Ranger, kind: human, player: Aki, at: I2, has: []}
      - {id: Fennec, kind: friend, player: Aki, at: I7, has: [], hp: 0}
      - {id: medium1, kind: medium, at: C2, hp: 1}
      - {id: huge1, kind: huge, at: H4}
  steps:
    - {as: Aki, orders: Serval attack medium1, dice: [1]}
    - {as: Dai, orders: pass, dice: [5], expect: {units: {medium2: {kind: medium, at: I6, hp: 4}}}}

- name: with the huge in the last column any column will do, and with no huge no die is rolled
  rules: [F2, F49]
  game: friends
  players: [Aki, Dai]
  options: {forecast: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [kick]}
      - {id: Rhino, kind: friend, player: Aki, at: L2, has: [horn]}
      - {id: small1, kind: small, at: C2}
      - {id: huge1, kind: huge, at: L4, hp: 2}
      - {id: small2, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval attack small1, dice: [1]}
    - {as: Dai, orders: pass, dice: [6], expect: {round: 2, units: {small3: {at: K4}}}}
    - {as: Aki, orders: Rhino attack huge1, dice: [1], expect: {units: {huge1: {at: null, hp: 0}}}}
    - {as: Dai, orders: pass, dice: [5], refused: true}
    - {as: Dai, orders: pass, expect: {round: 3, units: {small4: null}}}

- name: phase by phase each sheet is resolved at once and holds only that phase's orders
  rules: [F8, F50]
  game: friends
  players: [Aki, Dai]
  options: {pace: phase}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B4, has: [claw]}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  expect: {phase: move, waiting: [Aki]}
  steps:
    - {as: Aki, orders: Serval move D4; Serval attack medium1, refused: true}
    - {as: Aki, orders: Serval move D4, expect: {phase: action, units: {Serval: {at: D4}}}}
    - {as: Aki, orders: Serval move C4, refused: true}
    - {as: Aki, orders: pass, expect: {phase: melee, side: friends}}
    - {as: Aki, orders: Serval attack medium1, dice: [3, 1], expect: {phase: move, side: ceruleans, waiting: [Dai], units: {medium1: {hp: 3}, Serval: {hp: 5}}}}

- name: phase by phase the Ceruleans are asked three times too, and a player with nobody up is not
  rules: [F8, F50]
  game: friends
  players: [Aki, Ben, Dai]
  options: {pace: phase}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A1, has: []}
      - {id: Fennec, kind: friend, player: Ben, at: A8, has: [], hp: 0}
      - {id: small1, kind: small, at: L8}
  expect: {waiting: [Aki]}
  steps:
    - {as: Ben, orders: pass, refused: true}
    - {as: Aki, orders: pass}
    - {as: Aki, orders: pass}
    - {as: Aki, orders: pass}
    - {as: Dai, orders: pass, expect: {side: ceruleans, phase: action}}
    - {as: Dai, orders: pass, expect: {side: ceruleans, phase: melee}}
    - {as: Dai, orders: pass, expect: {round: 2, side: friends, phase: move, waiting: [Aki]}}

- name: a sealed sheet does nothing until the last is in, and a new one replaces it whole
  rules: [F50, F51]
  game: friends
  players: [Aki, Ben, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A1, has: []}
      - {id: Lion, kind: friend, player: Aki, at: C1, has: []}
      - {id: Fennec, kind: friend, player: Ben, at: E1, has: []}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Dai, orders: pass, refused: true}
    - {as: Aki, orders: Serval move A3; Lion move C3, expect: {waiting: [Ben], side: friends, units: {Serval: {at: A1}}}}
    - {as: Aki, orders: Serval move A4, expect: {waiting: [Ben]}}
    - {as: Ben, orders: Fennec move E2, expect: {waiting: [Dai], units: {Serval: {at: A4}, Lion: {at: C1}, Fennec: {at: E2}}}}
    - {as: Aki, orders: Serval move A5, refused: true}

- name: seat beats arrival, and the loser of a hex stops at the cheapest of the nearest
  rules: [F51, F52, F54]
  game: friends
  players: [Ben, Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Fennec, kind: friend, player: Aki, at: E7, has: []}
      - {id: Serval, kind: friend, player: Ben, at: E2, has: []}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Fennec move E4}
    - {as: Aki, orders: Fennec move E1, refused: true}
    - {as: Ben, orders: Serval move E4, expect: {units: {Serval: {at: E4}, Fennec: {at: E5}}}}

- name: an early move takes the hex, and the loser goes where its attack is still legal
  rules: [F52, F54]
  game: friends
  players: [Aki, Ben, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Bear, kind: friend, player: Aki, at: G4, has: [smash]}
      - {id: Serval, kind: friend, player: Ben, at: E2, has: []}
      - {id: small1, kind: small, at: D4}
      - {id: small2, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Bear move E4; Bear attack small1 with smash}
    - {as: Ben, orders: Serval move E4 early, dice: [2], expect: {units: {Serval: {at: E4}, Bear: {at: E5, sp: 2}, small1: {at: null, hp: 0}}}}

- name: a late attack waits for a later seat, and lines of different phases come in any order
  rules: [F23, F52]
  game: friends
  players: [Aki, Ben, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B4, has: [kick]}
      - {id: Fennec, kind: friend, player: Ben, at: D3, has: []}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval attack large1 late; Serval move D4}
    - {as: Ben, orders: Fennec attack large1, dice: [1, 2, 1], expect: {units: {large1: {hp: 5}, Fennec: {hp: 5}, Serval: {at: D4, hp: 6}}}}

- name: an order needs its skill, item or SP, and interference needs team play
  rules: [F48, F53]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [claw, flurry], sp: 0}
      - {id: Fennec, kind: friend, player: Aki, at: E2, has: []}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval attack medium1 with flurry, refused: true}
    - {as: Aki, orders: Fennec sing, refused: true}
    - {as: Aki, orders: Fennec throw medium1, refused: true}
    - {as: Aki, orders: Fennec eat curry, refused: true}
    - {as: Aki, orders: Fennec move E1 fly, refused: true}
    - {as: Aki, orders: Fennec move E1 jump medium1, refused: true}
    - {as: Aki, orders: Fennec interfere, refused: true}
    - {as: Aki, orders: Serval attack medium1, dice: [3, 6], expect: {units: {medium1: {hp: 3}}}}

- name: a sheet may count on the sender's own moves but not on another player's
  rules: [F51, F53]
  game: friends
  players: [Aki, Ben, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A2, has: []}
      - {id: Lion, kind: friend, player: Aki, at: A1, has: []}
      - {id: Fennec, kind: friend, player: Ben, at: B2, has: []}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A5; Lion move A2}
    - {as: Ben, orders: Fennec move A1, refused: true}
    - {as: Ben, orders: Fennec move A5, expect: {units: {Serval: {at: A5}, Lion: {at: A2}, Fennec: {at: A4}}}}

- name: an attack on a fallen target goes to its next legal one, or lapses with no die and no SP
  rules: [F53, F54]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [kick]}
      - {id: Bear, kind: friend, player: Aki, at: D3, has: [smash]}
      - {id: Lion, kind: friend, player: Aki, at: E3, has: [kick]}
      - {id: small1, kind: small, at: E4}
      - {id: small2, kind: small, at: E2}
      - {id: small3, kind: small, at: I4}
      - {id: small4, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Lion attack small3 else small4, refused: true}
    - {as: Aki, orders: Serval attack small1; Bear attack small1 with smash; Lion attack small3 else small1 else small2, dice: [1, 1], expect: {units: {small1: {at: null, hp: 0}, small2: {at: null, hp: 0}, small3: {hp: 1}, Bear: {sp: 3}}}}

- name: a carry whose landing hex is taken lapses with its move, and a beaten mover may stay put
  rules: [F19, F54]
  game: friends
  players: [Aki, Ben, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Lion, kind: friend, player: Aki, at: C6, has: []}
      - {id: Serval, kind: friend, player: Ben, at: A4, has: []}
      - {id: Fennec, kind: friend, player: Ben, at: A5, has: [], hp: 0}
      - {id: Bear, kind: friend, player: Ben, at: B8, has: []}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Lion move A8}
    - {as: Ben, orders: Serval move A7 carry Fennec A8, expect: {units: {Lion: {at: A8}, Serval: {at: A4}, Fennec: {at: A5, hp: 0}}}}
    - {as: Dai, orders: pass}
    - {as: Aki, orders: Lion move B7}
    - {as: Ben, orders: Bear move B7, expect: {units: {Lion: {at: B7}, Bear: {at: B8}}}}

- name: two units in one hex are refused
  rules: [F3]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: []}
      - {id: Fennec, kind: friend, player: Aki, at: B2, has: [], hp: 0}
      - {id: small1, kind: small, at: L8}
  refused: true

- name: a Cerulean placed in a spring is refused
  rules: [F3]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: [E4]}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: []}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  refused: true

- name: a Friend placed above its maximum HP is refused
  rules: [F5, F7]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [], hp: 7}
      - {id: small1, kind: small, at: L8}
  refused: true

- name: a Friend placed with 4 SP is refused
  rules: [F5]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [], sp: 4}
      - {id: small1, kind: small, at: L8}
  refused: true

- name: a prone huge is refused
  rules: [F37]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: []}
      - {id: huge1, kind: huge, at: E4, prone: true}
      - {id: small1, kind: small, at: L8}
  refused: true

- name: a move to the unit's own hex is legal unless it is prone, and only a prone unit may stand
  rules: [F12, F32, F37]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: []}
      - {id: Fennec, kind: friend, player: Aki, at: A1, has: [], prone: true}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Fennec move A1, refused: true}
    - {as: Aki, orders: Serval stand, refused: true}
    - {as: Aki, orders: Serval move D4, expect: {units: {Serval: {at: D4, status: [engaged]}}}}

- name: a bather cannot sing or unleash but may set orders, a downed unit may not, and nobody unleashes twice
  rules: [F20, F26, F39]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: [A1]}
    ceruleans_by: Dai
    units:
      - {id: Toki, kind: friend, player: Aki, at: A1, has: [song, unleash]}
      - {id: Fennec, kind: friend, player: Aki, at: C1, has: [], hp: 0}
      - {id: Serval, kind: friend, player: Aki, at: E1, has: [unleash]}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Toki sing, refused: true}
    - {as: Aki, orders: Toki unleash, refused: true}
    - {as: Aki, orders: Fennec set counter none, refused: true}
    - {as: Aki, orders: Serval unleash; Serval unleash, refused: true}
    - {as: Aki, orders: Toki set counter none; Serval unleash, expect: {units: {Toki: {hp: 6, status: [bathing]}, Serval: {hp: 5, status: [unleashed]}}}}

- name: the huge's bare orders take the first unused weapon that reaches
  rules: [F10, F33]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [toughness]}
      - {id: Fennec, kind: friend, player: Aki, at: E2, has: []}
      - {id: huge1, kind: huge, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval set counter none}
    - {as: Dai, orders: huge1 attack Fennec; huge1 attack Fennec, refused: true}
    - {as: Dai, orders: huge1 attack Serval; huge1 attack Serval, dice: [1, 4], expect: {units: {Serval: {hp: 0}, Fennec: {hp: 6}}}}

- name: a taunted huge must strike the singer first, and is then free with a weapon that cannot reach her
  rules: [F10, F29]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Toki, kind: friend, player: Aki, at: E2, has: [serenade]}
      - {id: Fennec, kind: friend, player: Aki, at: D4, has: []}
      - {id: huge1, kind: huge, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Toki serenade; Fennec set counter none, expect: {units: {huge1: {status: [engaged, taunted]}}}}
    - {as: Dai, orders: huge1 attack Fennec with great_stomp; huge1 attack Toki with great_tail, refused: true}
    - {as: Dai, orders: huge1 attack Toki with great_tail; huge1 attack Fennec with great_stomp, dice: [3, 1], expect: {units: {Toki: {hp: 2}, Fennec: {hp: 3}}}}

- name: a serenade needs no line, but a singer behind an obstacle binds nobody
  rules: [F4, F29]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [E3], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Toki, kind: friend, player: Aki, at: E2, has: [serenade]}
      - {id: Fennec, kind: friend, player: Aki, at: E6, has: []}
      - {id: medium1, kind: medium, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Toki serenade, expect: {units: {medium1: {status: [taunted]}}}}
    - {as: Dai, orders: medium1 attack Fennec, dice: [2], expect: {units: {Fennec: {hp: 4}}}}

- name: help from the other team counts only in a round in which that team goes first
  rules: [F36, F45, F46]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Ranger, kind: human, player: Aki, at: D4, has: [seawater], team: A}
      - {id: Fennec, kind: friend, player: Ben, at: D3, has: [], team: B}
      - {id: large1, kind: large, at: E4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Ben, orders: Fennec help Ranger}
    - {as: Aki, orders: Ranger attack large1 with seawater, dice: [4, 6], expect: {scores: {A: 0, B: 0}}}
    - {as: Dai, orders: pass}
    - {as: Ben, orders: Fennec help Ranger}
    - {as: Aki, orders: Ranger attack large1 with seawater, dice: [4, 6], expect: {scores: {A: 4, B: 0}}}

- name: a feather looks at the flurry's running total, and each reroll follows its own die
  rules: [F35, F41, F47, F55]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true, friendly_fire: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: D4, has: [flurry], team: A}
      - {id: Fennec, kind: friend, player: Ben, at: E4, has: [feather], team: B, hp: 2}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Ben, orders: Fennec set counter none}
    - {as: Aki, orders: Serval attack Fennec with flurry, dice: [1, 2, 5, 6, 3, 6], expect: {units: {Fennec: {hp: 1, left: {feather: 0}}}}}

- name: a 6 brings one small though two are missing, and a 7 then as many as are allowed
  rules: [F49]
  game: friends
  players: [Aki, Dai]
  options: {forecast: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [kick]}
      - {id: Fennec, kind: friend, player: Aki, at: B6, has: [kick]}
      - {id: small1, kind: small, at: C2}
      - {id: small2, kind: small, at: C6}
      - {id: huge1, kind: huge, at: H4}
  steps:
    - {as: Aki, orders: Serval attack small1; Fennec attack small2, dice: [1, 1]}
    - {as: Dai, orders: pass, dice: [6], expect: {units: {small3: {at: I4}, small4: null}}}
    - {as: Aki, orders: pass}
    - {as: Dai, orders: pass, dice: [6], expect: {units: {small4: {at: I5}, small5: null}}}

- name: an arrival comes behind the first huge in scenario order, with its kind's highest number plus 1
  rules: [F49]
  game: friends
  players: [Aki, Dai]
  options: {forecast: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [kick]}
      - {id: small5, kind: small, at: C2}
      - {id: huge2, kind: huge, at: H6}
      - {id: huge1, kind: huge, at: H2}
  steps:
    - {as: Aki, orders: Serval attack small5, dice: [1]}
    - {as: Dai, orders: pass, dice: [6], expect: {units: {small1: null, small6: {at: I6}}}}

- name: with no hex clear of the Friends nothing arrives
  rules: [F49]
  game: friends
  players: [Aki, Dai]
  options: {forecast: true}
  setup:
    map: {columns: 3, rows: 2, obstacles: [A2, B2, C2], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A1, has: [kick]}
      - {id: small1, kind: small, at: B1}
      - {id: huge1, kind: huge, at: C1}
  steps:
    - {as: Aki, orders: Serval attack small1, dice: [1]}
    - {as: Dai, orders: pass, dice: [6], expect: {round: 2, units: {small2: null}}}

- name: equally near and equally cheap fallbacks go by row
  rules: [F2, F52, F54]
  game: friends
  players: [Aki, Ben, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Bear, kind: friend, player: Aki, at: G4, has: []}
      - {id: Serval, kind: friend, player: Ben, at: E2, has: []}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Bear move E4}
    - {as: Ben, orders: Serval move E4 early, expect: {units: {Serval: {at: E4}, Bear: {at: F3}}}}

- name: a diverted unit stays far from its goal if only there is one of its targets legal
  rules: [F54]
  game: friends
  players: [Aki, Ben, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [B1, B2, B3, B4, B5, B6, B7, B8], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A4, has: []}
      - {id: Bear, kind: friend, player: Ben, at: A2, has: [kick]}
      - {id: small1, kind: small, at: A1}
      - {id: small2, kind: small, at: A6}
      - {id: small3, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A5}
    - {as: Ben, orders: Bear move A5; Bear attack small2 else small1, dice: [1], expect: {units: {Bear: {at: A2}, small1: {at: null, hp: 0}, small2: {hp: 1}}}}

- name: a diverted unit ends in a spring only if its goal was one
  rules: [F20, F54]
  game: friends
  players: [Aki, Ben, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [B1, B2, B3, B4, B5, B6, B7, B8], springs: [A3, G3, G4]}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A5, has: []}
      - {id: Lion, kind: friend, player: Aki, at: G5, has: []}
      - {id: Fennec, kind: friend, player: Ben, at: A1, has: []}
      - {id: Bear, kind: friend, player: Ben, at: G1, has: []}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A4; Lion move G4}
    - {as: Ben, orders: Fennec move A4; Bear move G4, expect: {units: {Fennec: {at: A5, status: []}, Bear: {at: G3, status: [bathing]}}}}

- name: orders and the Ceruleans' names may be Japanese
  rules: [F33, F52]
  game: friends
  players: [Aki, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B4, has: [kick]}
      - {id: medium1, kind: medium, at: E4}
      - {id: large1, kind: large, at: J4}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval 移動 D4 先; Serval 攻撃 大1 または 中1, dice: [2, 6], expect: {units: {Serval: {at: D4}, medium1: {hp: 2}}}}
    - {as: Dai, orders: パス, expect: {round: 2}}

- name: the interferer's own feather rerolls its miss
  rules: [F41, F48]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: E4, has: [kick], team: A}
      - {id: Fennec, kind: friend, player: Ben, at: E1, has: [feather], team: B}
      - {id: small1, kind: small, at: E5}
      - {id: small2, kind: small, at: L8}
  steps:
    - {as: Ben, orders: Fennec set feather miss; Fennec interfere}
    - {as: Aki, orders: Serval attack small1, dice: [5, 2, 2], expect: {units: {small1: {at: E5, hp: 1}, Fennec: {left: {feather: 1}}}}}

- name: a forecast above 9 brings one large too
  rules: [F49]
  game: friends
  players: [Aki, Dai]
  options: {forecast: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    round: 8
    ceruleans_by: Dai
    units:
      - {id: Rhino, kind: friend, player: Aki, at: B2, has: [horn]}
      - {id: large1, kind: large, at: C2, hp: 1}
      - {id: huge1, kind: huge, at: H4}
  steps:
    - {as: Aki, orders: Rhino attack large1, dice: [1]}
    - {as: Dai, orders: pass, dice: [6], expect: {round: 9, units: {large2: {kind: large, at: I4, hp: 6, armour: 4}}}}

- name: a diverted thrower goes where its stone is in range
  rules: [F27, F54]
  game: friends
  players: [Aki, Ben, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [B1, B2, B3, B4, B5, B6, B7, B8], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: A3, has: []}
      - {id: Fennec, kind: friend, player: Ben, at: A1, has: [stone]}
      - {id: medium1, kind: medium, at: A8}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move A2}
    - {as: Ben, orders: Fennec move A2; Fennec throw medium1, dice: [4], expect: {units: {Serval: {at: A2}, Fennec: {at: A3}}}}

- name: interference falls on the rivals named, and spares the nearer ones
  rules: [F48]
  game: friends
  players: [Aki, Ben, Dai]
  options: {teams: true}
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [claw], team: A}
      - {id: Tapir, kind: friend, player: Aki, at: B3, has: [claw], team: A}
      - {id: Urial, kind: friend, player: Aki, at: A2, has: [claw], team: A}
      - {id: Vole, kind: friend, player: Aki, at: B4, has: [claw], team: A}
      - {id: Otter, kind: friend, player: Ben, at: E2, has: [claw], team: B}
      - {id: small1, kind: small, at: C2}
      - {id: small2, kind: small, at: C5}
      - {id: small3, kind: small, at: L8}
  steps:
    - {as: Ben, orders: Otter interfere Serval Vole}
    - as: Aki
      orders: Serval attack small1; Vole attack small2
      dice: [1, 3, 3]
      expect: {units: {small1: {hp: 1}, small2: {hp: 1}}}

- name: a standing order sent later leaves the sheet standing
  rules: [F51]
  game: friends
  players: [Aki, Ben, Dai]
  setup:
    map: {columns: 12, rows: 8, obstacles: [], springs: []}
    ceruleans_by: Dai
    units:
      - {id: Serval, kind: friend, player: Aki, at: B2, has: [claw]}
      - {id: Otter, kind: friend, player: Ben, at: B6, has: [claw]}
      - {id: small1, kind: small, at: L8}
  steps:
    - {as: Aki, orders: Serval move D2}
    - {as: Aki, orders: Serval set counter none}
    - {as: Ben, orders: pass, expect: {units: {Serval: {at: D2}}}}

- name: players build their own units, within the budget
  rules: [F56]
  game: friends
  players: [Aki, Ben]
  flags: [--muster]
  options: {opposition: fixed}
  setup: {base: patrol}
  expect: {phase: muster, waiting: [Aki, Ben]}
  steps:
    - {as: Aki, orders: "build Lynx: friend, horn, smash, flurry, charge, unleash, flight, claw", refused: true}
    - {as: Aki, orders: "build Lynx: friend, Claws (10), flurry, toughness, bun x2", expect: {waiting: [Ben]}}
    - as: Ben
      orders: take Ranger
      expect: {phase: turn, round: 1, units: {Lynx: {hp: 8, player: Aki, left: {bun: 2}}, Ranger: {player: Ben}, Serval: null}}
