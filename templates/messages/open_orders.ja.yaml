refusal:
  no_piece: この命令に使える「`{word}`」は、あなたの知っている中にありません。
  which_piece: "「`{word}`」に当てはまるものが複数あります：{pieces}。"
  which: 当てはまるものが複数あります：{names}。
  one_piece: このアクションには、カードや駒の名前が1つ必要です。
  number: "「`{word}`」が名前なのか枚数なのか分かりません。"
  no_source: "「`{word}`」をどこから取るのか分かりません。"
  no_position: "{zone}にその位置はありません。あるのは{count}枚です。"
  no_cell: "{zone}に {cell} というマスはありません。"
  no_zone: この卓には、その命令で使う{kind}がありません。
  no_piece_named: どれのことか書かれていません。
  no_verb: 何をするのか書かれていません。
  no_player: 誰のことか書かれていません。
  no_number: 枚数が書かれていません。
  no_counter: どのカウンターか書かれていません。
  no_amount: いくつ変えるのか書かれていません。
  no_mark: 印には、短い名前1つと増減が必要です。
  nowhere: 行き先が書かれていません。
  which_die: どのサイコロか書かれていません。
  blanks: このアクションに続ける言葉は{count}つです。
  blurred: 混ぜたりランダムに選んだりした後なので、それがどこにあるか分かりません。
  too_few: "{zone}には{count}枚しかなく、{wanted}枚には足りません。"
  too_few_in_both: "{zones}を合わせても{count}枚で、{wanted}枚には足りません。"
  too_few_copies: "{zone}にあると分かっている「{piece}」は{count}枚だけです。"
  limit: "{zone}に置けるのは{most}枚までで、いま{count}枚あります。"
  below: "{counter}はいま{value}で、{bound}より小さくはできません。"
  above: "{counter}はいま{value}で、{bound}より大きくはできません。"
  marks: 印は1枚につき{most}種類まで、それぞれ9桁までです。
  dice: 一度に振れるのは1〜{most}個、面の数は2〜{faces}です。
  long_text: この文は{most}文字を超えています。
  face: "{zone}には、その向きでは置けません。"
  not_a_stack: 混ぜられるのは山や袋だけで、{zone}は違います。
  not_spread: それができるのは列や盤の上のものだけで、これは{zone}にあります。
  anothers_hand: "{zone}は秘密です。"
  turn: いまは{name}の手番です。
  done_already: この手番はもう終了しています。
  after_done: "`終了` の後に命令は書けません。"
  after_finish: "`決着` や `同意` の後に命令は書けません。"
  after_seal: 封の後に書かれているので、封の続きかもしれません。
  nothing_to_agree: 決着は提案されていません。
  agreed: すでに同意しています。
  too_many: 1通に書ける命令は、アクションの中身も含めて{most}個までです。
  nested: アクションの入れ子は{most}段までです。
  in_script: パックに書かれた命令では、封も、手番やゲームの終了もできません。
instead:
  form: "{form} のように書いてください。"
  orders: "`引く`、`出す`、`捨てる`、`移動`、`振る`、`終了` などの命令が使えます。一覧は `ヘルプ` で届きます。"
  orders_and_actions: "`引く`、`出す`、`移動`、`終了` などのほか、このゲームの {actions} が使えます。一覧は `ヘルプ` で届きます。"
  no_piece: 見えているものの名前を、複数なら「、」で区切って書いてください。これから引くものは、次のメッセージで使えます。
  which_piece: 名前の全体か、ID か、`#2` のような位置を書いてください。
  which: 名前を省かずに書いてください。
  number: 名前の全体を書くか、`{word}枚` と書いてください。
  no_source: 名前を書くか、`山札から` のように場所を添えてください。
  no_position: "`#1` から数え、同じものは1回だけ書いてください。"
  no_cell: マスは A1 から {last} までです。
  no_zone: "`場所からカードを場所へ移動` と書いてください。"
  blurred: その命令を先に書くか、次のメッセージで送ってください。
  too_few: 枚数を減らすか、ほかの場所から取ってください。
  too_few_in_both: 枚数を減らしてください。
  too_few_copies: 枚数を減らしてください。
  limit: 枚数を減らすか、先に空きを作ってください。
  below: 減らす量を小さくしてください。
  above: 増やす量を小さくしてください。
  marks: "`=0` にすると印は外れます。"
  dice: "`2d6を振る` のように書いてください。"
  long_text: 短くしてください。
  face: 向きを書かないか、場などの列に置いてください。
  not_a_stack: 見ないで取るには `ランダム` を使います。
  not_spread: 表にするには、場や捨て札へ `移動` してください。
  anothers_hand: "`{zone}からランダムに1枚引く` と書くか、本人に `見せる` よう頼んでください。"
  turn: 自分の手番を待ってください。`封`、`見せる`、`同意` はいつでも送れます。
  done_already: ほかの人を待ってください。
  after_done: 最後に書いてください。
  after_finish: "`終了` は付けずに、最後に書いてください。"
  after_seal: 封は最後に、`;` を使わず1行で書いてください。その後に書けるのは `終了` だけです。
  nothing_to_agree: 提案するには、`決着` に続けて勝者の名前を書きます。
  agreed: ほかの人を待ってください。ほかの命令を送れば取り消せます。
  too_many: 2通に分けてください。
  nested: 中身の命令をそのまま書いてください。
  in_script: その命令を除いてください。
form:
  draw: "`引く`、`2枚引く`、`山札から2枚引く`"
  deal: "`5枚ずつ配る`"
  play: "`名前を出す`、`名前を伏せて出す`"
  discard: "`名前を捨てる`"
  give: "`名前を誰かに渡す`"
  move: "`場所から名前を場所へ移動`、盤なら `名前をB2へ移動`"
  shuffle: "`山札を混ぜる`"
  peek: "`山札を3枚見る`、`山札を探す`"
  show: "`名前を見せる`、`名前を誰かに見せる`"
  read: "`名前を読む`"
  flip: "`名前を裏返す`、`場の#2を裏返す`"
  turn: "`名前を回す`"
  mark: "`印 名前 ダメージ +1`"
  count: "`得点 +2`、`得点 -1`、`誰かの得点 =5`"
  roll: "`2d6+1を振る`、このゲームのサイコロなら `振る 2 サイコロの名前`"
  seal: "`封 内容`"
  done: "`終了`"
  finish: "`決着 勝者の名前`"
  agree: "`同意`"
written:
  thing: "{thing}"
  top: 上{count}枚
  bottom: 下{count}枚
  random: ランダム{count}枚
  all: 全部
  down: 伏せて
  up: 表向きで
  draw: "{source}から{count}枚引く"
  draw_nothing: "{source}から0枚まで引く"
  deal: "{source}から{count}枚ずつ配る"
  deal_all: "{source}から全部配る"
  play: "{pieces}を{face}出す"
  discard: "{pieces}を{face}捨てる"
  move: "{source}から{pieces}を{to}へ{face}移動"
  move_under: "{source}から{pieces}を{to}の下へ{face}移動"
  shuffle: "{zone}を混ぜる"
  peek: "{source}から{pieces}を見る"
  read: "{source}から{pieces}を読む"
  show: "{source}から{pieces}を見せる"
  show_to: "{source}から{pieces}を{names}に見せる"
  flip: "{source}から{pieces}を裏返す"
  flip_down: "{source}から{pieces}を裏向きに返す"
  flip_up: "{source}から{pieces}を表向きに返す"
  turn: "{source}から{pieces}を回す"
  sideways: "{source}から{pieces}を横向きに回す"
  upright: "{source}から{pieces}を縦向きに回す"
  mark: "印 {source}から{pieces} {word} {amount}"
  roll: 振る {dice}
  roll_for: 振る {dice} 理由 {purpose}
  seal: 封 {text}
  finish: 決着 {names}
  done: 終了
  agree: 同意
