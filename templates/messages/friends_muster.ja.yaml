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
  most: "{count}個まで"
suggest:
  build: 自分で作る（例：{order}）
  take: 作成ずみのユニットから選ぶ

how: 自分で作るなら`作成 名前：属性、技能、装備`、作成ずみのものなら`選ぶ ユニット`と送ってください。
as_it_is: "{name}は作成ずみのユニットなので、内容は変えられません。"
how_many: 「{name}」の個数を書いてください。
no_name: ユニットの名前が読み取れません。
no_kind: "{name}の属性（{kinds}のどれか）が必要です。"
bad_name: 「{name}」はユニットの名前にできません。名前は{most}文字までで、句読点、マスやセルリアンや技能の名前、命令の語は使えません。
name_taken: 「{name}」という名前は、{player}がすでに使っています。
rename: 別の名前をつけてください。
take_as: 別のユニットを選ぶか、`選ぶ {unit} 名前 新しい名前`で同じ内容のユニットを作れます。
broken: "{name}は、{what}。"
many_units: {other: "ユニットは1人{count}体までです。"}
many_entries: 1体が持てる武器・技能・装備は{most}個までです。

fit:
  told: "**セルリアンを、この顔ぶれに合わせて調整しました。**{changes}この顔ぶれをボットに動かさせた試し戦では、{games}戦{wins}勝でした。"
  same: 増減はありません。
  added: 加わる：{units}。
  removed: 抜ける：{units}。
  wounded: "{unit}はHP{hp}で始まります。"
  hard: "{told}これ以上は釣り合わせられないので、きびしい戦いになります。"
  hopeless: "{told}**この顔ぶれでは、いちばん弱い相手にもほとんど歯が立ちません。**装甲を無視する攻撃が必要です。"
