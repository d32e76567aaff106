title: {en: The great contest, ja: 対抗戦}
text:
  en: Two teams vie for points, and may get in each other's way. But unless the huge Cerulean falls, both lose.
  ja: 2チームで点数を競う。相手のじゃまをしてもよいが、超大型を倒せなければ両チームとも負けになる。
map: {columns: 14, rows: 9, obstacles: [C5, D5, G2, G8, I5], springs: [A1, A9]}
goal: huge
round_limit: 10
options: {teams: true, forecast: true}
units:
  - {id: Wolf, team: A, at: B3}
  - {id: Raccoon, team: B, at: B6}
  - {id: Moose, team: A, at: B2}
  - {id: Bear, team: B, at: B7}
  - {id: Fox, team: A, at: A3}
  - {id: Lion, team: B, at: A7}
  - {id: small1, at: J2}
  - {id: small2, at: J7}
  - {id: small3, at: K4}
  - {id: small4, at: K6}
  - {id: small5, at: L5}
  - {id: medium1, at: L2}
  - {id: medium2, at: L7}
  - {id: large1, at: L4}
  - {id: huge1, at: M5}
