title: My Game
languages: [en]

tables:
  cards: cards.csv

components:
  cards:
    title: Cards
    size: standard        # 63 × 88 mm. Or poker, bridge, tarot, mini, or [width, height].
    # What an empty cell stands for.
    defaults: {cost: 0, colour: "#2f6f8f", image: ""}
    front: layouts/card.yaml
    back: layouts/back.yaml
  coins:
    title: Coins
    size: 19.05
    shape: round
    copies: 20
    front:
      - {shape: rect, box: bleed, fill: "#1f2a44", when: not low_ink}
      - {image: coin, inset: 1.5}

# Small pictures, for use in text as {coin}.
icons:
  coin: art/coin.svg
  star: art/star.svg

# How it is played by post: tablepost new FOLDER game.json --player Aki --player Ben
play:
  players: 2-3
  zones:
    deck: {kind: deck, holds: cards}
    discard: {kind: pile}
    hand: {kind: hand, each: yes}
    table: {kind: row, each: yes}
  counters:
    coins: {each: yes, min: 0}
    stars: {each: yes, min: 0}
  setup: [draw to 4, coins +1]     # the first player's turn has begun
  setup_each: [draw to 3]
  turn_start: [coins +1, draw]
  actions:
    build: play {1}; coins -{1.cost}

box:
  colour: "#1f2a44"

values:
  cover: art/lighthouse.svg
  hand: 3
  goal: 6
