# Orders as Aki might write them, model-labelled. Aki holds Anchor and Dock, and Gull is in the market.
same:
  draw 1 from deck: [draw, I draw a card., 'Draw one, please', take a card from the draw pile, 引く, 山札から1枚引きます, take the
      top card]
  draw 1 from deck; done: [draw and end my turn, '1. draw

      2. done', 'I''ll draw, then pass', 1枚引いて終了です, 'Hi all! Draw. Done.

      Thanks,

      Aki']
  play Anchor: [I play the anchor, play C1, PLAY anch, put down my Anchor, いかりを出します, 出す いかり, 'play #1', Aki plays Anchor]
  play Dock: [2枚目を出す, play 2nd]
  move top 3 from supply to hand: [サプライの上から3枚引く, draw three tokens from the supply]
  play Anchor face down: [lay Anchor facedown, いかりを伏せて出す, 出す いかり 伏せて, play Anchor on my table face down]
  move all from hand to discard: [discard my hand, discard all, discard Anchor and Dock, いかりと桟橋を捨てる, 手札を全部捨てます]
  move top from deck to discard: [discard the top card, discard top of deck, 山札の一番上を捨てる]
  move Dock from hand to Ben's hand: [give Dock to Ben, give Ben the Dock, pass Dock to ben, 桟橋をBenに渡す, move Dock to Ben.hand,
    渡す 桟橋 Ben]
  move Dock from hand to bottom of deck: [put Dock on the bottom of the deck, put Dock under the deck, 桟橋を山札の下に戻す]
  move Dock from hand to deck: [put Dock on top of the deck, return Dock to the deck, 桟橋を山札の上に置く]
  move Gull from market to hand: [take Gull, take the gull from the market, 市場からカモメを取る, カモメを手札に加える, move gull market hand]
  move random from Ben's hand to hand: [steal a random card from Ben, Benの手札からランダムに1枚引く, draw random from Ben.hand]
  move Sloop from supply to B2: [Sloop to B2, sloop b2, place Sloop at B2, 帆船をB2へ移動, move Sloop to sea B2, sail Sloop B2,
    Sloop → B2, 移動 帆船 B2]
  move Sloop from supply to B2; move Tug from supply to C3: [move Sloop to B2 and Tug to C3, 帆船をB2へ、曳船をC3へ動かす, 'Sloop to
      B2, Tug to C3']
  move Sloop from supply to B2; move Sloop from B2 to A1: [move Sloop to B2; move B2 to A1, 'move Sloop to B2, then move
      from B2 to A1']
  move Gull from market to hand; coins -1: [buy Gull, I'm buying the gull, カモメを買います, buy C7]
  move Sloop from supply to B2; play Anchor: ['Sloop to B2, play Anchor', 帆船をB2へ、いかりを出します]
  play Dock; move top from deck to discard: ['play 2nd, discard top of deck']
  draw 1 from deck; move Sloop from supply to B2: [Draw a card. And Sloop to B2]
  shuffle deck: [shuffle, 山札をシャッフルする]
  move Dock from hand to deck; shuffle deck: [shuffle Dock into the deck]
  peek top from deck: [peek 1 deck, look at the top card of the deck, 山札を1枚見る, 見る 1 山札]
  show Anchor from hand to Ben: [show Ben my Anchor, いかりをBenに見せる]
  show all from hand: [show my hand, reveal hand to everyone, 手札を公開する]
  read Gull from market: [read gull, カモメの効果, look at Gull]
  flip Gull from market: [turn Gull over, カモメを裏返す, 'flip #1 from market']
  flip Gull from market face down: [turn Gull face down, カモメを裏向きにする]
  turn Gull from market sideways: [tap Gull, カモメを横にする]
  mark Gull from market damage +1: [mark Gull damage +1, mark gull with Damage+1, 印 カモメ damage +1]
  mark Gull from market coins =2: [mark Gull coins =2]
  coins +2: [gain 2 coins, +2 coins, coins+2, I take two coins, コイン＋２, コインを2枚得る, Aki coins +2]
  coins -1: [pay 1 coin, コインを1払う, my coins -1]
  tide =5: [set tide to 5, tide = 5]
  Ben's coins +2: [Ben coins +2, Ben.coins +2, Benのコイン+2, Ben gains 2 coins]
  Ben's coins -2: [Ben pays 2 coins]
  coins -2; Ben's coins +2: [pay 2 coins to Ben, give Ben 2 coins, Benにコインを2枚渡す, pay Ben 2 coins]
  coins +1; tide +1: ['coins +1, tide +1']
  roll 2d6+1 for the storm, if any: ['Roll 2d6 + 1 for the storm, if any']
  roll 1d20 for luck; done: ['roll d20 for luck, then done']
  roll 1d20 for luck; draw 1 from deck: [roll d20 for luck and draw a card]
  roll 1d20 for luck; move Sloop from supply to B2: ['roll d20 for luck, Sloop to B2', Roll d20 for luck. Sloop to B2]
  roll 2d6 for wind and rain: [Roll 2d6 for wind and rain]
  draw 1 from deck; move Sloop from supply to C3: ['draw, Sloop to C3', I draw and Sloop to C3]
  draw 1 from deck; coins +1: ['I have no coins, so I draw. Coins +1']
  roll 2d6 for the storm: ['Hi all! Roll 2d6 for the storm

    Thanks, Aki']
  draw 1 from deck; seal Ｘ, sorry: ["Hello!\ndraw, then seal Ｘ, sorry"]
  roll 2d6 for 嵐: [嵐のために2d6を振る, こんにちは。嵐のために2d6を振ります。]
  roll 2 wind: [windを2個振る]
  seal I was not going to bid, or was I?: ['seal: I was not going to bid, or was I?']
  seal 北へ: [封 北へ, 「北へ」を封します, 封：北へ, "こんばんは。\n「北へ」を封します"]
  seal bid 3 on Gull: [bid 3 on Gull]
  draw 1 from deck; seal x; done: ['draw, then seal x

      done']
  finish Aki, Ben: [finish ben aki, Aki and Ben win, 決着 Aki、Ben]
  finish Aki: [I win]
refused: [play Anchor and Sloop to B2, 'discard Anchor, Dock to B2', Sloop to B2 so I draw, 'Nice, Sloop to Z9. Draw',
  I get 5, play Buoy, don't play Anchor, play Anchor or Dock, 'should I draw?', Anchor, play, move Anchor, draw 9, draw;
    play Herring, discard random; play Anchor, shuffle market, flip Anchor, discard Dock face down, move Sloop to sea, move
    Sloop to Z9, Ben draws 2, draw 2 for Ben, draw from Ben's hand, show Ben's hand, peek 1 Ben.hand, give Dock, done; draw,
  finish Aki; done, agree, seal a; play Anchor, roll 101d6, roll 1d1, roll 1d1001, roll, coins, coins +9999999999, buy,
  buy Anchor, sail Sloop, mark Gull +1, play Anchor; play Anchor, play 2 Anchor, 'play #3', 'play #0', draw 0, play W, move
    W to B2, deal, いかりは出さない, 'move Sloop, Tug, Whale to market', move deck to market, pay 2 coins from Ben]
secret: [seal north, bid 3, play Anchor face down, give Dock to Ben, show Dock to Ben, put Dock under the deck, move Dock
    to Ben's hand, いかりを伏せて出す, give Zebra to Ben]
not_secret: [draw; play Anchor; done, buy Gull, move top from deck to table face down, give random to Ben, show Anchor,
  give Ben 2 coins, move Gull from market to deck, draw 2 from deck, roll 1d6 for luck]
