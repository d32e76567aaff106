owned: "{name}の{thing}"
copies: "{piece}×{count}"
more: ほか{count}
cards: "{count}枚"
pieces: "{count}個"
nothing: なし
nobody: なし
text: "**{piece}**：{text}"
no_text: 文は書かれていません。
seal: "{name}「{text}」"
empty_seal: "{name}（白紙）"
faces: "{dice}"
total: "{dice} = {total}"
kind: {deck: 山札, bag: 袋, pile: 捨て札の山, hand: 手札, row: 列, board: 盤}
zone:
  shared: "{zone}"
  own: 自分の{zone}
  others: "{zone}"
  cell: "{zone}の{cell}"
headline:
  turn: ターン{number}：{name}の手番
  together: ターン{number}：全員の手番
  sealing: ターン{number}：封を待っています
  proposed: ターン{number}：決着が提案されています
  over: ゲーム終了
story:
  stands_out: "(!) {line}"
  face_down: 伏せて
  at_random: ランダムに
  drew: "{name}が{source}から{pieces}を引きました。"
  took: "{name}が{source}から{random}{pieces}を取りました。"
  gave: "{name}が{other}に{random}{pieces}を渡しました。"
  played: "{name}が{random}{pieces}を{face}出しました。"
  discarded: "{name}が{random}{pieces}を捨てました。"
  moved: "{name}が{source}から{random}{pieces}を{zone}へ{face}動かしました。"
  moved_under: "{name}が{source}から{random}{pieces}を{zone}の下に入れました。"
  dealt: "{name}が{source}から{each}枚ずつ配りました。"
  dealt_all: "{name}が{source}の{count}枚をすべて配りました。"
  seen: 見えたもの（{zone}）：{pieces}
  seen_in_secret: 非公開（{zone}）：{pieces}
  refilled: "{zone}がなくなったので、{source}を混ぜて補充しました。"
  shuffled: "{name}が{zone}を混ぜました。"
  looked: "{name}が{zone}の{pieces}を見ました。"
  looked_through: "{name}が{zone}の中をすべて見ました。"
  shown: "{name}が{zone}の{pieces}を全員に見せました。"
  shown_to: "{name}が{zone}の{pieces}を{names}に見せました。"
  turned_up: "{name}が{zone}の{pieces}を表にしました。"
  turned_down: "{name}が{zone}の{pieces}を伏せました。"
  turned_sideways: "{name}が{zone}の{pieces}を横向きにしました。"
  turned_upright: "{name}が{zone}の{pieces}を縦向きに戻しました。"
  marked: "{name}が{zone}の{pieces}に印を付けました：{word} {amount}"
  marked_now: "{name}が{zone}の{pieces}に印を付けました：{word} {amount}（いま{value}）"
  counted: "{name}：{counter} {change}（いま{new}）"
  rolled: "{name}が{what}を振りました：**{result}**"
  rolled_for: "{name}が「{purpose}」のために{what}を振りました：**{result}**"
  sealed: "{name}が封をしました。"
  sealed_again: "{name}が封を書き直しました。"
  opened: "**封が開きました。** {seals}"
  action: "{name}のアクション：**{action}**"
  out_of_turn: "**{name}の手番外の行動です。**"
  skipped: "{name}の `{order}` はできないので、飛ばしました。"
  done: "{name}が手番を終えました。"
  turn: "**ターン{number}** が始まります。"
  turn_of: "**ターン{number}** は{name}の手番です。"
  proposed: "{name}が、**{names}** の勝ちでの決着を提案しました。"
  proposed_even: "{name}が、勝者なしでの決着を提案しました。"
  agreed: "{name}が同意しました。"
  withdrawn: 決着の提案は取り下げられました。
  ended: 全員が同意しました。**{names}** の勝ちです。
  ended_even: 全員が同意し、勝者なしで終わりました。
  more_texts: ほかのカードの文は、`名前を読む` と送ると届きます。
position:
  player: "**{name}**："
  count: "{zone} {count}"
  zone: "{zone} {count}：{pieces}"
  pile: "{zone} {count}（上から）：{pieces}"
  counter: "{counter} {value}"
  unknown: "{position} 裏向き"
  down: 裏向き
  turned: 横向き
  with: "{piece}（{states}）"
  at: "{cell} {piece}"
  who_keeps_the_rules: 審判が受け持つのは置き場所と秘密とサイコロです。ゲームのルールは、プレイヤーどうしで守ります。
  roll: 最後の出目：{result}
  opened: 前回の封：{seals}
  sealed: 封をした人：{names}
  done: この手番を終えた人：{names}
  proposed: 提案されている勝者は{winners}です。同意した人：{names}
secret:
  own: あなたの{zone}：**{pieces}**
  all: "{zone}：{pieces}"
  known: 公開されていないもの（{zone}）：{pieces}
  seals: 封の中身：{seals}
offer:
  piece: 名前
  agree: 同意
  seal: 封 内容
  deal: 5枚ずつ配る
  draw: 引く
  play: "{piece}を出す"
  discard: "{piece}を捨てる"
  move: 場所から名前を場所へ移動
  move_to_cell: 名前をB2へ移動
  count: "{counter} +1"
  roll: "{dice}を振る"
  done: 終了
  finish: 決着 勝者の名前
note:
  action: "{note}"
  agree: 提案どおりに終わります。続けるなら、ほかの命令を送ります
  seal: 全員がそろうまで秘密です。非公開で送ってください
  deal: 全員に配ります
  draw: "`3枚引く` とも書けます"
  play: どの手札でも。`伏せて出す` なら秘密のままです
  discard: どの手札でも
  move: ほかに `渡す`、`裏返す`、`回す`、`印`、`見せる`、`見る`、`混ぜる`、`封`、`読む`
  move_to_cell: 場所へも動かせます。ほかに `裏返す`、`回す`、`印`、`見せる`、`見る`、`混ぜる`、`封`、`読む`
  count: "`-2` や `=5` も"
  roll: 出目は公開されます
  done: 手番を終えます。`引く; 終了` のように最後に書きます
  finish: その人の勝ちでの決着を提案します
picture:
  turn: ターン {number}
  waiting: 手番：{names}
  seal: 封待ち：{names}
  agree: 同意待ち：{names}
  many: "{count}人"
  winners: "{names}の勝ち"
  no_winner: ゲーム終了
  private: 秘密：{name}だけが見てください
  everything: 秘密：すべてが写っています
  earlier: …この前にあと{count}件
  more: ほか{count}枚。{pieces}
  roll: 最後の出目
  sealed: "{name}（封済み）"
  done: "{name}（終了）"
book:
  each: 1人に1つずつあります。
  deck: 裏向きの山です。{value}
  bag: 袋です。引くたびに混ぜます。{value}
  pile: 表向きの山です。{value}
  hand: 持ち主だけが見られる手札です。{value}
  row: 表向きにも裏向きにも置ける列です。{value}
  board: "{value} マスの盤で、左上が A1 です。"
  refill: なくなると「{value}」を混ぜて補充します。
  limit: 置けるのは{value}枚までです。
  start: "{value}から始まるカウンターです。"
  least: 最小は{value}です。
  most: 最大は{value}です。
