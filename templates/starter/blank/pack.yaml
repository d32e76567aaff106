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

box:
  colour: "#1f2a44"

values:
  cover: art/lighthouse.svg
  hand: 3
  goal: 6
