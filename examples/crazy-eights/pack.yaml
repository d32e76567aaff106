# A traditional game needs only a `play` section, laid over the built-in playing cards. Its rules are theirs too.
extends: playing-cards
title: {en: Crazy Eights, ja: クレイジーエイト}

play:
  players: 2-5
  turns: strict
  setup: [deal 5, move top from deck to discard]
  actions:
    follow:
      title: {ja: 続ける}
      note: {en: discard that card and end your turn, ja: そのカードを捨てて手番を終えます}
      orders: discard {1}; done
    stuck:
      title: {ja: 出せない}
      note: {en: draw a card and end your turn, ja: 1枚引いて手番を終えます}
      orders: draw; done
