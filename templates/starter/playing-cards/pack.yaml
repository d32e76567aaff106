# A game of your own with the built-in playing cards. Its `play` section is laid over theirs.
#
# To add a card, add a row to cards.csv. To leave one out, add a column `copies`, and a row with its id and 0.
#
#   id,rank,suit,title_en,title_ja,aliases
#   XJ,Joker,clubs,Third Joker,3枚目のジョーカー,
#
#   tablepost new FOLDER game.json --player Aki --player Ben
extends: playing-cards

tables:
  cards: cards.csv

play:
  players: 2-5
  setup: [deal 5, move top from deck to discard]
