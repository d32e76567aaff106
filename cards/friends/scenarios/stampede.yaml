title: {en: All paws on deck, ja: パーク総力戦}
text:
  en: A battle for a whole club. Twelve defenders hold the pass against everything that the mountain can send.
  ja: 大人数向けの決戦。山からあふれ出したセルリアンの大群を、12人で食い止めよう。
map: {columns: 16, rows: 10, obstacles: [F1, F2, G2, F9, G9, F10, H5, K3, K8], springs: [A1, A10, B5]}
goal: huge
round_limit: 12
options: {forecast: true}
units:
  - {id: Serval, at: C3}
  - {id: Lion, at: C5}
  - {id: Moose, at: C6}
  - {id: Ibis, at: B4}
  - {id: Owl, at: B7}
  - {id: Hippo, at: C7}
  - {id: Fox, at: C8}
  - {id: Bear, at: C4}
  - {id: Raccoon, at: B6}
  - {id: Otter, at: B8}
  - {id: Penguin, at: A6}
  - {id: Guide, at: B3}
  - {id: small1, at: L1}
  - {id: small2, at: L3}
  - {id: small3, at: L4}
  - {id: small4, at: L6}
  - {id: small5, at: L7}
  - {id: small6, at: L9}
  - {id: medium1, at: M2}
  - {id: medium2, at: M4}
  - {id: medium3, at: M7}
  - {id: medium4, at: M9}
  - {id: medium5, at: M5}
  - {id: medium6, at: M6}
  - {id: large1, at: N3}
  - {id: large2, at: N5}
  - {id: large3, at: N7}
  - {id: huge1, at: O5}
