# Wordings from play in five voices, model-labelled, and laid out as in `wordings.yaml`.
positions:
  hand: &hand
    game: goldfish
    players: [Aki, Ben, Cho]
    setup:
      monsters: [M12, M07, M15, M24, M11, M20, M21, M01, M02, M03]
      leader: Aki
      deals: [{Aki: △△♥♥♥★, Ben: ○□◇◇◇♥, Cho: ○□□△★★}]
  lantern:
    <<: *hand
    before: [[Ben, forget diamond], [Cho, forget square]]
  calling:
    <<: *hand
    before: [[Ben, forget diamond], [Cho, forget square], [Aki, fight M12]]
  patrol:
    game: friends
    players: [Aki, Ben]
    setup:
      map: {columns: 12, rows: 8, obstacles: [E2, E3, I2, G6, H6, F8], springs: [A8, B8]}
      units:
        - {id: Serval, kind: friend, name_ja: サーバル, player: Aki, hp: 6, has: [claw, flurry, jump, swift, feather, unleash, bun, bun, curry], at: B3}
        - {id: Lion, kind: friend, name_ja: ライオン, player: Ben, hp: 8, has: [great_claw, smash, flurry, unleash, toughness, bun, curry], at: B4}
        - {id: Moose, kind: friend, name_ja: ヘラジカ, player: Aki, hp: 6, has: [horn, kick, charge, unleash, precision, swift, bun, curry], at: B5}
        - {id: Ibis, kind: friend, name_ja: トキ, player: Ben, hp: 6, has: [kick, flight, song, serenade, stone, feather, decoy, bun, curry], at: A4}
        - {id: small1, kind: small, at: J1}
        - {id: small2, kind: small, at: I4}
        - {id: small3, kind: small, at: I5}
        - {id: small4, kind: small, at: J7}
        - {id: medium1, kind: medium, at: K3}
        - {id: medium2, kind: medium, at: K6}
        - {id: large1, kind: large, at: L4}
  rescue:
    game: friends
    players: [Aki, Ben]
    setup:
      map: {columns: 12, rows: 8, obstacles: [E2, E3, I2, G6, H6, F8], springs: [A8, B8]}
      units:
        - {id: Serval, kind: friend, name_ja: サーバル, player: Aki, hp: 0, has: [claw, flurry, jump, swift, feather, unleash, bun, bun, curry], at: F4}
        - {id: Lion, kind: friend, name_ja: ライオン, player: Ben, hp: 8, has: [great_claw, smash, flurry, unleash, toughness, bun, curry], at: E5}
        - {id: Moose, kind: friend, name_ja: ヘラジカ, player: Aki, hp: 6, has: [horn, kick, charge, unleash, precision, swift, bun, curry], at: F5}
        - {id: Ibis, kind: friend, name_ja: トキ, player: Ben, hp: 6, has: [kick, flight, song, serenade, stone, feather, decoy, bun, curry], at: E4}
        - {id: small1, kind: small, at: G4}
        - {id: small2, kind: small, at: G5}
        - {id: small3, kind: small, at: F3}
        - {id: small4, kind: small, at: F6}
        - {id: medium1, kind: medium, at: H3}
        - {id: medium2, kind: medium, at: H4}
        - {id: large1, kind: large, at: I3}
  skirmish:
    game: friends
    players: [Aki, Ben]
    setup:
      map: {columns: 12, rows: 8, obstacles: [E2, E3, I2, G6, H6, F8], springs: [A8, B8]}
      units:
        - {id: Serval, kind: friend, name_ja: サーバル, player: Aki, hp: 6, has: [claw, flurry, jump, swift, feather, unleash, bun, bun, curry], at: F4}
        - {id: Lion, kind: friend, name_ja: ライオン, player: Ben, hp: 8, has: [great_claw, smash, flurry, unleash, toughness, bun, curry], at: E5}
        - {id: Moose, kind: friend, name_ja: ヘラジカ, player: Aki, hp: 3, has: [horn, kick, charge, unleash, precision, swift, bun, curry], at: F5}
        - {id: Ibis, kind: friend, name_ja: トキ, player: Ben, hp: 6, has: [kick, flight, song, serenade, stone, feather, decoy, bun, curry], at: E4}
        - {id: small2, kind: small, at: G5}
        - {id: small3, kind: small, at: F3}
        - {id: medium1, kind: medium, at: H3}
        - {id: medium2, kind: medium, at: H4}
        - {id: large1, kind: large, at: I3}
wordings:
  hand Ben:
    forget diamond: ["Hi all,\n\nSorry for the slow reply, swimming lessons ran over. I've got three diamonds so I can spare one of those.\n\nCheers,\nBen",
      ditch a diamond, "Put me down for diamond, thanks", "One of my diamonds, please.\n\nSent from my iPhone",
      Discarding ◇., I pick the purple diamond, I have too many diamonds so I'll forget a diamond, diamond again lol,
      Let's say diamond., "I'll be forgetting a diamond, thank you kindly",
      "Hi everyone, hope you had a nice Christmas! I'm going to forget one of my diamonds.\n\nBest,\nBen",
      Dropping a diamond since I've got three., "Diamond for me again, thanks for running this"]
    forget heart: ["Hi! Busy week here, the kids have both had colds. I'll forget the heart.\n\nLove, Ben xx",
      I'm going with the heart this time., bye bye heart!!! 😢, I'd like to give up the heart card please,
      "Morning! Sorry I didn't get to this yesterday. Heart, please.", The heart has to go, Forget ♥ pls,
      This time it's the heart that I forget., "Discard: heart"]
    forget square: [drop sq, the green one, I'll keep the heart and lose the square., My goldfish forgets his square,
      Forget the square because I only have the one, For this round my forgotten card will be the square.,
      "Just back from the dentist. Forget square.\n\nBen", Square. -B,
      Apologies for the delay. My card to forget is the square.]
    forget circle: [Bubble Blast can go, "Good evening everyone. My choice is the circle. Best wishes, Ben",
      Let's toss the circle and see what happens, "Ben here, forgetting the circle",
      I think I'll forget the circle this time, Circle goes in the bin, I'm happy to lose the circle,
      i want to forget the circle one, I choose circle!!!, Will forget the blue circle]
    null: ["Should I forget the heart?", Last time I forgot a diamond and regretted it., Don't forget the heart!,
      "Cho, you should forget a star", If Aki wants the lantern I'll forget the square, "I love the heart card, so cute",
      I have three diamonds, "Still thinking, will send tonight", You forgot the heart, your heart,
      The heart is the one I want to keep, I love the pink one, Red is my favourite, "Sorry, don't do that. forget heart",
      "forget heart, sorry no", I need the square so I'll forget the other,
      The heart must stay, I can't spare the heart, goodbye everyone, I have three diamonds so that's nice,
      I have three diamonds so I'll keep one, I have three diamonds so I won't forget one,
      I have two diamonds so I'll forget something else, I have three diamonds so go ahead,
      I have three diamonds so I'll play one, I've got three diamonds so I'll pass, Keep the heart, Love the heart,
      I love hearts, good old heart, cute heart, "Love, Ben", The heart looks good, I would prefer to keep the heart,
      I picked the heart last time, Gold!, "Since you ask, the heart is my best card", Sorry I can't decide about the heart,
      "Which card did you forget, Cho?", I nearly forgot the heart there, The square might be the one to lose]
  hand Cho:
    forget square: ["審判様\n\nお世話になっております。Choです。\n今回は四角を忘れることにしたいと思います。\n\n以上、よろしくお願いいたします。\nCho",
      四角が2枚あるので、四角にします。, 緑のやつで, □を選択いたします。ご確認のほどお願い申し上げます。,
      星は残して、四角を忘れます, 四角一枚切ります, 四角がダブってるので四角を捨てます, 今回忘れる技は四角といたします。,
      とりあえず四角を1枚伏せておきます。, 四角を1枚捨てますね, □忘却で]
    forget star: [お疲れ様です。返信が遅くなり申し訳ございません。星を1枚忘れます。, ★捨てまーす, 星でいきます〜,
      ほしをわすれちゃいます, とりま星で, Choです。星を忘れます。, 星2枚あるから1枚忘れるね, 忘れるやつは星で！,
      遅くなってごめん！星で！, えっとね、ほしにする！, 星を忘れたことにします, 星わすれまーす,
      ほしがふたつあるから、ほしをわすれる！, わたしは星をえらびます]
    forget circle: [じゃあ丸ポイで, 忘れるのは丸です, こんばんは！今日は寒いですね。丸を忘れます。, マルにしとくわ,
      "いつもお世話になっております。\n今回は「丸」を忘れる形でお願いいたします。", 丸を忘れておこうと思います,
      仕事が立て込んでおり、返信できず申し訳ありません。丸でお願いします。, 今回は丸にしておきます。,
      "ご連絡ありがとうございます。\n丸を忘れることといたします。\n\nCho", 丸でヨロシク]
    forget triangle: [さんかくわすれる！, 三角を伏せます, それでは、三角のカードを忘れさせていただきます。,
      じゃ、三角ということで, 三角のほうを忘れときますね〜, お疲れ様です、Choです。三角を忘れます。よろしくお願いします。,
      忘れる札は三角でお願いいたします。, 三角さよなら〜]
    null: [星を忘れたらどうなりますか, 前回は丸を忘れて失敗しました, 星は忘れたくないなあ,
      Benさんはハートを忘れたほうがいいですよ, 四角が2枚あります, 星かわいい, 少し考えさせてください, 星がほしい,
      星は大事なので残します, 赤が好き, 丸があるので安心, 星だけは残す, 星だけ, 星のみ残します, 星が2枚あるので安心です,
      星が2枚あるので残します, 星が2枚あるので他のにします, 星より丸, 星は切らない, 星が余った, 星のため, さよなら,
      星を忘れるのはもったいないですね, 丸と四角で迷っています]
  lantern Aki:
    fight M12: ["Right team, let's all gang up on the lantern!", "Boo Lantern, here we come",
      I'll take on the one in the middle, Engage M12., おいで提灯に挑みます！, 提灯いくぞー,
      真ん中の魔物と戦います。よろしくお願いします。, 場のやつで, "I'd like to challenge the lantern this time, please.",
      The lantern looks easy so I'll fight M12, Lantern time!, I'll start with the lantern, まずは提灯から倒しましょう,
      M12に挑戦させていただきます。, おいで提灯、君に決めた！, I'll fight Boo Lantern please., Attack the lantern!,
      おいで提灯と戦うことにします。, M12でお願いします, ちょうちんとたたかう！, 中央のモンスターに挑むことにいたします]
    draw: [top card, Let's try our luck with the deck, new monster pls, 山札から1枚めくってください, 新しい魔物を引きます,
      Draw me a fresh one, Let's see what's in the deck, 山札から引いてみようと思います, I'd rather draw a new one,
      Drawing from the deck this time, 山札から新しいのを引きます, ドローでお願いいたします。]
    stop: [I'll call it a day for this round., "That's enough for me, end the round", 今回はやめておきます,
      このラウンドはここまでにします, "I'll stop there, thanks everyone", ここは無理せず終了で, no more monsters,
      Time to bail, "I'll end the round here, thanks all", 今回はここで終わりにしておきます]
    fight M12; attack self Cho Ben Cho: ["Fight the lantern: me, Cho, Ben, Cho",
      "Going for M12. I'll do the triangle, Cho the circle and the star, Ben the diamond.",
      M12と勝負。自分、Cho、Ben、Choの順で, "M12. Me, Cho, Ben, Cho."]
    null: ["Is the lantern hard to beat?", That lantern looks scary, I can't stop laughing at the lantern,
      提灯は強そうですね, 山札はあと何枚？, The lantern will beat us, The lantern beat me, The lantern killed us,
      silly old lantern, One more question, 提灯にやられた, 提灯を倒したい気もする, We lost to the lantern in our last game,
      提灯と戦うのは無理そう]
    fight M12; attack self Cho: [提灯をやっつけるぞ！三角は私、丸はChoさん]
    fight M12; attack self: [提灯に挑戦！まずは自分で三角]
  calling Aki:
    attack self Cho Ben Cho: ["Cho circle, Cho star, me triangle, Ben diamond", "me first, then Cho, Ben, and lastly Cho",
      △ me ○ Cho ◇ Ben ★ Cho, self/Cho/Ben/Cho,
      "Triangle from me, circle and star from Cho, and the diamond from Ben. Fingers crossed!",
      私→Choさん→Benさん→Choさんの順でお願いいたします。, △は私、○と★はChoさん、◇はBenさんで,
      "Triangle - me\nCircle - Cho\nDiamond - Ben\nStar - Cho", "self, Cho, Ben, Cho", 自分→Cho→Ben→Choで！]
    attack self: [I'll play my own triangle, I've got this one, 三角は自分で出します, ぼくがだす！, 自分の三角を使います,
      Choは三角がないので自分で, ここは自分でいきます]
    attack Cho: ["Cho, your triangle please!", "Cho, you're up", i pick cho, Choさん、三角お願いします！, Choちゃん頼んだ！,
      Choさんを指名します, ここはChoさんに任せた, Cho to play the triangle, Let's start with Cho, Calling Cho!,
      Choさんに三角を出していただきます, トップバッターはChoさんで, Choさんいっちゃって！, Ben has no triangle so Cho,
      Cho because Ben has no triangle, "Cho, please play your triangle", I ask Cho!, 最初はChoさんを呼びます]
    attack Cho Ben: ["I call on Cho for the triangle, Ben for the circle.", 三角はChoさん、丸はBenさんにお願いしたいです,
      I count on Cho and Ben, "Ben circle, Cho triangle", Cho can do the triangle and Ben the circle,
      Choさんに三角、Benさんに丸をお願いいたします。, △Cho ○Ben]
    stop: ["We give up, sorry all", ギブアップです, "Sorry folks, I'm giving up on this one", すみません、諦めます]
    attack self Ben: [まず俺、次Ben, "My turn first, and then Ben", "1枚目は私が出します。2枚目はBenさんお願いします。",
      "I'll use my own triangle first, then call Ben"]
    null: ["Cho, do you have a triangle?", Thanks Ben!, Ben has a circle I think, Choさん、三角持ってましたっけ,
      Benさん、ありがとう, "Cho, you rock", Thank you Cho, "Ben, you have the circle", Choは三角がないので無理,
      "Cho, you star", Love you Cho, good old Cho, Cho is up late, "Your turn, Cho", "me triangle, Ben diamond",
      "Ben, Cho have no triangle so me", Choさんが持っているはずなのでお願いします, Choさん、どうも, Choさん了解です,
      Hello. Cho. Me., "Good luck, Ben and Cho!", Choさんは三角を持っていそう]
    attack self Cho: [I'll cover the triangle myself and ask Cho for the circle., "I'll go first, then Cho",
      "I attack first, then Cho", "I start, Cho next", "Me for the triangle, then Cho for the circle.",
      三角は私が出して、丸はChoさんにお願いします。]
    attack self Cho Ben: ["Hi all!\nMe.\nCho.\nBen."]
    attack self Ben Cho: ["Order of attack: me, Ben, Cho"]
  patrol Aki:
    Serval move F4; Moose move F5: [Here we go! Serval runs up to F4 and Moose follows her to F5.]
    Serval move D4; Moose move D5: ["SER B3-D4, MOO B5-D5",
      お疲れ様です。サーバルをD4へ、ヘラジカをD5へ移動させてください。, "サーバル：B3→D4\nヘラジカ：B5→D5",
      "Advance Serval to D4 and Moose to D5, nothing else", "First move! Serval D4, Moose D5. Hope that's right.",
      サーバルはD4、ヘラジカはD5まで進めておきます, サーバルD4 ヘラジカD5 で,
      Serval moves to D4 and Moose moves up beside her to D5., サーバルをD4に、ヘラジカをD5に移動します。]
    Serval move D4: [Serval advances to D4. Moose holds position., サーバルちゃんD4までダッシュ！, Put Serval on D4,
      Serval to D4 for now; Moose can stay where she is, まずはサーバルをD4の位置まで前進させたいと思います。,
      敵が遠いので、サーバルはD4へ移動するだけにします, とりあえずサーバルだけD4まで前進]
    Serval move D3; Moose move D5: ["Hi Ben, hope the move went well! I'll send Serval over to D3 and bring Moose up to D5.\n\nAki",
      SER>D3 MOO>D5]
    pass: [Both stay put this turn., Let them come to us. No moves., 今回は様子見します, サーバルとヘラジカは待機します,
      We'll both wait here this round., 今ターンは全員その場で待機でお願いします]
    Serval move D3: [Serval hides behind the rock at D3, さーばるはD3にいく, サーバルは岩陰のD3に隠れます,
      Serval makes her way over to D3 and waits there, "Serval creeps up to D3, staying out of range",
      "お世話になります。\nサーバル：D3へ移動\nヘラジカ：待機\n以上です。"]
    Serval move D4; Moose move E6: ["1. Serval: D4\n2. Moose: E6"]
    Moose move E6; Serval move C3: ["Moose trots to E6, Serval sneaks to C3"]
    Moose move E6: [ヘラジカはE6に前進、サーバルはその場で待機で, I'm sending Moose forward to E6]
    Moose set counter kick: [ヘラジカの反撃は足蹴りでお願いします, Set Moose's counter to kick]
    Moose move D5: [ヘラジカ様はＤ５へ進軍！]
    null: ["Can Serval reach G4?", "Ben, move Lion to D4 and I'll follow", Serval to F4 would be suicide,
      サーバルはF4まで行けますか, F4に行くと囲まれそう]
    Serval move C3; Moose move C5: [I'm going to be cautious and move Serval to C3 and Moose to C5.]
    Moose move E5: [Moose 3 east to E5, ヘラジカは右に3マス進んでE5へ, Moose advances three hexes to E5. Serval holds.,
      ヘラジカE5まで突き進む！]
    Serval move D3; Moose move C5: [初手はサーバルがD3、ヘラジカがC5に移動という形でお願いします]
    Serval move E4; Moose move D5: ["Hello all! I'd like Serval to run to E4, and Moose to walk to D5. Thanks, Aki",
      サーバルはE4へ走る。ヘラジカはそのあとを追ってD5へ。]
    Serval move C3: [serval go to c3, サーバルちゃんはC3までてくてく歩きます]
    Serval move D4; Moose move D6: ["Serval: move to D4\nMoose: move to D6\nThat's all from me!",
      サーバル B3→D4、ヘラジカ B5→D6 でお願いします]
    Moose move D6: [へらじかをD6にうごかす]
    Moose set counter horn: [ヘラジカの反撃武器をツノに設定します]
  rescue Ben:
    Lion feed Serval; Ibis attack small3 with kick: [Lion feeds Serval a bun. Ibis kicks small3.,
      Lion gives Serval a Japari bun and Ibis kicks small3., ライオンはサーバルにじゃぱりまんを渡して、トキは小3を蹴ります。]
    Lion feed Serval: [Lion revives Serval, Lion helps Serval up with a bun, ライオンはサーバルにじゃぱりまんを食べさせます,
      ライオンでサーバルを助け起こします, "Serval is down, so Lion feeds Serval a bun",
      サーバルが倒れているので、ライオンはサーバルにじゃぱりまんをあげます,
      ライオンさん、サーバルちゃんにじゃぱりまんを分けてあげて！, Lion heals Serval, ライオンはサーバルを回復,
      Poor Serval! Lion will feed her bun to Serval to get her up again., ライオンのじゃぱりまんでサーバルを復活させます]
    Ibis attack small3 with kick: [Ibis kicks the small one, ibis kick the blue thing next to her, トキは小3を蹴る！,
      "Ibis, kick that small3!", Ibis will try and kick small3, トキは目の前の小3にキックをかまします,
      ibis kicks the little one really hard, トキはF3のセルリアンに足蹴り]
    Ibis attack small3: [IBI atk sm3, Ibis attacks the Cerulean on F3, トキで隣の小さいのを攻撃, Ibis brings down small3,
      Ibis attacks small3 to be safe, Ibis attacks F3; Lion stays put, トキは隣にいる敵を攻撃します]
    Ibis sing: [Ibis sings her heart out, トキ、歌いまーす♪, Ibis starts her song to weaken the Ceruleans,
      トキは歌で援護します]
    Ibis move C4 fly; Ibis throw small3: [Ibis flies away to C4 and chucks a rock at small3,
      トキはC4まで飛んで逃げて、小3に石を投げます, Ibis flies back to C4 and throws a stone at small3,
      トキはC4へ飛行してから小3へ投擲します]
    Lion move E6; Lion attack small4 with smash: [Lion steps to E6 and smashes small4,
      ライオンはE6に移動後、小4に強打をお見舞いします, "Lion: E6, Smash v sm4"]
    Lion unleash; Lion move E6; Lion attack small4 with flurry: ["Lion goes wild, moves to E6, and uses Flurry on small4",
      "Lion activates Wild Release, steps to E6 and flurries small4"]
    Lion move E6; Lion attack small4 with great claws; Ibis serenade: ["Lion to E6, claws on sm4. Ibis serenades."]
    Ibis move C4: [Ibis retreats to C4, Ibis got to C4]
    Ibis set decoy first: [Ibis uses her paper plane against the first attack]
    null: ["Lion could feed Serval, what do you think Aki?", Ibis kicked small3 last game too,
      "Ouch, medium1 hit Serval hard", ライオンは攻撃しないでください, サーバルがやられた…,
      "Lion bonks small4 so Ibis sings, maybe", Lion zaps off to E6 so Ibis is safe, Serval is down so help,
      Lion whomps small4 so Ibis sings, Lion is whomping small4 so Ibis sings, ライオンは小4をなでるので、トキは歌います,
      ライオンはE6なので、トキは歌います, Ibis sings because Lion attacks small4, Ibis sings since Lion is off to E6,
      small3 is weak so Ibis whomps it, Lion helps Serval up, Lion take cover, Lion must not attack, Ibis puts small3 down,
      Serval is down so I give up, Lion follows Moose, Lion to protect Serval, Lion moves to E6 and Ibis to protect Serval,
      サーバル復活！, トキは小3に狙われた, "Aki, Moose could attack small2", Lion would smash small4 if she were closer,
      I hope Ibis hits small3, Ibis missed small3, トキで小3を攻撃してもいいでしょうか, ライオンが小4を攻撃できればなあ,
      サーバルを助けてくれてありがとう]
    Lion move E6; Lion attack small4: [Lion moves round to E6 and takes a big swipe at small4]
    Ibis move C3 fly: [Ibis flies out of trouble to C3, トキは危ないのでC3まで飛んで逃げます]
    Lion move E6; Lion attack small4 with great claws: [ライオンはE6に移動のうえ、小4を大爪で攻撃いたします。,
      Lion runs over to E6 and attacks small4 with her great claws, ライオンをE6まで動かし、大爪で小4を切り裂きます]
    Ibis attack small3 with kick; Lion feed Serval: [Ibis kicks small3 and Lion heals Serval]
    Ibis move C4 fly: [Ibis flies to C4 to avoid small3]
    Lion move E6; Lion attack small4 with smash; Ibis sing: ["LIO E5-E6, smash sm4. IBI sing."]
    Ibis serenade: [Ibis uses Serenade to draw them off, トキは美声を発動。ライオンは待機。]
    Ibis sing; Lion feed Serval: ["Right, Ibis is going to sing her song, and Lion's going to revive Serval."]
    Ibis sing; Lion move E6; Lion attack small4 with smash: [トキは歌を使用、ライオンはE6へ移動して小4に強打でお願いいたします。]
    Lion move E6; Lion attack small4 with flurry: [ライオンE6、小4に連打！いっけー！]
  rescue Aki:
    Moose attack small2 with horn: [Moose gores small2]
    Moose attack small4 else small2: ["Moose hits small4, or small2 if that one's already dead"]
    Moose attack small1 with horn: ["Moose: horn vs sm1"]
    Moose attack small2 with kick: ["Serval's out cold so just Moose this turn: kick small2."]
    Moose attack medium2 with horn: [Moose uses her antlers on medium2]
    Moose attack small4: [moose bonks small4 on the head]
    Moose feed Serval: [Moose shares her bun with Serval]
    Moose move D6: [Moose falls back to D6]
    Moose unleash; Moose attack small2: [Moose pops Wild Release and goes for small2]
    Moose attack small2 else small4: [Moose attacks small2 (backup target small4)]
    Moose attack small2: [Moose takes a swing at the little guy at G5]
  skirmish Aki:
    Moose move E6; Moose eat bun: [ヘラジカはE6へ下がってじゃぱりまん]
    Serval attack small3 with claws; Moose attack small2 with horn: [サーバルは爪で小3をひっかく！ヘラジカは小2をツノで突く！,
      Serval claws small3 and Moose gores small2, サーバルで小3を爪攻撃！ヘラジカはツノで小2！]
    Serval attack small2 with flurry; Moose eat bun: ["お世話になっております。今回の行動は以下の通りです。\n・サーバル：小2に連打\n・ヘラジカ：じゃぱりまんを使用\nよろしくお願いいたします。",
      サーバルは小2に連打、ヘラジカはじゃぱりまんで回復します]
    Moose eat bun: [ヘラジカ、じゃぱりまんもぐもぐ, ヘラジカはHPが減っているのでじゃぱりまんを食べます, Moose heals,
      Moose is hurt so she eats a bun, Moose eats one of her buns to get her strength back, moose eats a yummy bun,
      ヘラジカがピンチなのでじゃぱりまんを食べます]
    Serval attack small3 with flurry: [うみゃみゃみゃー！サーバルで小3に連打だー！]
    Serval attack small2; Moose attack small2: [二人で小2を攻撃, Everyone attack small2!, Both attack small2,
      2人とも小2を狙います]
    Serval attack small2 else small3: [サーバルは小2を攻撃、倒れてたら小3,
      "Serval attacks small2. If it's dead, attack small3."]
    Moose move D6; Moose eat bun: [ヘラジカはD6まで下がって回復, Moose backs off to D6 and heals,
      Moose retreats to D6 and eats her Japari bun, ヘラジカは一度D6へ退いて、じゃぱりまんを食べさせていただきます。]
    Moose attack small2: [G5の敵をヘラジカで殴る, ヘラジカは移動せずに小2を攻撃,
      残るは私だけですか。ヘラジカは小2を攻撃, ヘラジカは小2を叩け！, ヘラジカは小2を攻撃。とどめは任せた]
    Serval attack small3: [サーバルで小３を狙います, Serval pounces on small3]
    Moose attack medium2 with horn: [ヘラジカは中2にツノ攻撃, ヘラジカ、中2をツノでぐさっ！]
    Serval attack small2: [サーバルは小型2号をやっつける, "Have Serval attack the small Cerulean at G5, please",
      サーバルはG5の小型に攻撃します]
    Moose move D5; Serval attack small3: [ヘラジカはD5に退避させます。サーバルは小3への攻撃でお願いします。]
    Serval attack small3 with claws; Moose eat bun: [Serval scratches small3 while Moose munches a bun]
    null: [小2を倒せたら次は中2ですね, ヘラジカの突撃かっこいい, サーバルで小3を攻撃しようか迷い中,
      Moose goes to D6 to heal, Serval attacks the small one, Serval attacks small2 if it's dead, Serval sings no more,
      ヘラジカは小2が近いのでそれを攻撃, ヘラジカは回復のためD6へ, Moose moves to D6 to recover, Moose needs healing,
      Moose wants healing, "Serval attacks small2, otherwise kick small3",
      "Serval attacks small2. If it's dead, Moose attacks medium2", "Serval attacks small2. If it's dead, move to D4",
      Serval attacks the nearest enemy, Serval puts Moose on D6, Serval gives small2 a kick,
      ヘラジカはE6、のひとつ北, ヘラジカはE6 あ、その真下のマスです, なんでみんなサーバルばっかり狙うの]
    Serval attack small3; Moose attack medium2 with horn: ["Serval finishes off small3, and Moose pokes medium2 with her horn"]
    Moose attack medium2: [Moose attacks the medium one]
    Serval attack small3 with claws; Moose attack small2: [サーバルは小3に爪で攻撃、ヘラジカも小2に攻撃で]
    Serval unleash; Serval attack small3 with flurry: [サーバル、野生解放からの連打を小3に！]
    Serval attack small3 with claws: [サーバルの攻撃対象は小3、武器は爪です]
    Moose eat bun; Serval eat bun: [Moose eats a bun and Serval heals, "Moose eats a bun\nServal heals"]
    Moose eat curry: [Moose recovers 1 SP, ヘラジカはSPを回復]
    Moose eat bun; Serval attack small2: ["Moose is down to 3 HP, so she eats a bun. Serval attacks small2."]
    Serval attack small2 with flurry; Moose attack medium2 with horn: ["SER flurry sm2, MOO horn me2"]
    Serval attack small3 with claws else small2: [Serval hits small3 with her claws (or small2 if that's gone)]
    Moose attack small2 with kick: [Moose stands firm and kicks small2]
  skirmish Ben:
    Ibis serenade: [トキは美声で敵を引きつけます]
    Lion move G4; Lion attack small3 with great claws: [ライオンはG4まで回り込んで小3を大爪で攻撃]
    Ibis move C3 fly: [トキちゃんは空を飛んでC3へ]
    Ibis attack small3 with kick: [ライオンはひとまず待機、トキは小3にキック, トキ→小3（足蹴り）, Ibis tries to kick small3]
    Ibis attack small3: [遅くなってすみません！トキで小3を攻撃します。, Ibis attacks the nearest enemy,
      "Ibis: stay and fight small3"]
    Lion move G4; Lion attack small3: [ライオンをG4に動かして、小3をぶん殴る, ライオン、G4行って小3にガブッ,
      Lion circles round to G4 and mauls small3, Lion moves next to small3 at G4 and attacks it]
    Ibis set decoy big: [トキの紙飛行機は大型用にとっておきます]
    Ibis sing; Lion move F6: [承知しました。それではトキは歌、ライオンはF6へ移動といたします。]
    Lion set counter none: [ライオンは反撃しない設定で]
    Ibis move C4; Ibis throw small3: [トキはC4に離脱して投石、目標は小3, "Ibis disengages to C4, then lobs a stone at sm3"]
    Ibis sing: [すっごーい！トキは歌うよー！]
    Lion move G4; Lion unleash; Lion attack small3 with smash: [ライオンはG4に移動してから野生解放、そのあと小3を強打]
    Ibis move C4: [トキは一旦C4へ下がらせます]
    Lion move G4; Lion attack small3 with smash; Ibis sing: ["Orders for turn 2:\nLIO G4, smash sm3\nIBI song\n-- Ben"]
    Lion move F6: [Lion rushes to F6 to protect Moose]
