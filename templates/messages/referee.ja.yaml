refusal:
  at_order: "`{order}`：{what}"
  rule: "（ルール{rule}）"
  instead: "{instead}"
  empty: 命令が書かれていません。
  too_long: 長すぎます。{most}文字までにしてください。
  too_many: 一度に送れる命令は{most}個までです。
  not_your_turn: あなたの番ではありません。いまは{names}の返事を待っています。
  over: ゲームは終了しました。命令はもう受け付けていません。
  phrase_needed: ゲームはまだ始まっていません。`合言葉`に続けて、好きな言葉を送ってください。
  too_few_dice:
    other: 指定された{count}個の出目では足りません。
  too_many_dice:
    other: 指定された出目が{count}個余ります。実際に振る数だけ指定してください。
