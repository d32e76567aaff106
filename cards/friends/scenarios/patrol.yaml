title: {en: Savanna patrol, ja: さばんなのパトロール}
text:
  en: The Friends meet a band of Ceruleans among the rocks. Clear the table before the day is out.
  ja: 岩場でセルリアンの群れに出くわしたフレンズたち。日が暮れる前に、すべて倒そう。
map: {columns: 12, rows: 8, obstacles: [E2, E3, G6, H6, F8, I2], springs: [A8, B8]}
round_limit: 9
units:
  - {id: Serval, at: B3}
  - {id: Lion, at: B4}
  - {id: Moose, at: B5}
  - {id: Ibis, at: A4}
  - {id: small1, at: J1}
  - {id: small2, at: I4}
  - {id: small3, at: I5}
  - {id: small4, at: J7}
  - {id: medium1, at: K3}
  - {id: medium2, at: K6}
  - {id: large1, at: L4}
