# A hex wargame: both fleets seal their orders, and chits from a cup say which sails first.
title: {en: Fog of the Straits, ja: 霧の海峡}
languages: [en, ja]

tables:
  ships: ships.csv
  chits: chits.csv

components:
  chart:
    title: {en: Chart, ja: 海図}
    size: [180, 165]
    front:
      - {shape: rect, box: bleed, fill: "#bfe0ec"}
      - grid: hex
        columns: 7
        rows: 5
        inset: 4
        stroke: "#5d93aa"
        colour: "#3f7186"
        size: 15
        draw:
          - {shape: ellipse, inset: 7, fill: "#8fae6a", when: "cell.name in ('D1', 'D2', 'D4', 'D5')"}
          - {shape: star, inset: 8, fill: "#fff3b0", when: cell.name == "D3"}
  ships:
    title: {en: Ships, ja: 艦}
    size: 19
    front:
      - {shape: rect, box: bleed, fill: "{{ colour }}"}
      - {path: "M3 9H16L13.5 12H5ZM9 2V8H14.5ZM8 3.5V8H4.5Z", fill: white}
      - {text: "{{ id }}", box: [1, 12, 17, 6], size: 14, leading: 1, bold: yes, colour: white, align: center, valign: middle}
  chits:
    title: {en: Chits, ja: チット}
    size: 19
    shape: round
    front:
      - {shape: rect, box: bleed, fill: "{{ colour }}"}
      - {text: "{{ title }}", inset: 2, size: 12, bold: yes, colour: white, align: center, valign: middle}

play:
  players: 2
  turns: together
  zones:
    sea: {kind: board, picture: chart, grid: hex, columns: 7, rows: 5, inset: 4, title: {ja: 海}}
    cup: {kind: bag, holds: chits}
    drawn: {kind: row, title: {ja: 引いたチット}}
    port: {kind: row, holds: ships, title: {ja: 港}}
  counters:
    score: {each: yes}
  dice:
    guns: [miss, miss, miss, hit, hit, hit]
  setup: [move Ember to A2, move Flare to A4, move Tern to G2, move Wave to G4]
  turn_start: [move all from drawn to cup]
  actions:
    signal:
      title: {ja: 合図}
      note: {en: draw the next chit, ja: 次のチットを引きます}
      orders: move top from cup to drawn
    damage:
      title: {ja: 命中}
      note: {en: mark a hit on that ship, ja: その艦に損傷を付けます}
      orders: mark {1} hits +1
