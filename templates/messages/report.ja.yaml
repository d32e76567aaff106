title: "{game}・{name}・記録{step}"
private: PRIVATE（{name}さん専用・非公開）
gm: PRIVATE（ゲームの秘密をすべて含みます）
picture: 記録{step}の盤面
secret_picture: あなたの秘密のカード
position: 現在の状況
orders: あなたが送れる命令
their_orders: 送れる命令
news: これまでの動き
your_turn: "**あなたの番です。**"
your_turn_too: "**あなたの番です。**{names}の返事も待っています。"
waiting: "**{names}の返事を待っています。**"
page:
  seat: "{link}（タップで操作できます。あなた専用のリンクなので、人には教えないでください）"
  seat_link: 自分のページを開く
  public: "{link}（リプレイもあります）"
  public_link: このゲームを観戦する
suggestion: "{order} … {note}"
form: 次の形で真ん中に命令を書けば、確実に伝わります。数字の{prompt}は今回の受付番号です。
form_padding: ゲーム「{name}」での、今回の私の手は次のとおりです。
form_opening: 命令
form_placeholder: ここに記入
form_closing: 以上
winners:
  other: "**ゲーム終了。{names}の勝ちです。**"
nobody_wins: "**ゲーム終了。勝ったプレイヤーはいません。**"
lobby: 合言葉を集めています
phrase_order: 合言葉 好きな言葉
phrase_note: 言葉は何でもかまいません。全員に公開され、ダイスの元に混ぜられます。
bot_name: "{name}（ボット）"
step:
  heading: 記録{step}
  seats: プレイヤー（席順）：{names}
  options: オプション：{options}
  host: 主催者の指示で、{name}のこの一手はボットが行いました。
  host_plays: 主催者の{name}もプレイヤーとして参加します。
  setup_given: 開始時の局面は、ランダムではなく主催者が指定したものです。
  seed_chosen: シードは主催者が指定したものです（テスト・練習用）。
  lobby: 主催者の合言葉は「{phrase}」です。全員の合言葉がそろうとゲームが始まります。
  phrase: "{name}の合言葉は「{phrase}」です。"
  dice_given: 次の出目は別の場所で振られ、主催者が入力したものです：{dice}
  undo:
    other: "**主催者が記録{steps}を取り消しました。**"
  undo_forced: すでに出目や伏せられた情報が見えたあとの、強制的な取り消しです。
  replace: "**主催者が{old}の席を{new}に交代しました。**"
  resign: "**{old}が抜け、{new}が席を引き継ぎます。**"
  replace_by_bot: "**主催者が{old}の席をボットに任せました。**"
  resign_by_bot: "**{old}が抜け、ボットが席を引き継ぎます。**"
  deadline: "{name}の返事が締め切りに間に合わず、審判が代わりに進めました。"
  auto: "{name}はこの選択をボットに任せています。"
  sent: "{name}の命令：{orders}"
  read: "{name}の命令（読み取った内容）：{read}"
  read_as: "{name}の命令：{orders}（読み取った内容：{read}）"
  give: "**主催者がユニットを{name}に引き渡しました。**"
  house: 審判のボット
audit:
  purpose: 以下の英数字は読まなくてかまいません。ゲーム終了後に、ダイスや手が書き換えられていないことを誰でも確かめるためのものです。
  commitment: 秘密のシードのSHA-256：{hash}
  seed: シードの公開：{seed}
  head: ここまでの記録のハッシュ：{hash}
refused: "**命令は受け付けられませんでした。盤面は変わっていません。**"
guess: "**こういう意味でしょうか？** {orders} … よければ、このとおりに送ってください。"
legal: この命令は有効です。確認しただけなので、盤面は変わっていません。
files:
  public: 全員に公開するファイル：
  private: "{name}さんだけに送るファイル："
  by_mail: メールアドレスのあるプレイヤーには、次の `tablepost mail` で送られます。
  by_forum: 投稿と個人メッセージは、次の `tablepost forum` で送られます。
  refused: "{name}の命令は受け付けられませんでした。理由は秘密を含むことがあるため、ファイルに書き出しました。"
message:
  none: 命令が見つかりません。報告に載っている例のように、引用部分の外に書いてください。
  doubtful: これを今回の手として送ったのかどうか、審判には判断できませんでした。
  many_requests: 1通に書ける依頼や伝言は{most}件までです。分けて送ってください。
  amended: 命令のあとの文は、訂正や追加かもしれません。その場合は、命令の全体を送り直してください。
  yes_and_more: 「はい」のほかに命令も書かれていて、さきほどの命令への追加かどうか分かりません。
  yes_and_words: 「はい」のあとの文は、訂正や追加かもしれません。その場合は、命令の全体を送り直してください。
  several: 内容の違う命令が2組あります。どちらか一方だけを送ってください。
  old: 受付番号{sent}への命令ですが、いまの受付番号は{prompt}です。最新の報告を見て、送り直してください。
