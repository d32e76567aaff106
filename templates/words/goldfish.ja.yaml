# Goldfish Hero's orders. The first word of each list is the one that reports use.
verb:
  choose: 選<bu>, えら<bu>, 選択<suru>, に(する|します|しよう|決めた|決めます), 取<ru>, もら<u>
  forget: 忘れ<iru>, わすれ<iru>, 捨て<iru>, すて<iru>, 伏せ<iru>, 忘却<suru>
  fight: 挑<mu>, いど<mu>, 挑戦<suru>, (|と)(戦|たたか|闘)<u>, (|と)(勝負|対戦|バトル)<suru>, チャレンジ<suru>, 倒<su>, 狙<u>, ねら<u>, 引き継(ぐ|ぎます|いで)
  draw: (|3枚|1枚|一枚|三枚)(引|ひ)<ku>, ドロー<suru>, めく<ru>
  keep: 選ぶ, えらぶ, 選びます, 残<su>, キープ<suru>
  attack: 攻撃<suru>, こうげき<suru>, アタック<suru>
  call: 指名<suru>, 呼<bu>, 頼<mu>, たの<mu>, 任せ<iru>
  play: 使<u>, つか<u>, 使用<suru>, 出<su>, 出してもら<u>, 埋め<iru>
  stop: (|攻撃を|攻撃は|攻撃)(やめ|止め)<iru>, (あきらめ|諦め)<iru>, (|ターン|ラウンド)終了<suru>, 終わ<ru>, 終わりに(する|します), ストップ<suru>, 撤退<suru>, 降参<suru>, ギブアップ<suru>, ここまで(|にする|にします)
  heal: 回復<suru>, かいふく<suru>, 治<su>
  pass: パス<suru>, おしまい, 見送<ru>
mark:
  circle: 丸, まる, マル, 円, 〇
  square: 四角, しかく, シカク, 四角形
  triangle: 三角, さんかく, サンカク, 三角形
  diamond: ダイヤ, ひし形, 菱形, ひしがた, だいや, ダイア
  heart: ハート, はーと
  star: 星, ほし, スター
self: 自分, 手札, 自分の手札, リーダー
chip:
  1: チップ, ちっぷ, 金魚チップ
  2: チップ(|を)(2|二)(枚|個|つ), チップ×2
  3: チップ(|を)(3|三)(枚|個|つ)
none: なし, しない, しません, 無し, 何もしない, 何もしません
middle: 中央, 真ん中, まんなか, 場
filler: カード, 札, 技, マーク, 印, 魔物, モンスター, 1枚, 一枚, 山札(|から|を), 山から, デッキから, 新しい, 新しく, ここで, これで, もう, キズ, 傷
