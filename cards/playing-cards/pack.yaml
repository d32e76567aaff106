title: {en: Playing Cards, ja: トランプ}
languages: [en, ja]
credit:
  en: The pictures are Tablepost's own.
  ja: 絵はTablepostのオリジナルです。

tables:
  cards: cards.csv

components:
  cards:
    title: {en: Cards, ja: カード}
    size: poker
    where: rank != "Joker"
    front: layouts/playing-cards/front.yaml
    back: layouts/playing-cards/back.yaml
  jokers:
    title: {en: Jokers, ja: ジョーカー}
    table: cards
    size: poker
    where: rank == "Joker"
    front: layouts/playing-cards/front.yaml
    back: layouts/playing-cards/back.yaml

play:
  zones:
    deck: {kind: deck, holds: cards, refill: discard}
    discard: {kind: pile}
    # `shuffle jokers into deck` brings them in.
    jokers: {kind: pile, holds: jokers, title: {en: jokers, ja: ジョーカー置き場}}
    hand: {kind: hand, each: yes}
    table: {kind: row, each: yes}

box:
  colour: "#1d4f7c"

icons:
  spades: art/spades.svg
  hearts: art/hearts.svg
  diamonds: art/diamonds.svg
  clubs: art/clubs.svg

themes:
  colour: {red: "#cf2338", black: "#22242e", robe: "#2b5288", back: "#1d4f7c", lattice: "#7fb0d6", court: "#fdf5e0"}
  low-ink: {back: "#fff", lattice: "#1d4f7c", court: "#fff"}

values:
  cover: art/joker.svg
  courts: {J: jack, Q: queen, K: king}
  # Where each rank has its pips, in percent of the space for them.
  pips:
    "2": [[50, 0], [50, 100]]
    "3": [[50, 0], [50, 50], [50, 100]]
    "4": [[0, 0], [100, 0], [0, 100], [100, 100]]
    "5": [[0, 0], [100, 0], [50, 50], [0, 100], [100, 100]]
    "6": [[0, 0], [100, 0], [0, 50], [100, 50], [0, 100], [100, 100]]
    "7": [[0, 0], [100, 0], [50, 25], [0, 50], [100, 50], [0, 100], [100, 100]]
    "8": [[0, 0], [100, 0], [50, 25], [0, 50], [100, 50], [50, 75], [0, 100], [100, 100]]
    "9": [[0, 0], [100, 0], [0, 33], [100, 33], [50, 50], [0, 67], [100, 67], [0, 100], [100, 100]]
    "10": [[0, 0], [100, 0], [50, 17], [0, 33], [100, 33], [0, 67], [100, 67], [50, 83], [0, 100], [100, 100]]
