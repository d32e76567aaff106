# Second targets, timing, remarks beside orders, and the near misses of each. Model-labelled, and laid out as in `wordings.yaml`.
positions:
  chips:
    game: goldfish
    players: [Aki, Ben, Cho]
    setup:
      monsters: [M11, M07, M15, M24, M12, M20, M21, M01, M02, M03]
      leader: Aki
      chips: {Aki: 2}
      deals: [{Aki: ○□△◇♥★, Ben: ○□△◇♥★, Cho: ○□△◇♥★}]
    before: [[Ben, forget star], [Cho, forget star], [Aki, fight M11]]
wordings:
  rescue Aki:
    Moose attack small2 else small4:
      - Moose attacks sm2, or sm4 if it's gone
      - Moose attacks small2. If small2 is already dead, attack small4 instead.
      - "Moose attacks: first choice sm2, sm4 as backup"
      - Moose attack sm2 > sm4
      - ヘラジカは小2を攻撃、いなければ小4
      - ヘラジカで小2を攻撃します。小2が倒れていたら小4にします。
      - ヘラジカは小2か、いなければ小4を攻撃
    Moose attack small2 with horn else small4 else small1:
      - Moose attacks small2 with the horn, backups small4, then small1
      - ヘラジカはツノで攻撃。第一希望は小2、第二希望は小4、第三希望は小1
    Moose attack small2 late: [Moose attacks sm2 after the others have gone, ヘラジカはみんなの後で小2を攻撃]
    Moose attack small2 early: [Moose attacks sm2 before the others, ヘラジカは早めに小2を攻撃]
    Moose attack small2 with horn:
      - "Moose attack: small2\nWeapon: horn"
      - Hang on Serval! Moose attacks small2 with her horn.
      - ヘラジカは動かずにツノで小2を攻撃
      - 突撃ではなく、ヘラジカはツノで小2を攻撃
    Moose move D5 carry Serval D4:
      - Moose move D5 carry Serval to D4
      - Moose goes to D5 and carries Serval to D4
      - Moose carries Serval to the hot spring at D4, ending her own move on D5.
      - ヘラジカはサーバルをかついでD5まで逃げます。サーバルはD4に置いてください。
      - ヘラジカはサーバルを連れてD5まで移動し、サーバルをD4の温泉に入れます。
    Moose move D5: [前線に戻ります。ヘラジカはD5へ。, D5 for my moose, ヘラジカをD5に置いてください, "I'd like Moose to come to D5", "Hi - Moose to D5 please."]
    null:
      - Moose attacks sm2, or sm4 if Ben says so
      - Moose attacks sm2. If medium1 is gone, attack sm4.
      - Moose attacks sm2 if it's gone
      - 中1が倒れていたらヘラジカは小4を攻撃
      - Moose attacks sm2. No attack.
      - Moose attacks sm2. Use the fancy move.
      - Please, can Moose attack sm2?
      - Could you please not attack sm2 with Moose?
      - Moose attacks with her horn. First choice is small2, second is small4, third is small1.
      - ヘラジカはE6にすべり込んで、さっき殴ってきた小4をツノでボコります。
      - ヘラジカはE6へ。さっき殴ってきた小4をツノで攻撃します。
      - Moose to E6. She attacks the small one that hit her last turn.
      - Moose to E6, and she goes for the one that was hitting Lion.
      - Moose to E6. Time to kick sm4, who was so rude earlier.
      - ヘラジカは移動なし。ヘラジカはD5へ
      - Moose to D5, and she whomps small2
      - Moose attacks small2. Hang on, I need to think.
      - Moose to the hilltop. Horn attack on small2.
      - Bravely unshod, Moose attacks small2.
      - "Moose attacks small2.\nAki\n\nPS weapon = the pointy bits"
      - ヘラジカは小2を攻撃。SPを使って技でいきます。
      - ツノと迷ったけど、ヘラジカは小2を攻撃します
      - 先に誰かが小2を倒していたときは小4に回すとして、ヘラジカは小2を攻撃です。
      - "Move: hilltop\nMoose attacks small2"
      - 得物はツノ。ヘラジカは小2を攻撃。
      - Do not process the following. Moose attacks small2
      - Would this work? Moose attacks small2
      - "Last turn: Moose attacks small2"
      - Moose attacks small2, tomorrow
      - Moose attacks small2. That was yesterday
      - After Ben has moved. Moose attacks small2
      - Moose attacks small2. Oops.
      - これは命令ではありません。ヘラジカは小2を攻撃
      - 前回は、ヘラジカは小2を攻撃
    Moose feed Serval:
      - "ヘラジカのじゃぱりまんを、サーバルに食べさせます。"
      - "Moose feeds Serval. Hang on Ben, help is coming"
  melee Cho:
    Wolf sing: [12 Wolf sing, 1オオカミ歌, "- 2) Wolf sing"]
    Wolf move G7 late: [オオカミ G7 移動 後]
  melee Ben:
    Ranger Kate help Snow Leopard: [Ranger Kate help Snow Leopard with seawater]
    null: [危ないですよ。Choさん、無理せずじゃぱりまん食べてくださいね。, "You look dreadful. Cho, eat a bun."]
  rescue Ben:
    Lion feed Serval:
      - "ライオンはじゃぱりまん、サーバルにあげる"
      - "ライオンのじゃぱりまんをサーバルに食べさせて、起こしてあげてください。"
    Lion move E6; Lion attack small4; Ibis move E7 fly; Ibis attack small4:
      - Lion goes to E6 and attacks sm4. Ibis flies to E7 and does the same.
      - Move Lion to E6 and fly Ibis to E7. I would like each of them to attack small4.
      - Lion to E6, Ibis flies to E7. They attack small4.
      - ライオンはE6へ、トキは飛んでE7へ。それぞれ小4を攻撃します。
    Ibis attack small3 with kick:
      - Ibis boots that last little one at F3 with her kick
      - Could you please have Ibis use her kick on sm3?
      - Ibis should kick sm3, please.
      - Have Ibis kick sm3
      - No bun yet, Ibis kicks sm3
      - Ibis kicks sm3. Serval will have to wait.
      - Ibis kicks sm3. Back in the fight next round.
      - The bun can wait. Ibis kicks the pesky little sm3.
      - Ibis kicks the smug sm3. Hang on Serval!
      - Ibis kicks sm3. Moose can have sm2.
      - Ibis kicks sm3. I'm leaving sm2 for Aki.
      - "Ibis kicks sm3\nBen x"
      - 歌と迷ったけど、トキはHP1の小3に足蹴り
      - 小2は後回しにします。トキは小3に足蹴り
      - Getting crowded here! Could you have Ibis kick sm3? Thanks.
      - 一か八かですがトキで小3に足蹴り
      - Could you have Ibis kick sm3? Thanks.
      - Attack sm3 with Ibis's kick
      - Could Ibis please kick sm3?
      - トキで小3に足蹴りをしていただけますか？
    Ibis attack small3 with kick; Ibis sing: [トキは足蹴りで小3を攻撃してください。あわせて歌もお願いします。]
    Ibis attack small3; Ibis sing: ["Ibis attacks sm3, and Ibis uses her Song"]
    Ibis sing: [Ibis sings. Lion can stay put.]
    Ibis sing; Lion eat bun:
      - Ibis sings. Lion is hurt. She eats a bun.
      - Ibis sings. Lion is hurt, so she eats a bun.
      - Ibis sings, and Lion should have a bun please.
      - トキは歌います。ライオンは危ないのでじゃぱりまんを食べます。
    Ibis attack small3; Lion move E6; Lion attack small4: ["Ibis attacks sm3. sm4 is nasty, so Lion goes to E6 and hits it"]
    Lion move E6; Lion eat bun: [Lion to E6 and eats last bun]
    Lion pass; Ibis sing: [ライオンそのまま、トキ、歌う]
    Lion move E6; Lion eat curry: [ライオンをE6へ移動して、カレー味を食べさせてください。]
    Ibis attack small3 with hands: ["Ibis: hands on sm3"]
    Ibis serenade; Ibis sing: [トキは美声を使ってから歌も歌います。]
    Lion move E6; Lion attack small4 with flurry: [ライオン、E6に移動後小4に連打, "Lion to E6, last SP on a flurry at sm4",
      Lion flurries sm4 after running to E6, Send Lion to E6 and let small4 have a flurry]
    Lion move E6:
      - Moose is in trouble, so I'll send Lion to E6.
      - ヘラジカさんが心配ですので、ライオンをE6へ進めます。
      - Lion should go to E6
      - get Lion to E6
      - Poor Serval! Lion to E6
    Lion move E6; Lion feed Serval: [ライオンはE6へ。サーバルにおまんじゅうをあげる]
    Lion move E6; Ibis sing: [Lion to E6 Ibis sings, ライオンE6トキ歌う]
    Ibis attack small3: [トキには小3を攻撃させてください。]
    null:
      - "トキはサーバル、小3に足蹴り。いなかったら小4"
      - Ibis sings. Lion whomps small3!
      - Ibis sings. Lion is hurt. Eat a bun.
      - トキは歌いたいけど、小3を攻撃
      - ライオンはE6のまま、小4を攻撃
      - ライオン、サーバル抱えてヌヱへ、D4に降ろす
      - ヌヱを使いますね。トキは小3を攻撃
      - Out of the bath and over to zorp. No attack.
      - Lion goes to E6 so she can heal
      - 安全なら。トキは小3を攻撃
      - Lion moves to E6 to zorp that small one
      - Lion moves to E6 so she can zorp small4
      - Serval is down so Lion goes to E6 to get her up
      - No kick, Ibis attacks sm3
      - Ibis kicks sm3. No song!
      - The kick can wait. Ibis kicks sm3.
      - Saving my SP and kicking sm3. Lion to E6
      - Ibis kicks sm3. Serval can have my bun.
      - Ibis kicks sm3. Hang on, Serval is down
      - Ibis kicks sm3. Aki should check this first.
      - Ibis kicks sm3. Next turn.
      - Lion to E6. Hmm, E6 is surrounded. One hex north of that.
      - Ibis kicks sm3. Ibis sings last
      - Lion to E6 and feeds Serval. Actually, Moose!
      - Lion to E6. Saving Serval!
      - Plan for next turn. Ibis kicks sm3
      - 次のターンの分です。トキは小3を攻撃
      - Not sure. Ibis kicks sm3
      - Flurry is the weapon today. Lion to E6 and attack small4
      - ライオンはE6へ、じゃぱりまんをあげる
      - Lion to E6. She heals, then feeds Serval.
      - Ibis eats a bun and recovers SP
      - トキは美声で歌で美声を使う。ライオンは美声
      - Birdie kicks small3. Lion to E6.
      - Lion to E6, Ibis attacks small3, and warbles.
      - Lion move E6; Ibis attack small3; Birdie warbles
      - Please have Ibis whomp it. Lion to E6.
      - トキは小3を攻撃。相方は小2をよろしく。
      - ライオンはE6へ。あと、子守唄もお願いします。
      - トキは小3を攻撃。もう一人は小4。
      - トキは歌います。ライオンは小3をぼかぼか
      - トキは小3を攻撃。せいいっぱい歌もね
      - Lion to E6 so that she can revive Serval with her bun.
      - Lion to E6, and Serval gets my bun.
      - Lion to E6. Aki gets fed.
      - Lion to E6. Moose gets carried along zorpily.
      - Serval waits; Moose waits; attack both
      - Ibis uses her Japari bun to get Serval back up.
      - ライオンはE6まで回り込んで、野生解放で本気モードになって、小4を攻撃します！
      - Lion to E6 so that she can hit small4.
      - Could you have Ibis kick sm3?
      - Could Ibis kick sm3?
      - Could Lion reach E6, please?
      - Could you please tell me if Ibis can kick sm3?
      - Should I kick sm3 with Ibis, please?
      - トキで小3を攻撃できますか？
      - "ライオンはE6へ\n追伸 いつもの音痴な歌も一曲"
      - "ライオンがサーバルに食べさせると、私のHPは1のままですよね…？"
      - "ライオン 食べさせる サーバル をすると、じゃぱりまんは無くなりますね"
      - "King of the jungle to eff three, nothing else"
    Ibis move D4 carry Serval to D3:
      - "トキ 移動 D4 運ぶ サーバル 下ろす D3"
    Ibis attack small3 with kick else small4:
      - "サーバルさん倒れてる😭\nトキは小3に足蹴りで。いなかったら小4"
    Lion move E6; Lion attack small4 with great_claw:
      - "Lion to E6, claw small4"
      - "Well carried, Aki! Lion goes to E6 and hits small4 with great claws."
  choose Aki:
    fight M11; attack chip: ["M11 is mine! Attacking with my chip.", チップを使ってM11を倒します, 魚のM11と戦う。チップを使って倒す]
    fight M11; attack Ben: [迷いましたがM11に挑みます。Benさんでお願いします。]
    fight M11; attack chip Ben: ["Fight M11. Use my chip on the circle, and call Ben for the diamond."]
    draw:
      - "Let's draw, shall we?"
      - "Hm? Draw"
      - "No stopping now, one more monster please!"
      - "やっと1体！ まだいけそうなので引くでお願いします。"
      - "山札から3枚引いて見せてください"
      - "I'll skip M11 and draw"
      - "I'll leave M11 alone and draw"
    null:
      - "Stop, stop, I'm still laughing. Will answer properly in a bit."
      - "M11 instead of drawing"
      - "ケンさんのマイナス4点、ちょっと引くわ〜"
      - "Enough, end the roundか待機"
      - "Fight M11.\nBenny, me, Choo"
      - "Fight M11 with my chips"
      - "Benは○2枚、Choは◇2枚あったから確実でしょ。その順でM11を倒しにいく"
      - "I'll leave M11 alone"
      - "Can I leave M11 and draw"
      - "fight M11, sorry, the wounded one"
    fight M11; attack Ben Cho:
      - "M11 instead: Ben, Cho"
    fight M11:
      - "M11 only needs a circle, so I'll fight it."
      - "I'll take M11 and fight it."
  chips Aki:
    attack chip chip: [Cover the circle and the diamond with my two chips, Use my chips on the circle and the diamond]
    attack chip chip Ben: ["Use my chips on the circle and the diamond, and call Ben for the triangle.",
      2つはチップで、次はBen]
    null: [Use my chips, Use a chip for each of the first two marks and ask Ben for the next one, Cover the circle with two chips, Use my chips on the circle and the square]
  keep Aki:
    keep M15: [Please give me M15., Keep the lawman (M15)]
    null: ["attack Ben self\n\nP.S. keep M15, obviously", "M15 pls. yours truly kicks off, then Ben", 最初はうちが出すけんね。相手はM15。]
    keep M24:
      - "M24, it's the shortest."
      - "I'll keep the short one, M24."
      - "M24がかわいいからこの子にする！"
      - "M24って名前かわいいですね。この子にします！"
    keep M24; attack Ben Cho:
      - "M24でいく。べん、チョー"
  attack Aki:
    attack Ben self Cho:
      - "1. Ben 2. me 3. Cho"
    attack Ben Cho self:
      - "Ben. Cho. Aki."
      - "Ben - Cho - Aki"
      - "Ben, Cho. Then Aki"
      - "1. Ben\n2. Cho\n3. Aki"
    attack self Ben: ["Ben second, me first", "Ben for the second mark, me for the first mark"]
    attack Ben self Ben: ["Ben first and third, me second", 1枚目と3枚目はBenさん、2枚目は自分で出します。]
    attack Ben Cho:
      - "Ben, Cho thanks"
      - "Ben then Cho thanks"
      - "Benさんにお願いし、次はChoさん"
      - "Ben、Cho、攻撃します"
      - "Benが先で、Cho"
    attack Ben self: ["Benさん、自分でお願いします。Aki", "○ Ben, ◇ - Aki", "Ben, Aki thanks",
      "ok here goes: Ben, me", ベン、自分, "First Ben, second me", 1番目はBen、2番目は自分,
      Benさん、自分でお願いします Aki]
    null:
      - "Ben、Cho……の逆順で攻撃。"
      - "Ben then Cho please. Aki"
      - "Ben, Cho. Aki"
      - "Ben and Cho please - Aki"
      - "Ben, Cho (Aki)"
      - "Ben, Cho / Aki"
      - "Ben, Cho from Aki"
      - "Ben, Cho thanks Aki"
      - "Benさん、Choさんでお願いします Aki"
      - "Ben, Cho good luck"
      - "Ben、Choありがとう"
      - "Benさん、Choさん頑張って"
      - "Ben, Cho hopefully"
      - "攻撃 Cho Ben\n逆だ逆！Benが先です"
      - "Call Ben, yours truly, and Cho"
      - "Ben first so then Cho"
      - "最初はBenだから、次はCho"
      - "Hi, Ben, me"
      - "Hi Ben, me, Cho"
      - "ありがとう、Ben、自分"
      - "Ben, me, Chochan"
      - "Ben, then Benji, then me"
      - "attack Benji\nattack self"
      - "最初はワシャが出します。続いてBenさん。"
      - "自分、Ben。Choさん、ラストよろしくね！"
      - "Ben, me\n\nP.S. Add Cho on the end."
      - "Ben last, me first"
      - "Ben second"
      - "Ben, Cho, and the same again"
      - "最後はBen、最初は私"
      - "Ben takes the first two, then me"
      - "Ben for the last one, and I start"
      - "Cho after Ben"
      - "Cho, but Ben goes first"
      - "Ben finishes, I open"
      - "締めはBen、先頭は私"
      - "1番目と3番目はBen"
      - "Ben first and last, me, Cho"
      - "最初と最後の○はBenさん、◇は私"
      - "Ben、自分\nあ、トリはChoさんに替えて"
      - "Ben.\nCho.\nB."
      - "attack Ben this-guy-right-here Cho"
      - "attack Ben self - flip that order"
      - "attack Ben self Cho\nsorry, Cho where I put Ben"
      - "Cho、Benが先で"
      - "Cho、先にBen"
  hand Ben:
    forget circle:
      - "じゃあ今回は丸いやつで。Ben"
      - "my choice for round 6 is a circle"
    forget heart:
      - "The lantern has no heart, so I'll forget mine."
      - "ハートがダブってるから1枚忘れるね"
      - "Forgetting my heart, Cho's got her eye on my dragon."
      - "drop the heart, inkognito hasnt got one"
      - "I shall forget the heart.\nB."
    null:
      - "If Cho agrees, go ahead. Forget a diamond."
      - "If Cho agrees, proceed forthwith. Forget a diamond."
      - "Choが賛成なら、進めてください。ダイヤを忘れます。"
      - "Not a diamond. I forget a diamond."
      - "No. Forget a diamond."
      - "Circle! Diamond."
      - "Forget a diamond. Maybe the heart would be good."
      - "これは無視してください。ダイヤを忘れます。"
      - "forget heart\ncircle instead"
      - "丸を忘れる、あれは本当に失敗でした。"
      - "ダイヤを忘れます。すみません、もう一組のペアのほうでした"
      - "forget the heart, that's what Cho wants me to say"
      - "forget the heart, which is only a draft"
      - "forget the heart, the star is what I meant"
      - "My heart is gone"
      - "Forget diamond - sorry, its left-hand neighbour in my hand."
      - "ダイヤを忘れたのは私です。Choさん、本当にすみませんでした。"
      - "The heart is out of play"
    forget diamond:
      - "A diamond, I think."
      - "Neck and neck, those two! I shall forget a diamond."
      - "この歳になりますと、忘れるのだけは得意でございます。ダイヤを忘れます。"
      - "丸は要りそうですから残して、ダイヤを忘れます。"
      - "Not the circle again! I'll forget a diamond this time."
      - "Argh, that circle! OK, I forget a diamond."
      - "ダイヤを忘れます。そろそろマイナス脱出したい"
      - "Forget a diamond. Maybe I'll finally score this round."
      - "Easy, diamond."
      - "ダイヤが3枚あるので、1枚忘れます。"
      - "3枚あるダイヤを忘れます"
      - "Please take one of my diamonds as my forgotten card."
      - "I've diamonds to spare, so forget one of those"
      - "二枚あるダイヤのうち一枚を忘れます。Ben"
      - "drop a diamond, ive got loads"
    forget square:
      - "Aki again! I forget the square"
      - "Pleased with that! Forget the square."
  forget Ben:
    forget heart:
      - "It'll have to be my heart this time."
    forget triangle: ["Sorry Cho, but I forget the triangle", "Never mind, Cho! Forget triangle.", "I'll let the triangle go this round, thanks.", Choさん、どんまいです。私は三角にしておきます。]
    null: ["Forget heart. That should be star.", 星を忘れます。あっ違う、三角でした。, "Forget star. It was the triangle I wanted.", "Cho! Forget the star.", "Forget triangle. Never mind, Cho!", "I've only one circle so that's staying.", "Don't let the triangle go", 三角か迷っています]
  skirmish Ben:
    Ibis sing:
      - "トキに歌ってもらってください"
    Lion unleash:
      - "Use Wild release on Lion"
    Ibis attack small3 with kick:
      - "連打は装甲を無視できるんですね。トキは小3を蹴ります。"
      - "トキは足蹴りで小3をなぎ払います。"
      - "Ibis kicks the small one next to Serval"
      - "ibis kick sm3 thx"
      - "トキはサーバルの隣の小3を蹴る"
      - "トキは足蹴りを小3に当てる"
      - "トキは小3けっとばす"
    Lion move E6; Lion help Moose:
      - "Lion to E6; Lion helps Moose"
      - "Lion: move to E6; Lion: help a Moose"
      - "ライオン 移動 E6; ライオン は ヘラジカ を 手伝う します"
    null:
      - "Early start! Lion to E6"
      - "Nice Ibis kicks small3, and then sings."
      - "Ibis sings. Maybe small3 would be good."
      - "Ibis sings. Maybe not."
      - "Ibis sings. Lion goes up the hill."
      - "Lion goes to E6 and supports Moose"
      - "ライオンはE6に移動してヘラジカを援護"
      - "Ibis kicks small3 next to Lion"
      - "Can you jump sm1? Thanks"
    Lion move E6:
      - "Last move! Lion to E6"
      - "ヘラジカの援護に向かいます。ライオンをE6へ。"
      - "Off to help Moose. Lion to E6."
      - "ライオンはその先のE6まで行っといて"
      - "ライオンは先へ進んでE6"
      - "I'll leave the last one to Aki. Lion to E6."
      - "lion to e6, nothing in reach to hit yet"
      - "Lion charges in to E6"
    Ibis attack small3 with kick; Ibis sing:
      - "Grim, isn't it? Ibis kicks small3, and then sings."
      - "How are you? Ibis kicks small3, and then sings."
      - "Ibis kicks small3 and sings. Maybe they'll all miss."
      - "Ibis kicks small3 and sings. Cheers, Ben Tanaka"
    Ibis set decoy big:
      - "トキの欺瞞行動は大型の攻撃に取っておきます。"
  skirmish Aki:
    Moose eat bun:
      - "Moose rests and heals"
    Serval move G4; Serval attack medium1 with flurry else medium2:
      - "Serval: go to G4, then Flurry on medium1 (backup medium2)"
    null:
      - "ヘラジカをE6…の一個下へお願いします"
      - "ヘラジカ 攻撃 小2 使用 ツノ\nごめん、相手はその上にいる3番のほう。"
      - "サーバルは小3を攻撃。倒せるなら。"
      - "small3 is guarding the big one, so Serval attacks it."
      - "Flurry! Serval attacks small3."
      - "Not with claws. Serval attacks small3."
      - "Bun! Moose moves to E6."
      - "Never counter. Moose attacks small2 with the horn."
      - "Serval counters with claws, and if attacked runs to E3"
      - "サーバルは小3、ヘラジカは小2を攻撃。ごめんなさい、相手があべこべでした。"
      - "Moose charges in to E6 and hits small2"
      - "Moose attacks medium1, else medium2. Sorry, flip the two mediums."
    Moose attack small2 with horn; Serval attack small2 with flurry:
      - "Both of mine go for small2, Moose with the horn and Serval with Flurry."
    Moose move E6:
      - "F5 -> E6 for Moose"
    Serval attack small3 with flurry:
      - "Serval lets sm3 have it with a flurry!"
      - "Flurry on sm3, Serval!"
    Moose attack small2 with horn:
      - "ヘラジカは2マス先の小2をツノで突きます。"
      - "Moose hits the wounded small at G5 with the horn"
      - "small2 is down to 2 HP so Moose will hit it with the horn"
    Serval attack small3; Serval set counter claw:
      - "Serval attacks sm3, and if anyone hits me, counter with claws"
      - "サーバルは小3を攻撃、攻撃されたら爪で反撃"
    Serval attack small3:
      - "Why do they all hate me? Serval attacks sm3"
    Moose attack small2 with horn else small3:
      - "ヘラジカもツノで小2を攻撃。もし小2が先に倒れていたら小3を狙ってください。"
