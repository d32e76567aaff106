unread:
  no_verb: 何をするのかが書かれていません。
  forgone: 同じ行動について、「する」と「しない」の両方が書かれています。
  no_subject: あなたのユニットは{units}と、複数います。
  no_target: 相手が書かれていません。
  no_entry: 何を食べるのかが書かれていません。
  no_hex: どのマスへ移動するのかが書かれていません。
  no_jumped: ジャンプには、飛び越える敵の名前が必要です。
  no_drop: 運ぶときは、自分の移動先、運ぶ仲間、仲間を下ろすマスの3つを書きます。
  no_standing: 設定する項目をひとつ書いてください。
  no_policy: 設定する内容をひとつ書いてください。
  which: "`{word}`に当てはまるのは{names}です。どれかひとつを書いてください。"
  not_there: "{unit}がいるのは{hex}ではなく{at}です。"
  is_down: "{unit}はダウンしています。起こすには`食べさせる`を使います。"
  nobody_at: "{hex}にはだれもいません。"
  other_at: "{hex}にいるのは、書かれたものとは別のユニットです。"
  first: ほかのプレイヤーより先に行動するには、命令の最後に`先`と書きます。
  off_map: "{hex}はマップの外です。マップはA1から{last}までです。"
  one_way: 1回の移動で、飛行かジャンプは1度だけ、運べる仲間は1人だけです。
  one_entry: ひとつの命令で使える武器は1種類です。
  never_alone: "`使わない`は、ほかの指定と一緒には使えません。"
  many_targets: ひとつの命令に書ける対象は{most}体までです。

form:
  move: ユニット 移動 マス [飛行 | ジャンプ 敵] [運ぶ 仲間 下ろすマス]
  interfere: ユニット 妨害 [相手 [相手 [相手]]]
  sing: ユニット 歌
  unleash: ユニット 野生解放
  throw: ユニット 投擲 対象 [または 対象]
  charge: ユニット 突撃 対象 [または 対象]
  serenade: ユニット 美声
  eat: ユニット 食べる じゃぱりまん|カレー
  feed: ユニット 食べさせる 仲間
  stand: ユニット 立つ
  attack: ユニット 攻撃 対象 [使用 武器] [または 対象]
  help: ユニット 手伝う 仲間
  set: ユニット 設定 反撃|羽飾り|欺瞞行動|ラッキービースト 内容
  set_counter: ユニット 設定 反撃 武器|なし|標準
  set_feather: ユニット 設定 羽飾り ダウン|命中|失敗|使わない
  set_decoy: ユニット 設定 欺瞞行動 最初|大型|使わない
  set_lucky_beast: ユニット 設定 ラッキービースト 失敗|強化|使わない
  pass: パス

instead:
  some_verb: "`移動`とマス、`攻撃`と相手、`待機`など、ユニットがすることを書いてください。"
  name_it: 命令の前に、どのユニットかを書いてください。
  move_there: 先にそのマスへ移動するか、マスの名前を消してください。
  form: 書き方は`{form}`です。
  leave_out: この行を直すか、消してください。
  nearest_hex: 行ける範囲でいちばん近いのは{hex}です。
  other_way: "`{order}`なら可能です。"
  move_first: "`{order}`のあとなら可能です。"
  drop_hexes: 下ろせるマスは{hexes}です。
  targets: 攻撃できるのは{targets}です。
  no_targets: "{hex}からこの方法でねらえる相手はいません。"
  entries: 使えるのは{entries}です。
  stand: このターンは`{unit} 立つ`で起き上がり、移動は次のターンにしてください。
  leave_spring: 先に温泉の外へ移動してください。
  attack_singer: 最初の対象を{other}にしてください。
  send_later: そのフェイズの番になったら送ってください。
  own_units: ユニットの担当は報告の一覧にあります。
  walk: 歩いて移動してください。
  keep_one: どれか1行だけ残してください。

