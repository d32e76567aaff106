# What else a zone, counter or die may be called if a pack gives it one of these names.
name:
  deck: deck, draw pile, draw deck, stock, library
  discard: discard, discards, discard pile
  hand: hand
  table: table, tableau, play area
  supply: supply
  market: market
  board: board, map
  bag: bag
  cup: cup
  trash: trash
  score: score, point, points
  coins: coins, coin
