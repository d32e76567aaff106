title: {en: Rescue at the spring, ja: 温泉へ急げ}
text:
  en: Lion and Owl lie beaten in the snow, with no buns to be had. Carry them to the hot spring, and then turn on the pursuers.
  ja: ライオンとフクロウが雪の中で倒れ、じゃぱりまんも尽きた。ふたりを温泉まで運び、追っ手を迎え撃とう。
map: {columns: 12, rows: 8, obstacles: [C2, C7, F3, F6, H1, H8, I5], springs: [A4, A5, B4]}
round_limit: 10
units:
  - {id: Hippo, at: F4, has: [horn, smash, seawater, toughness, unleash]}
  - {id: Ranger, at: E6, has: [seawater, decoy, lucky_beast, curry]}
  - {id: Lion, at: E4, hp: 0, has: [great_claw, smash, flurry, unleash, toughness, curry]}
  - {id: Owl, at: E5, hp: 0, has: [great_claw, flurry, flight, precision, stone, decoy, curry]}
  - {id: small1, at: K2}
  - {id: small2, at: K7}
  - {id: small3, at: L8}
  - {id: medium1, at: L3}
  - {id: large1, at: L5}
