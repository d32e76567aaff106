pick: 地図かここで、ユニットをタップ
units: ユニット一覧
score: "{team}チーム {points}点"
seal: 命令書を提出する
seal_again: この命令書に差し替える
pass: 今回は何もしない
undo: 提出ずみの命令書に戻す
unsealed: 提出するまでは何も送られません。全員がそろうまでは差し替えられます。
last: 提出するまでは何も送られません。提出すると、すぐに解決されます。
sealed: 命令書は提出ずみです。全員がそろうまでは変更できます。
dropped: 実行できなくなった命令を、命令書から外しました。{why}
about: "{unit}（{kind}）の詳細"
ordering: "{unit}：{plans}"
hint_move: 緑のマスをタップすると移動します。黄色のマスからは攻撃もできます。
hint_target: 赤い枠の相手をタップすると攻撃できます。
hint_both: 赤い枠の相手をタップすると攻撃、緑や黄色のマスをタップすると移動です。
hint_none: いまは移動も攻撃もできません。
cost: 移動力{cost}
cost_attack: 移動力{cost}、そこから攻撃できます
claimed: "{unit}が移動する予定です"
stay: 移動しない
aim: "{unit}を攻撃"
aiming: "{unit}は{target}をどう攻撃しますか？"
strike: "{target}に{entry}"
odds: 命中{hit}（判定{check}）· 撃破{down}
wear: 装甲−{wear}
sp: SP{cost}（残り{sp}）
attacks: その位置からの攻撃
deeds: ほかの行動
eat: "{entry}を食べる"
carry: "{unit}を運ぶ…"
carry_where: "{unit}を運んで移動するマスをタップ"
drop_where: "{unit}を降ろすマスをタップ"
else: 目標がいなければ、次に狙う相手
hinder: 妨害する相手
done: 決定
clear: 命令を消す
back: 戻る
timing: {title: 行動の順番, early: 先に, usual: 順番どおり, late: 後で}
standing:
  counter: {title: 反撃, default: する, none: しない}
  feather: {title: 羽飾りを使うとき, down: ダウンしそう, hit: 命中された, miss: 自分が失敗, never: 使わない}
  decoy: {title: 欺瞞行動を使う相手, first: 最初の攻撃, big: 大型以上, never: 使わない}
  lucky_beast: {title: ラッキービーストを使うとき, miss: 失敗を救う, boost: 命中を強化, never: 使わない}
pdf: ユニットシート（PDF）
list: あなたの編成
list_note: まだ送られていません。ユニットをタップすると外せます。
send: この編成を送る
again: 編成は提出ずみです。全員がそろうまでは差し替えられます。
build: 自分で作る
new: "{kind}を作る"
take: できあいのユニットから選ぶ
whose: "{unit}（{player}）"
figures: HP{hp} · SP{sp} · 移動力{move}
account: "{mp}MPのうち{spent}を使用 · 残り{left}"
offer: "{entry} · {mp}MP"
more: ＋ {entry}をもう1つ
cannot: いまは選べません：{why}
name: 名前
sample_name: ヒーロー{number}
finish: 編成に加える
