title: {en: First steps, ja: はじめの一歩}
text:
  en: A lesson for one or two. Armour stops a weak blow, but every hit wears it down, so let the claws go first and the heavy blow last.
  ja: 1〜2人用の練習。弱い攻撃は装甲に止められるが、当てるたびに装甲は削れる。爪を先に、重い一撃をあとに。
map: {columns: 8, rows: 6, obstacles: [D2, E5], springs: [A6]}
round_limit: 8
units:
  - {id: Serval, at: B3}
  - {id: Moose, at: B4}
  - {id: small1, at: F2}
  - {id: small2, at: G5}
  - {id: medium1, at: H3}
