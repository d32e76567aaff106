# 編成の文面で読み取る語。どの言語の語も、常に読み取ります。
words:
  build: "作成, 作る, つくる, 新規作成, 名前:, 名称:"
  build_last: 作成, 作成する, 作成します, 作成したい, 作成したいです, 作成しました, 作る, 作ります, 作りたい, 作りたいです, 作りました, つくる, つくります
  take: 選ぶ, 選択, えらぶ
  take_last: 選ぶ, 選びます, 選びました, 選びたい, 選びたいです, 選択, 選択します, えらぶ, えらびます, にする, にします, を使う, を使います, を使いたいです, でいきます, で行きます, で参加, で参加します, がいい, がいいです
  opening: 私は, わたしは, 僕は, ぼくは, 俺は, 自分は, では, じゃあ, それでは, それと, それから
  courtesy: お願いします, おねがいします, でお願いします, をお願いします, よろしく, よろしくお願いします, ありがとう, ありがとうございます, こんにちは, です
  doubt: しない, しません, 選ばない, 選びません, 作らない, 作りません, いらない, やめ, 以外, かも, かな, ですか, ますか, なら, または, それとも, 代わりに
  retraction: やっぱり, やはり, 取り消, 撤回, キャンセル, 待って, 訂正
  total: 合計, 計
  honorific: ちゃん, さん, くん
  article: 新しい
  called: 名前は, 名前
  with: 技能は, 装備は, 武器は
  and: と
  label: "属性:, 種類:, 種族:, 技能:, 装備:, 武器:, 持ち物:, 技能・装備:"
  particle: を, は, の, で, も
  carrying: 持たせる, 持たせます, 持たせて, 持つ, 取る, 取ります, 買う, 買います

form:
  build: 作成 {name}：{items}
  take: 選ぶ {unit}
  take_as: 選ぶ {unit} 名前 {name}
  pattern: 作成 名前：属性、技能、装備
  take_pattern: 選ぶ ユニット
sample_name: ヤマネコ

headline: 編成　ユニットを決めましょう
opens: "**戦いの前に、各自ユニットを作るか選んでください。**"
list: "{name}のユニットが決まりました。"
list_again: "{name}がユニットを差し替えました。"
unit_sheets: {other: ユニットシートのPDFを、この報告に添えています。}
unit: "**{name}**（{kind}／HP{hp}、SP{sp}、移動力{move}）　{account}"
item: {one: "{entry}（{mp}）", other: "{entry}×{count}（{mp}）"}
no_items: 技能・装備なし
account: "{items}。{mp}MPのうち{spent}を使用、残り{left}。"
account_over: "{items}。{mp}MPのうち{spent}を使用、{left}の超過。"
account_of: "{name}の内訳：{account}"
listed: "{player}：{unit}"
kind: "{kind}が{mp}（HP{hp}、SP{sp}、移動力{move}）"
ready: "**{name}**（{kind}）：{items}"
ceruleans: セルリアン

title:
  lists: ここまでの顔ぶれ
  how: 参加のしかた
  shop: "{kinds}が取れるもの"
  field: 戦う相手
  ready: 作成ずみのユニット
steps:
  take: 手早く始めるなら、`選ぶ`に続けて作成ずみのユニットの名前を送ります。
  build: 自分で作るなら、{order}のように、名前、属性、取るものを並べます。使えるMPは、{kinds}です。
  send:
    other: ユニットは{count}体まで。1行に1体ずつ、1通にまとめてください。全員がそろうまでは、送り直すとまるごと差し替わります。
  advice: 攻撃は、出目が判定以下なら命中します。技能にはSPを使うものがあります。セルリアンには装甲があるので、だれかが装甲を無視する攻撃を持っていきましょう。
offer:
  line: "**{entry}**（{figures}）　{text}{conditions}"
  mp: "{mp}MP"
  sp: 1回にSP{sp}
  attack: 判定{check}、ダメージは{damage}
  most: "{count}個まで"
suggest:
  build: 自分で作る（例：{order}）
  take: 作成ずみのユニットから選ぶ

how: 自分で作るなら`作成 名前：属性、技能、装備`、作成ずみのものなら`選ぶ ユニット`と送ってください。
unreadable: まだ戦いは始まっていません。ユニットの申告としては読めませんでした。
doubtful: 質問や条件、迷いをふくむ文に見えるので、何もしていません。
no_verb: ユニットの申告のようですが、`作成`がありません。
no_name: ユニットの名前が読み取れません。
no_kind: "{name}の属性（{kinds}のどれか）が必要です。"
unknown_unit: 「{name}」という作成ずみのユニットはいません。
unknown_entry: 「{name}」という技能や装備はありません。
meant: "`{name}`のことなら、そう書いてください。"
see_list: 報告の一覧から選び、「、」で区切ってください。
bad_name: 「{name}」はユニットの名前にできません。名前は{most}文字までで、句読点、マスやセルリアンや技能の名前、命令の語は使えません。
name_taken: 「{name}」という名前は、{player}がすでに使っています。
rename: 別の名前をつけてください。
take_as: 別のユニットを選ぶか、`選ぶ {unit} 名前 新しい名前`で同じ内容のユニットを作れます。
broken: "{name}は、{what}。"
many_units: {other: "ユニットは1人{count}体までです。"}
many_entries: 1体が持てる武器・技能・装備は{most}個までです。
too_long: 申告は{lines}行まで、1行{characters}文字までです。

fit:
  told: "**セルリアンを、この顔ぶれに合わせて調整しました。**{changes}ボットの試し戦では{games}戦{wins}勝でした。"
  same: 増減はありません。
  added: 加わる：{units}。
  removed: 抜ける：{units}。
  wounded: "{unit}はHP{hp}で始まります。"
  hard: "{told}これ以上は釣り合わせられないので、きびしい戦いになります。"
  hopeless: "{told}**この顔ぶれでは、いちばん弱い相手にもほとんど歯が立ちません。**装甲を無視する攻撃が必要です。"
