# More wordings, model-labelled: by position and sender, and then by the plain orders that they mean. Null is never applied.
positions:
  heal:
    game: goldfish
    players: [Aki, Ben, Cho]
    setup:
      monsters: [M17, M07, M15, M24, M12, M20, M21, M01, M02, M03]
      leader: Aki
      facing: {Ben: [{id: M07, wounds: 2}]}
      deals: [{Aki: ○□△◇♥★, Ben: ○□△◇♥★, Cho: ○□△◇♥★}]
    before: [[Ben, forget star], [Cho, forget star], [Aki, fight M17; stop]]
  open: &open
    game: friends
    players: [Aki, Ben, Dai]
    setup:
      map: {columns: 12, rows: 8, obstacles: [], springs: [A8]}
      ceruleans_by: Dai
      units:
        - {id: Serval, name_ja: サーバル, kind: friend, player: Aki, at: B2, hp: 4, has: [claw, jump, stone, bun, feather, smash]}
        - {id: Rhino, name_ja: シロサイ, kind: friend, player: Ben, at: B5, has: [horn, charge, decoy, curry]}
        - {id: Owl, name_ja: コノハ, kind: friend, player: Ben, at: B7, has: [kick, flight, song, serenade]}
        - {id: Fennec, name_ja: フェネック, kind: friend, player: Ben, at: A2, hp: 0, has: [claw]}
        - {id: small1, kind: small, at: D2}
        - {id: medium1, kind: medium, at: E5}
        - {id: large1, kind: large, at: H5}
  ceruleans:
    <<: *open
    before: [[Aki, pass], [Ben, pass]]
wordings:
  melee Aki:
    Snow Leopard move C3: [I'll head over to C3, Snow leopard backs off to c3., going to C3, C3 please, run from sm1 to C3, Leopard → C3, My
        leopard runs to C3!, Please move my Snow Leopard from E3 to C3, 'move: C3', snow leopard slips away to C3, Snow
        Leopard disengages and moves to C3, I'd like to fall back to hex C3, Snow Leopard is moving to C3, C3に移動します, ユキヒョウをC3へ,
      C3まで下がる, ユキヒョウはE3からC3に移動, C3へ逃げます！, ユキヒョウちゃんはC3に行きます, C3に移動でお願いします, いったんC3まで後退, Snow Leopard pulls back to C3., I'm
        moving to C3, move SNO to c3, Snow Leopard will go to C3 this turn, Snow Leopard breaks off and runs to C3, Retreat!
        C3, 'SNO: e3 > c3', I want Snow Leopard to move to C3, Have Leopard walk over to C3, Snow Leopard steps back two
        hexes to C3, Snow Leopard heads west to C3, Move me to C3, C3へ, ユキヒョウ、C3まで移動しまーす, C3に行かせてください, 私のユキヒョウをC3に移動させます,
      C3まで逃げたいです, ユキヒョウはC3に後退して様子見, Ｃ３に移動, 移動先はC3です]
    Snow Leopard attack small1: [attack sm1, I hit the small Cerulean in F2, Leopard attacks small 1, SNO x sm1, Snow Leopard
        attacks the Cerulean at F2, Let's attack small1!, I stay where I am and attack sm1, SNO atk F2, I attack the little
        one next to me, 小1を攻撃, F2の小型セルリアンを攻撃します, 小1に攻撃！, その場で小1を殴る, F2の敵を攻撃, ユキヒョウで小1を攻撃したいです, I'm attacking sm1, Snow Leopard
        goes for the small Cerulean on F2, attack the adjacent small one, Leopard vs sm1, 'SNO attacks small #1', melee
        attack on sm1, Snow Leopard makes an attack against small1, I'll have a go at sm1, Take out small1!, 小1をやっつけます,
      隣の小型を攻撃, 攻撃対象は小1, F2にいるセルリアンを攻撃, ユキヒョウの攻撃、目標は小1, 小型1番を攻撃]
    Snow Leopard attack medium1 with claw: [I claw medium1, attack me1 with my claws, Snow Leopard slashes at medium1, SNO
        attacks me1 (claws), Use claws on the medium at F3, Snow Leopard swipes at me1 with her claws, 中1を爪で攻撃, 爪で中1をひっかく,
      ユキヒョウ、中型1にツメ攻撃]
    Snow Leopard attack medium1 with flurry: [Flurry on me1, flurry medium1, I use my flurry skill against medium 1, Snow
        Leopard does a flurry on me1, Snow Leopard unleashes a flurry on medium1, 中1に連打！, 連打を使って中1を攻撃します, 中1へ連打を仕掛けます, Hit
        me1 with a flurry of blows, attack medium1 using Flurry, Snow Leopard flurries me1, I spend 1 SP to flurry me1,
      中1に連打攻撃, 連打で中型1を攻撃だ！, 中1に対して連打を使用します]
    Snow Leopard attack small1 with kick: [I kick sm1, Leopard kicks the small one at F2, 小1を蹴る, 小1にキック]
    Snow Leopard unleash; Snow Leopard attack medium1 with flurry: ['Wild release, then flurry on me1', I activate Wild
        Release and use Flurry on medium1, unleash + flurry me1, 野生解放してから中1に連打, 野生解放！　中1を連打で攻撃！]
    Snow Leopard eat bun: [I eat a bun, eat my Japari bun, じゃぱりまんを食べます, ジャパリまん食べる, I'll eat one of my buns, use a bun, Snow
        Leopard eats a bun to heal, じゃぱりまんで回復, じゃぱりまんを1個食べて回復します]
    null: [Snow Leopard has a bun, 'Can I move to C3?', maybe C3, move to C3 or C4, attack sm1 or me1, I won't attack sm1,
      'If sm1 survives, attack it', move two hexes left, 'attack sm1. No wait, me1', I attacked sm1 last turn, C3に移動できますか,
      小1か中1を攻撃, 小1を攻撃するのはやめます, C3には行かない, 中1が来たら攻撃, stay away from F2, sm1 hit me, Could you move me to C3, Could I move to C3 please, Snow Leopard
        doesn't move, 動きません, Thinking about C3, what about C3, I might attack sm1, stop attacking sm1, skip the attack on
        sm1, attack sm1 unless it moves, 'Ben, you should attack me2', Kate moves to C4, move away from C3, attack everything
        except sm1, C3 is a bad idea, never move to C3, attack sm1 next turn, move to C3 (just kidding), I'd rather not
        attack sm1, sm1 attacks me, I killed sm1, 小1を倒した, me1 is next to me, C3に行こうかな, 小1を攻撃したほうがいい？, 小1への攻撃は中止, 小1への攻撃はパス, C3は危ない, 小1を攻撃するな,
      中1に攻撃された, 小1以外を攻撃, C3には移動せず, 小1を攻撃しなきゃよかった, I have a bun, Is Snow Leopard attacking sm1, 'Shall I attack me1?', attack
        me1 or move to D2, I don't want to attack me1, attack me1 if I can, move somewhere safe, D2に移動してもいいですか, 中1は攻撃しない,
      余裕があれば中1を攻撃, D2かC3へ]
    Snow Leopard eat curry: [eats the curry bun, カレー味のじゃぱりまんを食べる, I eat the curry bun, Snow Leopard eats her curry, カレー味を食べます,
      カレーのじゃぱりまんを食べる]
    Snow Leopard move C3; Snow Leopard throw medium1: [Move to C3 and throw a stone at me1, 'I run to C3, then throw a rock
        at medium1', 'E3-C3, throw me1', C3に移動して中1に石を投げる, C3へ下がってから中1に投擲, C3に移動後、中1へ投石]
    pass: [I pass, nothing this turn, I'll wait, Snow Leopard holds her position, no orders from me, 今回はパスします, 何もしません, 待機で,
      I'll sit this one out, Skip my turn, Snow Leopard stays at E3, hold, このターンは何もしない, その場で待機します, Snow Leopard waits, I
        stay put, Pass., I do nothing this round, 今回は待機します, パスで, ユキヒョウはその場で休みます]
    Snow Leopard set counter kick: [set counter to kick, counter with kick, 反撃は足蹴りで]
    Snow Leopard attack medium1 with kick else small1: ['kick me1, otherwise sm1', 'Leopard kicks medium1, or else small1']
    Snow Leopard unleash; Snow Leopard attack small1 with claw: [Snow Leopard goes wild and claws sm1, 'First wild release,
        then attack sm1 with claws', attack sm1 with claws and wild release, 野生解放を使って、爪で小1を攻撃します, まず野生解放、次に小1を爪で攻撃]
    Snow Leopard move C3; Snow Leopard throw small1: [Back off to C3 and throw a stone at the small one in F2, 'From E3
        to C3, stone throw at sm1', C3まで下がり、小1へ石を投げつける, I retreat to C3 and throw a stone at sm1, 'SNO E3-C3, stone at F2',
      C3に下がって小1に石を投げます]
    Snow Leopard move D2: [Snow Leopard moves to D2, I go to D2, move d2, Leopard steps over to D2., SNO -> D2, I'll move
        my Snow Leopard to D2, Snow Leopard withdraws to D2, Please move Snow Leopard to hex D2. Thanks!, SNO moved to D2,
      Snow Leopard from E3 to D2, Snow Leopard circles round to D2, D2に移動, ユキヒョウはD2へ行きます, D2まで歩きます, ユキヒョウをD2に動かしてください, ユキヒョウ、D2へ退避！,
      D2に移動しようと思います, E3→D2]
    Snow Leopard attack medium1: [Snow Leopard attacks medium1, I attack me1, attack the medium Cerulean at F3, SNO hits
        F3, Leopard will strike medium 1, I'd like to attack me1 please, Snow Leopard pounces on me1, Snow Leopard holds
        position and attacks me1, 中1を攻撃します, ユキヒョウは中1を攻撃, F3の中型を叩く, 中1に攻撃をお願いします, 中型セルリアン1を攻撃！, 動かずに中1を攻撃]
    Snow Leopard attack small1 with claw: [Snow Leopard attacks sm1 with her claws, claw sm1, I use my claws against the
        small one on F2, SNO attack sm1 w/ claws, 小1を爪でひっかきます, ツメで小1を攻撃する, 爪を使って小1に攻撃]
    Snow Leopard attack small1 with flurry: [Snow Leopard uses Flurry on sm1, flurry at F2, attack sm1 with a flurry, 小1に連打します,
      連打で小1を攻撃]
    Snow Leopard unleash; Snow Leopard attack medium1 with kick: [Snow Leopard uses Wild release and kicks me1, Wild release!
        Then kick medium1., 野生解放して中1を蹴ります, 野生解放のあと、足蹴りで中1を攻撃]
  melee Ben:
    Ranger Kate pass: [Pass for me this turn, Ranger Kate skips her turn]
    Ranger Kate attack medium2 with seawater: [Kate splashes seawater on me2, use seawater on medium2, RAN attacks me2 w/
        seawater, I dump seawater on the medium at F5, 中2に海水をかける, ケイトは海水で中2を攻撃, Kate pours sea water over me2, 'Ranger Kate:
        seawater -> me2', I throw my bucket of seawater at medium2, ケイト、中2に海水をぶっかけます, 海水を中2に使う, Kate throws seawater on
        me2, I attack medium2 with the seawater, RAN uses seawater on F5, ケイトは中2に海水をかけます, 海水で中2を攻撃]
    Ranger Kate feed Otter: [Kate feeds Otter, I give Otter a bun, feed the otter a japari bun, Kate revives OTT with a
        bun, カワウソにじゃぱりまんをあげる, カワウソにジャパリまんを食べさせます, Kate gives Otter one of her buns, use a bun on Otter, Kate hands a bun
        to the Otter at D5, feed D5, 倒れているカワウソにじゃぱりまんを渡す, カワウソをじゃぱりまんで回復させる, Kate feeds a bun to Otter, I give my bun to
        the Otter, Ranger Kate revives Otter, カワウソにじゃぱりまんを食べさせる, ケイトはカワウソにジャパリまんをあげます]
    Ranger Kate move C4: [Ranger to C4, Kate walks to C4 and ends her turn, ケイト、C4へ移動して終了, C4に移動して様子を見ます]
    Ranger Kate move C4; Ranger Kate eat bun: [Kate retreats to C4 and eats a bun, move C4 then eat, C4に下がってじゃぱりまんを食べる]
    Ranger Kate move C4 carry Otter C5: [Kate moves to C4 carrying Otter to C5, C4へ移動してカワウソをC5に運ぶ]
    Ranger Kate help Snow Leopard: [Kate helps Snow Leopard, I assist Aki, ユキヒョウを手伝います]
    Ranger Kate attack medium2: [Kate attacks the one in F5, ケイトはF5を攻撃]
    Ranger Kate eat bun: [Kate eats a Japari bun, I eat a bun to get my HP back, じゃぱりまんを食べて休みます]
    Ranger Kate move C5: [Kate runs to C5, 'Ranger Kate: E5-C5', Kate gets out of there and goes to C5, ケイトはC5に逃げる, C5へ移動してターン終了]
  melee Cho:
    'Wolf move G7; Wolf attack H7 with claw': [Wolf moves to G7. She then attacks H7 with claws., Wolf goes to G7 and she claws sm2]
    Wolf move G7; Wolf attack small2: [Wolf runs to G7 and attacks the small one at H7, 'WOL E7-G7, attack sm2', Move Wolf
        to G7 and attack sm2, Wolf goes to G7 and bites sm2, 'Wolf:

        - move to G7

        - attack sm2', Wolf advances to G7 to attack small2, 'Wolf moves to G7, next to sm2, and attacks it', オオカミをG7に動かして小2を攻撃,
      オオカミはG7へ移動し、小2を攻撃します, オオカミ：G7→小2を攻撃, 'Wolf moves to G7, then attacks small2', 'WOL: G7, attack H7', Wolf closes in
        to G7 and hits sm2, I move Wolf to G7 and have her attack sm2, オオカミはG7に進んで小2を攻撃, オオカミをG7へ移動させて、小2に攻撃します]
    Wolf move G7; Ibis stand: ['Wolf to G7, Ibis stands up', Wolf moves to G7 while Ibis gets up, '1. Wolf moves to G7

        2. Ibis gets back on her feet', オオカミはG7へ、トキは起き上がります, オオカミはG7に移動。トキは立つ。]
    Wolf charge small2: [Wolf charges sm2, Wolf charges at the small one on H7 with her horn, Wolf uses Charge on small2,
      オオカミで小2に突撃！, オオカミは小2にランスチャージ]
    Wolf sing: [Wolf sings a song, Wolf uses Song, オオカミは歌を歌う, オオカミが歌います, Wolf sings, Wolf starts singing, Wolf sings and
        Ibis waits, オオカミは歌います, オオカミ、歌を使う]
    Ibis serenade: [Ibis serenades the Ceruleans, トキは美声を使う, Ibis uses Serenade, トキは美声で歌う]
    pass: [Everyone holds, Wolf and Ibis both wait, 全員待機, オオカミもトキも待機]
    null: [attack sm2, Wolf or Ibis sings, G7に移動, stand up, I attack sm2, Wolf attacks the small one, 歌う, move to F7, 小2に突撃]
    Wolf move G7; Wolf attack small2 with horn: [Wolf moves up to G7 and gores sm2, WOL to G7; attack sm2 with horn, 'Wolf
        runs over to G7, where she attacks sm2 with her horn', オオカミはG7まで走って、ツノで小2を突く, オオカミ　G7へ移動　小2をツノで攻撃]
    Wolf unleash; Wolf charge small2; Ibis stand: [Wolf uses wild release and charges sm2. Ibis stands up., 'Ibis: get up

        Wolf: unleash, charge sm2', オオカミは野生解放して小2に突撃、トキは立ち上がる]
    Wolf move F7; Ibis serenade: [Wolf moves to F7 and Ibis serenades, 'Ibis sings her serenade, Wolf goes to F7', トキは美声、オオカミはF7へ]
    Wolf move F7: ['Wolf to F7, Ibis stays put', E7-F7, Wolf moves one hex to F7; the others wait, オオカミはF7へ。他は待機。]
    Wolf charge small2; Ibis stand: [Wolf charges small2 and Ibis stands up, Ibis gets up. Wolf charges at sm2., IBI stand;
        WOL charge sm2, オオカミは小2に突撃、トキは起き上がる, トキを立たせて、オオカミは小2へ突撃します]
  open Aki:
    Serval move E2 jump small1: [Serval jumps over sm1 to E2, leap over small1 and land on E2, 小1を飛び越えてE2へ, Serval jumps
        over the small one to E2, 'move to E2, jumping sm1', サーバルは小1をジャンプで越えてE2へ]
    Serval throw small1: [throw a stone at sm1, I chuck a rock at D2, 小1に石を投げます, Serval throws a stone at small1, Stone
        throw on sm1, サーバルは小1に投擲]
    Serval move C2; Serval attack small1 with smash: [step to C2 and smash sm1, C2に進んで小1を強打, Serval advances to C2 and uses
        Smash on sm1, C2へ移動し、強打で小1を攻撃]
    Serval set feather miss: [use my feather on a miss, 羽飾りは失敗に設定]
    null: [Serval moves to C2 and attacks it, no counterattacks]
    Serval move C2; Serval attack small1: [C2まで行って小1を攻撃します]
    Serval move B3 carry Fennec B2: [move to B3 and drag Fennec to B2, フェネックをB2に運んでB3へ移動]
    Serval set feather hit: [set my lucky feather to hit, 'feather: hit']
    Serval set counter none: [反撃はしない]
  open Ben:
    Owl move E7 fly: [Owl flies to E7, Fly Owl over to E7, コノハはE7まで飛びます, コノハ、飛翔でE7へ移動, Owl takes flight and lands on E7,
      Owl uses Flight to move to E7, コノハは飛んでE7へ, コノハはE7に飛行で移動]
    Rhino charge medium1: [Rhino charges the medium Cerulean, シロサイ、中型に突撃]
    Rhino eat curry: [Rhino eats, シロサイはカレーを食べる]
    Rhino set decoy big: ['Rhino: decoy big', シロサイの紙飛行機は大型に設定]
    Owl move D7 fly; Owl sing: [Owl flies to D7 and sings, コノハはD7へ飛んで歌う]
    Rhino move C5; Rhino charge medium1: [Rhino moves to C5 and charges me1, シロサイはC5に出て中1に突撃]
  ceruleans Dai:
    small1 move C2; small1 attack Serval with tackle: [sm1 moves to C2 and tackles Serval, 小1はC2に移動してサーバルに体当たり]
    medium1 move C5; large1 move F5: ['me1 E5-C5, la1 H5-F5', 中1をC5、大1をF5へ]
    small1 move C2; small1 attack Serval: ['sm1 to C2, attack Serval', small1 moves to C2 and attacks B2, 小1はC2へ移動してサーバルを攻撃]
    large1 move F5: [The large one advances to F5, la1 H5-F5, 大型はF5まで前進]
  forget Ben:
    forget △: ['forget :small_red_triangle:']
    forget heart: [heart, I'll forget my heart card, Forgetting ♥, I choose to forget the heart, discard heart, 'Heart,
        please.', I'll go with the heart, 'Hi all! I forget the heart. Thanks, Ben', let's lose the heart this time, My
        forgotten card is the heart, I'll put the heart aside, ハート, ハートを忘れます, ハートにします, ♡でお願いします, 忘れるのはハートです, 今回はハートを忘れることにします,
      忘れる技：ハート, じゃあハートで]
    null: [keep the heart, anything but the heart, I have a heart and a star, I always forget the star, ハート以外, ハートは忘れない,
      ハートか星, ハートは残します, I can't forget the triangle, 'triangle?', don't forget the triangle, forget triangle
        and star, I need the triangle, I want the triangle, 三角を取る, I keep triangle, 'my hand is triangle, star, heart', 三角は持っています, 三角を忘れるべき？, 三角は大事,
      三角を忘れたくない, forget square or circle, 'Which should I forget?', not the square, 四角を忘れてもいい？, 四角は忘れません]
    forget triangle: [△, Triangle., I'm going to forget my triangle, forget a triangle, I've forgotten the triangle, I'll
        drop △, 'Set aside: triangle', triangle it is, I pick triangle, Ben forgets the triangle, 'forget the triangle card,
        thanks!', I'd like to forget the triangle this round, 三角, さんかくを忘れる, 三角を忘れたいです, △を捨てます, 三角のカードを忘れます。よろしくお願いします。,
      ぼくは三角をわすれます, 三角で！, 忘れるカードは△にします]
    forget square: [I forget the square, square please, □, I'll forget square this round, 'Forget: Square', I want to forget
        the square card, I'm forgetting my square, Let me forget the square, I'll get rid of the square, I'm throwing out
        the square, Hello! Square for me., 四角を忘れます, しかく, □を忘れる, 四角にします, 四角を忘れちゃいます, 私は四角を忘れることにしました, こんばんは。四角でお願いします。, 四角を伏せます]
  choose Aki:
    fight M11: [I'll fight Huffy Puffer, M11, take on the puffer, 'M11 Huffy Puffer, ○◇△□', I attack the Huffy Puffer, fight the one in the middle,
      I choose M11, Let's go for Huffy, フグれっつらに挑戦します, M11と戦う, 真ん中の魔物に挑みます, フグに挑む, I challenge the Huffy Puffer!, Puffer,
      let's fight the face-up monster, I'll try M11, fight m11 (Huffy Puffer), I'm going after Huffy Puffer, attack M11,
      M11にします, フグれっつらと勝負！, 場のフグに挑戦, M11に挑みたいです, I fight M11, I'll take on Huffy Puffer, fight the Puffer, Huffy Puffer please,
      I want to fight the monster in the middle, let's battle M11, M11に挑みます, フグれっつらと戦います, 中央の魔物に挑戦, フグれっつらでお願いします]
    draw: [I draw, draw a new monster, I'll draw from the deck, draw 3 cards please, 山札から引きます, カードを引く, ドロー！, Draw., I'd
        like to draw, draw from the pile, new monster please, I'll look at the top three, 引きます, 山札から3枚引く, 新しい魔物を引きます, I'll
        draw, draw a card, I draw from the deck, Let me draw three, 山札から引く, 3枚引きます, 魔物を引いてみます]
    stop: [I'll stop here, pass, end my turn, ここでやめます, パスします, I stop, That's enough for me, I'm done, やめておきます, 今回はここまで,
      I'll pass this round, stop here, 今回はやめます, 終了します]
    fight M11; attack Ben Cho self Ben: ['Fight M11 with Ben, Cho, me, Ben', 'I fight the puffer and call Ben, Cho, myself
        and Ben', 'fight M11: Ben, Cho, self, Ben', M11に挑んで、Ben、Cho、自分、Benの順で攻撃, フグれっつらに挑みます。Ben→Cho→私→Ben]
    fight M11; attack Ben Cho: ['fight Huffy Puffer, call Ben then Cho', I attack M11 with Ben and Cho, 'M11: Ben, Cho',
      M11をBenとChoで攻撃]
    fight M11; attack Cho Ben self: ['I fight Huffy Puffer and attack with Cho, Ben and myself', 'fight M11 then Cho, Ben,
        me', M11に挑戦して、Cho、Ben、自分の順に攻撃します]
  keep Aki:
    keep M24: [I'll keep the Chef, M24 please, I pick Chef Octoball, I'll take M24, ひっぱりダコ屋にします, M24を選びます, ひっぱりダコを残す]
    keep M15: [keep the Sheriff, Starfish, I'll go with Sheriff Starfish, keep M15 and put the others back, ヒトデ不足を選ぶ, M15でお願いします]
    keep M07: [I keep Croakaoke Star, keep M7, I choose the Croakaoke, M07, ケロオケ名人を選びます, ケロオケにする]
  attack Aki:
    attack Ben: [Ben, I call on Ben, 'Ben, play a circle!', I ask Ben for the circle, Ben goes first, Benさんお願いします, Benを指名します,
      丸はBenで]
    attack Ben Cho self chip: ['Ben, then Cho, then me, then a chip', 'circle: Ben, diamond: Cho, triangle: me, square:
        chip', 'Ben for ○, Cho for ◇, I play △ myself, and a chip for □', Ben > Cho > me > chip, ○はBen、◇はCho、△は自分、□はチップ,
      Ben、Cho、自分、最後はチップを使います]
    attack self: [I'll play my own circle, I'll do it myself, 自分で出します]
    attack chip: [use a chip, I spend my chip on the circle, チップを使う, I'll use my chip, cover the circle with a chip, チップを1枚使います]
    stop: [I give up, あきらめます, give up, I'll stop the attack, 降参です, I'm giving up, もうあきらめる]
    null: [Ben or Cho, 'Does Ben have a circle?', not Ben, Ben for the diamond, Benは持ってるかな, Benで攻撃するのはやめます, maybe Ben, Ben
        has no circle, I think Cho has it, Thanks Ben, Ben can't, Benはやめて, Benは持っていない, BenかCho, Ben should play the circle
        and Cho the diamond, 'Ben, I guess?', anyone but Ben, Benかな]
    attack Cho Ben: [Cho then Ben, 'cho, ben', 'First Cho, second Ben', 'Cho plays circle, Ben plays diamond', I'll ask
        Cho for the circle and Ben for the diamond, Cho ○ Ben ◇, '1. Cho

        2. Ben', Choさん、Benさんの順で, まずCho、次にBen, Choに丸、Benにダイヤを出してもらいます, ChoとBenにお願いします]
    attack self Ben chip: ['Me first, then Ben, then my chip', 'I play circle, Ben does diamond, chip for triangle', 'myself,
        Ben, chip', 自分、Ben、チップ, 丸は自分で出して、次はBen、三角はチップで]
    attack Ben Cho: [Ben and Cho, 'call Ben, then Cho', I call Ben for the circle and Cho for the diamond, Ben -> Cho, 'Ben
        first, Cho next', attack with Ben and Cho, Ben、Choの順に指名します, BenとChoで攻撃, 丸はBenさん、ダイヤはChoさん, 最初はBen、その次はChoでお願いします]
    attack Cho self chip Ben: ['Cho, me, chip, Ben', 'Cho, then my own card, then a chip, then Ben', Cho / self / chip /
        Ben, Cho→自分→チップ→Ben, Cho、私、チップ、Benでいきます]
  heal Aki:
    heal M07: [heal Croakaoke, heal Ben's monster, ケロオケ名人を回復します, heal M7 please, take a wound off M07, M07のキズを治します, I heal
        Croakaoke Star, M07, M07を回復させます]
    heal none:
      - "none"
      - "no heal"
      - "I don't heal anything"
      - "回復しません"
      - "回復なしで"
      - "no"
      - "nobody"
      - "skip"
      - "回復はしません"
      - "なし"
      - "heal nothing"
      - "No thanks"
      - "回復はなし"
      - "Leave M07 alone"
      - "leave M07 as it is"
