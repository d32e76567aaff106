# The orders of Friends vs Ceruleans. The first word of each list is the one that reports use.
# Units, weapons, skills and items are called what the pack calls them.
verb:
  move:
    - (移動|いどう|前進|後退|退却|撤退|退避|離脱|接近|ダッシュ)<suru>
    - (進|すす|回り込)<mu>
    - (動|うご|歩|近づ)<ku>
    - (行|い)(く|きます|って|こう|きたい|かせる|かせます)
    - (下が|さが|走|戻|入|寄)<ru>
    - (逃げ|にげ|進め|下げ)<iru>
    - 向か<u>
    - 動か<su>
  interfere: 妨害<suru>, 妨害行動<suru>, (邪魔|じゃま)<suru>
  sing: 歌, 歌<u>, うた<u>
  unleash: 野生解放<suru>, 野生開放<suru>, 野性解放<suru>
  throw: 投擲<suru>, (投げ|なげ|投げつけ|ぶつけ)<iru>, (射撃|投石)<suru>
  charge: 突撃<suru>, (突進|チャージ)<suru>
  serenade: 美声, 歌(美声), 美声で歌<u>, 挑発<suru>
  eat: (食べ|たべ)(る|ます|た|ました|て|てから||よう|たい|ておく|ておきます|ちゃう), 食<u>
  feed: (食べさせ|たべさせ|あげ|与え|食べさせてあげ)<iru>, 渡<su>
  stand: 立<tu>, (立ち上が|起き上が|起きあが|立ちあが|おきあが|たちあが)<ru>, 起き<iru>, 起立<suru>
  attack: (攻撃|こうげき|アタック|白兵攻撃)<suru>, (殴|なぐ)<ru>, (叩|たた)<ku>, (狙|ねら)<u>, (|と)戦<u>, 倒<su>
  attack kick: 蹴<ru>
  attack claw: (ひっか|引っか|引っ掻|切り裂)<ku>
  attack seawater: (かけ|浴びせ|ぶっかけ)<iru>
  help: (手伝|てつだ)<u>, (援護|支援|サポート|手助け)<suru>
  set: 設定<suru>
  pass:
    - (パス|待機|たいき|様子見)<suru>
    - 待(つ|ちます|ち)
    - (とどま|留ま)<ru>
    - 休<mu>
    - (何|なに)も(しない|しません|せず)
    - (動かず|移動せず)(|に)
    - (移動|行動)なし
    - ターン(終了|エンド)
  fly: 飛行<suru>, 飛翔<suru>, (|空を)飛<bu>
  jump: ジャンプ<suru>, (飛び越え|跳び越え|とびこえ)<iru>, 飛び越<su>
  carry: (運|はこ)<bu>, 運搬<suru>, (連れ|抱え|かかえ)て, 担いで, 背負って
  drop: (下ろ|降ろ|おろ)<su>, 置<ku>
  use: (使|つか)<u>, 使用(する|します|して|し), 発動<suru>, 仕掛け<iru>
entry:
  bun: ジャパリマン, じゃぱりマン, ジャパまん, じゃぱまん, まんじゅう
  curry: カレーまん, カレー(|味)(|の)(じゃぱりまん|ジャパリまん), ジャパリまん(| )カレー味, (じゃぱりまん|ジャパリまん)(カレー味)
  kick: 蹴り
  hands: パンチ
kind:
  enemy: 敵, セルリアン
  small: 小さい, ちいさい, 小さな
  big: 大きい, おおきい, 大きな, でかい
everybody: 全員, みんな, 全ユニット, 全部, (二人|2人|ふたり)とも
others: 他, ほか, 残り, その他
adjacent: 隣, となり, 目の前, 隣接する, 隣接している
else:
  else: または, 又は
timing:
  early: 先
  late: 後
standing:
  counter: 反撃<suru>
  feather: 羽飾り, 幸運の羽飾り
  decoy: 欺瞞行動, 欺瞞, 紙飛行機
  lucky_beast: ラッキービースト
policy:
  default: 標準, 既定
  none: なし, しない
  down: ダウン
  hit: 命中
  miss: 失敗
  never: 使わない, なし
  first: 最初
  big: 大型
  boost: 強化
preposition:
  with: 使用
filler: マス, ヘクス, 地点, 位置, その場(|で|に), ここで, 温泉, 武器, 1個, 1つ, ひとつ, 一つ
