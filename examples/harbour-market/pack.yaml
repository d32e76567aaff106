# A deck-builder: every player has a deck of their own, and buys better cards from a market.
title: {en: Harbour Market, ja: 港の市場}
languages: [en, ja]

tables:
  cards: cards.csv

components:
  crew:
    title: {en: Starting decks, ja: 最初のデッキ}
    table: cards
    where: cost == 0
    front: card.yaml
  goods:
    title: {en: Market cards, ja: 市場のカード}
    table: cards
    where: cost > 0
    front: card.yaml

play:
  players: 2-4
  turns: strict
  zones:
    deck: {kind: deck, each: yes, holds: crew, refill: discard}   # `draw` uses the first deck
    discard: {kind: pile, each: yes}
    hand: {kind: hand, each: yes}
    table: {kind: row, each: yes}
    wares: {kind: deck, holds: goods, title: {ja: 仕入れ}}
    market: {kind: row, limit: 4}
  counters:
    coins: {each: yes, min: 0}
    fame: {each: yes, title: {ja: 名声}}
  setup: [move 4 from wares to market]
  setup_each: [draw 4]
  actions:
    work:
      title: {ja: 働かせる}
      note: {en: play that card and take its coins, ja: そのカードを出して、コインを得ます}
      orders: play {1} from hand; coins +{1.pays}
    buy:
      title: {ja: 買う}
      note: {en: pay for that card of the market and take its fame, ja: 市場のそのカードを買い、名声を得ます}
      orders:
        - move {1} from market to discard
        - coins -{1.cost}
        - fame +{1.fame}
        - move top from wares to market
    rest:
      title: {ja: 休む}
      note: {en: discard everything and draw 4; this ends your turn, ja: すべて捨てて4枚引き、手番を終えます}
      orders: discard all from table; discard all from hand; coins =0; draw 4; done
