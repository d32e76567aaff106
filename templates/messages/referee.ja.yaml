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
  no_such_face: "{sides}面のサイコロに、指定された{face}の目はありません。"
  too_few_dice:
    other: 指定された{count}個の出目では足りません。
  too_many_dice:
    other: 指定された出目が{count}個余ります。実際に振る数だけ指定してください。
unread:
  unknown: "「`{word}`」という言葉が分かりません。"
  stray: "「`{word}`」をどう扱えばよいか分かりません。"
  long_line: 1行に書ける言葉は{most}個までです。
  negation: "「`{word}`」は打ち消しの言葉なので、何も実行していません。"
  retraction: "「`{word}`」は取り消しにも読めるので、何も実行していません。"
  question: 質問のようなので、何も実行していません。
  condition: "「`{word}`」のような条件は、審判には判断できません。"
  alternative: "「`{word}`」があるので、どれに決めたのか分かりません。"
  hedge: "「`{word}`」があり、まだ決めていないようなので、何も実行していません。"
instead:
  meant: "`{word}`のことでしょうか。"
  reword: その言葉を消すか、言い方を変えてください。
  negation: することだけを書いてください。
  retraction: 実行する命令だけを送ってください。
  question: 命令なら、言い切りの形で送ってください。
  condition: いま決めて、命令だけを送ってください。
  alternative: ひとつに決めて送ってください。
  hedge: 決まったら、命令だけを送ってください。
