mark:
  circle: ○丸
  square: □四角
  triangle: △三角
  diamond: ◇ダイヤ
  heart: ♥ハート
  star: ★星
monster: "{id}「{name}」"
headline:
  forget: 第{round}ラウンド：リーダーは{name}。隊員は技を1枚忘れます
  choose: 第{round}ラウンド：{name}が魔物を選びます
  keep: 第{round}ラウンド：{name}が引いた魔物から1枚選びます
  attack: 第{round}ラウンド：{name}が{monster}を攻撃中
  heal: 第{round}ラウンド：{name}が回復する魔物を決めます
  over: 第{round}ラウンドでゲーム終了
event:
  rematch: 再戦なので、最初のリーダーは次の席の{name}です。
  turned_up: 場の中央に{monster}が現れました。
  round: "**第{round}ラウンド**　リーダーの{name}が技を{count}枚ずつ配りました。"
  forgot: "{name}が技を1枚忘れました。"
  fights: "{name}が{monster}に挑みます。"
  takes_over: "{name}が{other}の前の{monster}に挑みます。"
  drew: "{name}が{monster}を引いて挑みます。"
  draws:
    other: "{name}が山札の上の{count}枚を見ています。"
  kept: "{name}が{monster}を選んで挑みます。"
  played: "{name}が{mark}を出しました。"
  struck: "{name}が自分の{mark}を出しました。"
  chip_used: "{name}がチップで{mark}をふさぎました。"
  missed: "{name}は{mark}を出せず、**失敗**。"
  called_twice: "{name}を続けて指名したので、**失敗**。"
  dropped: 失敗したため、残りの命令は実行されませんでした。
  won: "{name}が**{monster}を撃破**！　経験値{count}点。"
  third_win: 3体倒したので、このラウンドは終わりです。
  stopped: "{name}はここでやめました。"
  failed: "{monster}は{name}の前に残ります。"
  heals_itself: "{monster}は{heart}でキズを1つ治しました。"
  heart_idle: "{monster}の{heart}は、治すキズがなく不発です。"
  heart_asks: "{monster}の{heart}でほかの魔物を治せます。決めるのは{name}です。"
  healed: "{name}が{monster}のキズを1つ取り除きました。"
  declined: "{name}はどの魔物も回復させませんでした。"
  star: "{monster}が{star}で仲間を呼びます。"
  summoned: "{name}の前に{monster}が現れました。"
  deck_empty: 山札がないので、魔物は現れません。
  forgotten_shown: "{name}はちょうど{mark}を忘れていたので、チップを1枚受け取ります（−2点）。"
  third_chip: "{name}のチップが3枚になり、魔物が寄ってきます。"
  ended_by_kills: "{name}の倒した魔物が規定の数に届き、ゲーム終了。得点をくらべます。"
  ended_by_wipeout: 勇者に悲歌――全員の前に、倒しそこねた魔物が並びました。
  ended_by_deck: 山札が3枚以下になり、ゲーム終了です。
  ended_by_round_limit: 最後のラウンドが終わりました。
table:
  player: プレイヤー
  leader: "{name}（リーダー）"
  score: 得点
  chips: チップ
  won: 倒した魔物
  held: 手札
  played: 出した技
  monster: 魔物
  row: 残りのマーク
  wounds: キズ
  place: 場所
  middle: 中央
  facing: "{name}の前"
  failed: "{place}（倒しそこね）"
  target: "{place}（攻撃中）"
  wounds_on: "{count}（{row}）"
  no_monsters: 表向きの魔物はいません。
  deck:
    other: 山札は残り{count}枚。このラウンドで倒した魔物は{wins}体（{most}体まで）です。
  struck: リーダー自身の技は使用済みです。
  last_called: 直前に技を出した{name}は、続けて指名できません。
  how: "**ラウンドの流れ**　リーダーは全員の技を見ながら配り、隊員はそのあと1枚ずつ技を忘れます。リーダーは魔物を選び、誰が何を忘れたかは知らないまま、マークの順に技を出す人を指名します。すべて出せればリーダーが魔物をもらい、失敗するとラウンドは終わりです。そのとき残っている♥はキズを1つ治し、★はリーダーの前に魔物を1体呼びます。チップは、リーダーのときにどのマークの代わりにも使えます。"
  scoring: "**得点**　倒した魔物のマーク1個につき1点、自分の前の魔物1体につき−{facing}点、チップ1枚につき−{chip}点。同点ならチップの少ない人の勝ちです。"
  goal: "**ゲームの終わり**　だれかが魔物を{kills}体（「！」付きを含むなら{with_bang}体）倒すか、山札が{low_deck}枚以下になったら終わりです。"
  bang: "「！」付きの魔物を倒した人は、{kills}体ではなく{with_bang}体でゲームを終わらせます。"
  elegy_lose: ラウンドの終わりに、全員の前に倒しそこねた魔物がいたら、全員の負けです（勇者に悲歌）。
  elegy_score: ラウンドの終わりに、全員の前に倒しそこねた魔物がいたときも、そこで得点をくらべます（勇者に悲歌）。
secret:
  hand: "**あなたの手札**　{marks}"
  hand_of: "**{name}**　{marks}"
  empty_hand: なし
  forgotten: （忘れた技：{mark}）
  glimpse: "**配りながら見た技**"
  once: "**第{round}ラウンドで配る技は、あなたのページで一度だけ見られます。**覚える準備ができたら開いてください。リンクがなければ、主催者にもらってください。"
  unseen: ？
  dealt: "{name} {marks}"
  offer: "**引いた魔物**　{monsters}"
  offered: "{monster} {row}"
blank:
  mark: マーク
  monster: 魔物
  who: だれ
  calls: だれ だれ だれ
note:
  forget: 隊員がそれぞれ、ほかの人に見えないように送ります。
  forget_own: どれか1つを、ほかの人に見えないように送ります。忘れた技はこのラウンドでは出せず、そのせいで失敗するとチップ（−2点）を受け取ります。
  chain_keep: 魔物選びと攻撃をまとめて送れます。{limits}どの場合も、ほかの人に見えないように送ってください。
  keep: ほかの人に見えないように送ります。
  fight: "{name}　{row}"
  draw_one: 山札の一番上の魔物に挑みます。
  draw: 山札の上の3枚を見て、1枚選びます。
  stop: このラウンドを終えます（失敗にはなりません）。
  give_up: あきらめます（失敗扱い）。
  member: "{name}に{mark}を出してもらいます。なければ失敗です。"
  self_once_a_monster: 自分の{mark}を出します（魔物1体につき1枚まで）。
  self_once_a_round: 自分の{mark}を出します（1ラウンドに1枚まで）。
  self_if_held: リーダーが{mark}を持っていれば、自分で出します。
  chip: チップで{mark}をふさぎます。
  row: "{row}をまとめて指名します。{limits}失敗したらそこで止まります。"
  limits: マークの順に、技を出す隊員の名前を1人ずつ書きます（同じ人は続けられません）。「自分」と書くと、自分の技を1枚だけ出せます。{chips}
  limits_struck: マークの順に、技を出す隊員の名前を1人ずつ書きます（同じ人は続けられません）。自分の技はもう出せません。{chips}
  chips: "「チップ」と書くと、チップでふさぎます（使ったチップは減点になりません）。"
  chain: 魔物選びと攻撃をまとめて送れます。{limits}
  heal: "{name}のキズを1つ取り除きます。"
  heal_none: どの魔物も回復させません。
picture:
  round: 第{round}ラウンド
  deck: 山札
  middle: 場の中央
  target: 攻撃中
  won: 撃破！
  failed: 失敗
  leader: リーダー
  to_move: "{names}の番です"
  winners:
    other: "{names}の勝ち！"
  nobody_wins: 全滅しました。勝者はいません
  points:
    other: 点
  hand: あなたの手札
  forgotten: 忘れた技
  offer: 引いた魔物
  private: PRIVATE（{name}さん専用）
  everything: 伏せたカードもすべて表示しています
  glimpse: 配りながら見た技
  earlier: "…"
page:
  forget: 忘れる技をタップ
  forget_note: このラウンドでは出せなくなります。そのせいで失敗すると、チップ（−2点）を受け取ります。
  fight: 挑む魔物をタップ
  keep: 挑む魔物を1枚タップ
  heal: キズを1つ治す魔物をタップ
  heal_none: 回復させない
  draw: 山札から引く
  stop: ラウンドを終える
  call: "{mark}を持っているのは？"
  held: {other: "手札{count}枚"}
  self: 自分の技
  chip: チップ
  chips: 残り{count}枚
  not_twice: 続けて指名できません
  give_up: あきらめる…
  really: あきらめて、失敗にしますか？
  go_on: 戦いを続ける
  yes_give_up: あきらめる
  deal: 第{round}ラウンドの配り札
  dealt_to: "{name}に配った技"
  to: "{name}へ"
refusal:
  leader_forgets_nothing: リーダーは技を忘れません。いまは{names}の返事を待っています。
  forgotten_already: 忘れる技はもう決めてあり、変更できません。いまは{names}の返事を待っています。
  must_be_last: "`忘れる`、`引く`、`やめる`、`回復`のあとに、別の命令は続けられません。"
  not_in_forget: いまは技を忘れる場面です。
  not_in_choose: まだ魔物を選んでいません。
  not_in_keep: 引いた魔物から、まだ1枚を選んでいません。
  not_in_attack: 攻撃中の魔物が、まだ残っています。
  not_in_heal: いまはハートの回復を決める場面です。
  not_in_done: 攻撃が成功すると、この命令の前にラウンドかゲームが終わります。
  one_mark: マークを1つ、名前か記号で書いてください。
  not_held: 手札に{mark}がありません。
  spent: 最後の{mark}は、この命令の前の攻撃で出しています。同じ技は2回出せません。
  no_monster: 魔物の番号か名前を書いてください。
  not_face_up: その魔物は場に出ていません。
  not_offered: 引いた魔物の中にありません。
  ambiguous_monster: 当てはまる魔物が複数います。番号（{monsters}）で指定してください。
  ambiguous_player: 当てはまるプレイヤーが複数います（{names}）。名前を最後まで書いてください。
  bound: 自分の前に魔物がいる間は、ほかの魔物を選べません。
  deck_empty: 山札がありません。
  no_calls: だれを指名するか書いてください。
  gives_up: ここでパスすると、あきらめたことになり、失敗扱いです。
  signature: "「`{word}`」は、署名にも、自分の技を出す指名にも読めます。"
  other_marks: マークと指名が合っていません。残りは{row}です。
  ambiguous_names: 名前の区切り方が一通りに決まりません。
  too_many_calls: 指名の数が残りのマークより多くなっています。
  no_chip: このマークに使うチップが足りません。
  struck_this_monster: リーダーが自分の技を出せるのは、魔物1体につき1回です。
  struck_this_round: リーダーが自分の技を出せるのは、1ラウンドに1回です。
  twice_running: "{name}を2回続けて指名することはできません。"
  not_wounded: その魔物にはキズがありません。
instead:
  forget: "`忘れる`に続けて、手札（{marks}）から1つ書いてください。"
  choose: 挑めるのは{monsters}です。`やめる`こともできます。
  choose_or_draw: 挑めるのは{monsters}です。`引く`ことも、`やめる`こともできます。
  no_fight: "`引く`か`やめる`を送ってください。"
  keep: 選べるのは{monsters}です。
  attack: マークの順に、隊員（{names}）か`自分`か`チップ`を書いてください。あきらめるなら`やめる`です。
  heal: 回復できるのは{monsters}です。`回復 なし`も選べます。
  done: この命令を外して送ってください。
  send_apart: 続きは結果を見てから送ってください。
  self: 名前を消すか、`自分`と書いてください。
  in_turn: 左のマークから順に、1人ずつ指名してください。
  commas: 名前の間に読点（、）を入れるか、名前を1人ずつ「」で囲んでください。
  marks_left:
    other: 残りは{row}の{count}個です。
  other_caller: このマークには隊員を指名してください。
  break_run: 間にほかの隊員か、`自分`、`チップ`をはさんでください。
