# The open table's orders. The first word of each list is the one that reports use.
verb:
  draw: 引<ku>, ひ<ku>, ドロー<suru>, 補充<suru>
  take: 取<ru>, と(る|ります), もら<u>, 拾<u>, 奪<u>, 回収<suru>, 加え<iru>
  deal: 配<ru>, くば<ru>
  play: 出<su>, だ(す|します|して), プレイ<suru>, 使<u>, 使用<suru>
  discard: 捨て<iru>, すて<iru>
  give: 渡<su>, わた(す|します|して), あげ(る|ます|て)
  move: 移動<suru>, 動か<su>, 移<su>, 置<ku>, お(く|きます), 戻<su>, 入れ<iru>, 進め<iru>, 進<mu>, 配置<suru>
  shuffle: 混ぜ<iru>, まぜ<iru>, シャッフル<suru>, 切(る|ります|って), 切り直<su>
  peek: 見(る|ます|た|ました|て|てから), み(る|ます), のぞ<ku>, 覗<ku>
  search: 探<su>, さが<su>, サーチ<suru>
  show: 見せ<iru>, みせ<iru>, 公開<suru>
  read: 読<mu>, 説明, 効果, テキスト, 確認<suru>
  flip: 裏返<su>, うらがえ<su>, めく<ru>, ひっくり返<su>, 返<su>
  turn: 回<su>, まわ<su>, 回転<suru>, に(する|します|して)
  tap: タップ<suru>, 横に(する|します|して), 倒<su>
  untap: アンタップ<suru>, 起こ<su>, 縦に(する|します|して)
  mark: 印, しるし, マーク<suru>, 印を(つ|付)け<iru>
  roll: 振<ru>, ふ<ru>, ロール<suru>
  seal: 封, 封(を|)(する|します), 封じ(る|ます), 封印(|する|します)
  done: 終了<suru>, (ターン|手番)(|を)終了<suru>, (ターン|手番)(|を)(エンド|終わり|終えます), 終わ<ru>, おわり, おしまい, パス<suru>, エンド
  finish: 決着<suru>, ゲーム終了, 終局
  win: 勝ち, 勝利, 優勝, 勝ちました
  agree: 同意<suru>, 賛成<suru>, 承認<suru>, 異議なし
  gain: 得(る|ます|た|て), 獲得<suru>, 増や<su>, 足<su>, 受け取<ru>
  pay: (|支)払<u>, はら<u>, 減ら<su>, 失<u>, 消費<suru>
  set: 設定<suru>, に(変える|変えます|合わせる)
end:
  top: 上, の上, 一番上, いちばん上, トップ
  bottom: 下, 一番下, いちばん下, 底, ボトム
random: ランダム, ランダムに, ランダムで, 無作為に, 適当に
all: 全部, すべて, 全て, ぜんぶ
each: ずつ, 全員, みんな, 各自, 各プレイヤー
face:
  down: 伏せて, ふせて, 裏向き(|で|に), 裏で, 裏に, 伏せたまま, 伏せ
  up: 表向き(|で|に), 表で, 表に
lie:
  sideways: 横向き(|に)
  upright: 縦向き(|に)
unit: 枚, まい, 個, つ, 点, カード, 札, 駒, コマ
some dice: サイコロ, さいころ, ダイス
purpose: 理由
purpose before: のため(|に), 用に
number: {1: 一, 2: 二, 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九, 10: 十}
filler: もう, 新しく, これで, ここで, マス
# These mean something else in other games.
count: {2: (2|二)枚, 3: (3|三)枚, 4: (4|四)枚}
position: {1: (1|一)(番目|つ目|枚目), 2: (2|二)(番目|つ目|枚目), 3: (3|三)(番目|つ目|枚目), 4: (4|四)(番目|つ目|枚目)}
postposition:
  to: の上(に|へ)
