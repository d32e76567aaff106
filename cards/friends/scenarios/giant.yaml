title: {en: The walking mountain, ja: 歩く山}
text:
  en: A huge Cerulean is on the march, and more rise from the Sandstar in its wake. Bring it down, and the rest do not matter.
  ja: 超大型セルリアンが動きだした。その背後では、サンドスターから次々と仲間が生まれる。ねらうは超大型ただ1体。
map: {columns: 12, rows: 8, obstacles: [D1, D7, F4, G7, H2], springs: [A1, A8]}
goal: huge
round_limit: 12
options: {forecast: true}
units:
  - {id: Serval, at: B3}
  - {id: Lion, at: B4}
  - {id: Bear, at: B5}
  - {id: Raccoon, at: B6}
  - {id: Ranger, at: A5}
  - {id: small1, at: I1}
  - {id: small2, at: I4}
  - {id: small3, at: I7}
  - {id: medium1, at: L2}
  - {id: medium2, at: L8}
  - {id: huge1, at: K5}
