replay:
  over: ゲームは終了しています。伏せられていた情報もすべて表示します。
  running: ゲームは進行中です。全員が知っている情報だけを表示します。
  back: 前へ
  next: 次へ
  step: 記録
  keys: 左右のスワイプ、または←→キー、Homeキー、Endキーで移動できます。
language: 日本語
more: そのほかのファイル
kit:
  title: 印刷して遊ぶ
  about: 遊ぶのに必要なものを1つのPDFにまとめました。原寸で印刷してください。作り方は1ページ目にあります。
  a4: キット（A4）
  letter: キット（レター）
  a4_low_ink: インク節約版（A4）
  letter_low_ink: インク節約版（レター）
rules:
  title: ルール
  about: 準備と遊び方の説明です。スマートフォンでも、印刷しても読めます。
  read: ルールを読む
  a4: PDF（A4）
  letter: PDF（レター）
game:
  title: 審判つきの対戦例
  about: 全{steps}手の対戦です。1手ごとに報告と盤面の画像があります。
  replay: リプレイを見る
