side: {friends: フレンズ, ceruleans: セルリアン}
team: "{team}チーム"
phase: {move: 移動, action: 行動, melee: 白兵戦}
status:
  bathing: 入浴中
  down: ダウン
  engaged: 白兵戦状態
  hushed: 歌の影響
  prone: 転倒
  taunted: 挑発
  unleashed: 野生解放
  hindered: 妨害
  fed: 起きたばかり
explained:
  armour: 出目が判定以下なら命中です。装甲の分だけダメージが減り、命中で削れた装甲は次のターンに戻ります。
  kind: "{kind}：移動力{move}、{attacks}"
  attack: "{entry}（{figures}）"
  figures: 射程{reach}、判定{check}、ダメージは{damage}
  long_reach: "{near}（最大{far}）"
  sp: 1回にSP{sp}
  own: あなたのユニットの技能と装備
  entry: "**{entry}**（{figures}）　{text}"
  plain_entry: "**{entry}**　{text}"
  counter: 敵の隣（ZOC）に入ると、移動はそこで止まります。白兵攻撃を受けたユニットは、たいてい自動で1回反撃します。
  engaged: 白兵戦状態：敵と隣り合っています。離れるには移動力が{cost}余分に要り、投擲と突撃はできません。
  prone: 転倒：立つまで移動できず、攻撃も当たりにくくなります。
  bathing: 入浴中：自分のターンの終わりにHPが回復します。攻撃はできず、攻撃もされません。
  down: ダウン：隣の仲間がじゃぱりまんを食べさせるか、温泉に運ぶと起きます。起きたターンには行動できません。
distance:
  other: "{count}マス（{cm}cm）"
goal:
  all: 第{limit}ラウンドの終わりまでに、セルリアンをすべて倒す。
  huge: 第{limit}ラウンドの終わりまでに、超大型セルリアンをすべて倒す。

headline:
  turn: 第{round}ラウンド（全{limit}）{side}のターン
  phase: "{turn}・{phase}フェイズ"
  team: "{turn}（{team}チーム）"
  over: 第{round}ラウンド　{side}の勝利

fault:
  nor_others:
    other: "{what}ほかの候補も攻撃できません。"
  ceruleans_move: いまはセルリアンのターンです。
  not_yours: "{unit}はあなたのユニットではありません。"
  not_its_turn: いまは{unit}の番ではありません。
  other_phase: いまは{now}フェイズです。この命令は{then}フェイズのものです。
  down: "{unit}はダウンしています。"
  fed: "{unit}は起き上がったばかりで、このターンはもう何もできません。"
  bathing: "{unit}は温泉につかっているので、それはできません。"
  prone: "{unit}は転倒していて動けません。"
  not_prone: "{unit}は転倒していません。"
  move_twice: "{unit}が移動できるのは1ターンに1回です。"
  deed_twice: "{unit}のこのターンの主行動はもう決まっています。行動や攻撃は1ターンに1回です。"
  sing_twice: "{unit}が歌えるのは1ターンに1回です。"
  unleash_twice: "{unit}が野生解放できるのは1ターンに1回です。"
  all_weapons_used: "{unit}の攻撃は武器ひとつにつき1回で、もう残っていません。"
  weapon_used: "{unit}はこのターン、すでに{entry}を使っています。"
  no_weapon: "{unit}には攻撃に使える武器がありません。"
  lacks: "{unit}は{entry}を持っていません。"
  used_up: "{unit}の{entry}はもう残っていません。"
  no_sp: "{entry}にはSPが{cost}必要ですが、{unit}のSPは{sp}です。"
  wrong_use: "{entry}は`{verb}`の命令では使えません。"
  no_counter_weapon: "{entry}は通常の武器ではないので、反撃には使えません。"
  too_weak: "{unit}のHPは{hp}しかなく、使うとダウンしてしまいます。"
  cannot_fly: "{unit}は飛べません。"
  cannot_jump: "{unit}はジャンプを持っていません。"
  jump_ally: ジャンプでは敵を指定します。{target}は敵ではありません。
  fly_carry: 飛びながら仲間を運ぶことはできません。
  carry_whom: "{unit}は{ally}を運べません。運べるのは、ダウンした味方のフレンズかヒトだけです。"
  too_slow: "{unit}には仲間を運ぶだけの移動力がありません。"
  carry_apart: 運べるのは、動く前からとなりにいる仲間だけです。{ally}は{unit}のとなりにいません。
  not_beside: "{ally}は{unit}のとなりにいません。"
  drop_apart: 仲間を下ろせるのは{goal}のとなりです。{hex}はとなりではありません。
  obstacle: "{hex}は障害物です。"
  spring: "{hex}は温泉で、セルリアンは入れません。"
  taken: "{hex}には{other}がいます。"
  no_room: "{hex}の{other}を押しのける先がありません。"
  too_far: "{hex}は{distance}マス先ですが、{unit}の移動力は{move}です。"
  barred: "{unit}が{hex}へ向かう道は、障害物や敵、敵のZOCですべてふさがれています。"
  costs: "{hex}までは移動力が{cost}必要ですが、{unit}の移動力は{move}です。"
  costs_engaged: "{hex}までは離脱の{toll}をふくめて移動力が{cost}必要ですが、{unit}の移動力は{move}です。"
  own_side: "{target}は味方です。"
  other_team: "{target}は相手チームですが、このゲームではチームどうしの攻撃はできません。"
  target_down: "{target}はすでに倒れています。"
  target_bathing: "{target}は温泉につかっているので、攻撃できません。"
  engaged: "{unit}は{other}と白兵戦状態なので、直射撃はできません。"
  out_of_range: "{target}は{hex}から{distance}マス先ですが、{entry}は{range}マスまでしか届きません。"
  no_line: "{hex}から{target}への射線が障害物にさえぎられています。"
  no_run_up: となりの{target}は転倒していないので、突撃する間合いがありません。
  taunted: "{unit}は挑発されていて、届くかぎり{other}を攻撃しなければなりません。"
  not_ally: "{ally}は{unit}の仲間として指定できません。"
  not_down: "{ally}はダウンしていません。"
  no_teams: 妨害行動を使えるのは、チーム戦のフレンズとヒトだけです。
  not_rival: "{target}は相手チームではありません。"
  many_rivals: 妨害で指定できる相手は{count}人までです。
  never_went_off: ねらっていた相手が、届く範囲では攻撃しませんでした。
  help_unused: "{unit}が手伝える攻撃を、{ally}は行いませんでした。"

broken:
  most: {other: "{entry}を{count}つまでしか持てません"}
  who: "{kind}なので、{kinds}専用の{entry}は取れません"
  needs: "{entries}がないと{entry}を取れません"
  clash: "{other}と{entry}の両方は取れません"
  budget: "{spent}MPを使っていて、{kind}の{mp}MPを{over}超えています"
  or_kinds: "{first}か{second}"
  or_entries: "{first}か{second}"

term:
  plus: "＋{what}{amount}"
  minus: "−{what}{amount}"
  run_up: 間合い
  long_range: 遠距離
  helpers: 手伝い
  song: 歌
  prone: 転倒
  hindered: 妨害
  wild: 野生解放

roll:
  check: 判定{base}
  check_sum: 判定{base}{terms}＝{total}
  check_capped: 判定{base}{terms}＝{sum}（上限で{total}）
  reroll: "{die}→{unit}の{entry}で振り直して{to}"
  nudge: "{die}→{unit}の{entry}で{to}"
  rolled: "{check}、出目{dice}で{result}"
  aside: "（{die}）"
  hit: 命中
  miss: 外れ
  hits: {other: "{count}回命中"}
  damage: ダメージ{damage}
  damage_less: ダメージ{damage}−装甲{absorbed}＝{dealt}
  damage_through: 装甲を無視してダメージ{damage}
  armour: 残り装甲{armour}
  hp: 残りHP{hp}
  then: "{first}。{second}"
  decoyed: 欺瞞行動にそらされ、振るまでもなく外れ
  working: "（ダメージは出目{die}{terms}）"
  working_least: "（ダメージは出目{die}{terms}、ただし最低{least}）"

event:
  start: "**{title}**　{text}目標：{goal}"
  start_plain: 目標：{goal}
  sheet: "{name}が命令書を伏せて提出しました。"
  sheet_again: "{name}が命令書を差し替えました。"
  standing: 方針を受け付けました。提出ずみの命令書はそのままです。
  standing_only: 方針を受け付けました。**命令書はまだです。**命令か`パス`を送ってください。
  handed: 主催者が**{unit}**の担当を{name}に替えました。
  handed_anew: 主催者が**{unit}**の担当を{name}に替えました。{name}の命令書は取り下げたので、送り直してください。
  quiet: "{who}は動きません。"
  turn: "**第{round}ラウンド　{side}のターン**"
  turn_teams: "**第{round}ラウンド　{side}のターン**（先攻は{first}チーム）"
  walk: "{unit}が{start}から{end}へ移動。"
  fly: "{unit}が{start}から{end}へ飛行。"
  jump: "{unit}が{target}を跳び越え、{start}から{end}へ移動。"
  stay: "{unit}は{end}にとどまる。"
  carry: "{unit}が{ally}を{start}から{end}へ運んだ。"
  push: "{unit}が{other}を{start}から{end}へ押しのけた。"
  divert: "{unit}は{goal}へ行けませんでした。{why}（ルール{rule}、F54）"
  lapse: "{unit}の「{verb}」は不発。{why}（ルール{rule}）"
  attack: "**{unit}**が{entry}で{target}を攻撃：{working}。"
  helped: "**{unit}**が{helpers}の手を借り、{entry}で{target}を攻撃：{working}。"
  counter: "**{unit}**が{entry}で{target}に反撃：{working}。"
  declare: "{unit}が妨害行動を宣言。"
  interfere_hit: "**{unit}**の妨害：{working}。{targets}の次の攻撃は判定−{penalty}。"
  interfere_miss: "**{unit}**が{targets}を妨害：{working}。"
  floored: "{unit}は転倒した。"
  fumbled: "{unit}は勢いあまって転倒した。"
  unmoved: "{unit}は転倒しない。"
  down: "**{unit}は倒れた。**"
  sing: "{unit}が歌った。このラウンド、{targets}は判定−{penalty}。"
  unleash: "{unit}が野生解放。このラウンドはダメージ＋{bonus}。残りHP{hp}。"
  serenade: "{unit}の美声が響いた。残り装甲：{armours}。"
  serenade_taunts: "{unit}の美声がセルリアンを挑発した。残り装甲：{armours}。このラウンドは、届くなら{unit}をねらう。"
  serenade_unheard: "{unit}の美声は、どのセルリアンにも届かなかった。"
  armour_of: "{unit}は{armour}"
  eat: "{unit}が{entry}を食べた。HP{hp}、SP{sp}。"
  taste_good: "{unit}の出目は{die}。おいしくできていた。"
  taste_bad: "{unit}の出目は{die}。失敗作だった。残りHP{hp}。"
  feed: "{unit}が{ally}に{entry}を食べさせた。{ally}はHP{hp}で起き上がった。"
  stand: "{unit}が立ち上がった。"
  bathe: "{unit}は温泉でHP{hp}まで回復。"
  revive: "{unit}は温泉で目を覚ました。HP{hp}。"
  points_armour: "{target}の装甲を削って{team}チームに{points}点（計{total}点）。"
  points_down: "{target}を倒して{team}チームに{points}点（計{total}点）。"
  forecast: サンドスター散布予報：出目{rolled}＋ラウンド修正{bonus}＝{total}で、{kind}{count}体。
  forecast_clear: サンドスター散布予報：出目{rolled}＋ラウンド修正{bonus}＝{total}で、出現なし。
  arrive: "**{unit}**が{end}に出現。"
  capped: 開始時の数を超えるため、{kind}{count}体は現れない。
  crowded: フレンズから離れた空きマスがなく、{kind}は現れない。
  over:
    all: "**セルリアンは全滅。フレンズの勝利！**"
    huge: "**超大型セルリアンを倒した。フレンズの勝利！**"
    rout: "**フレンズもヒトも全員倒れた。セルリアンの勝利。**"
    time: "**最終ラウンドが終わった。セルリアンの勝利。**"
    team: "{ending}対抗戦は{team}チームの勝ち（{scores}）。"
    tie: "{ending}対抗戦は同点で、両チームの勝ち（{scores}）。"
    both_lose: "{ending}点数にかかわらず、両チームとも負け。"

position:
  goal: 目標：{goal}
  scores: 点数：{scores}。このラウンドの先攻は{first}チーム。
  final_scores: 点数：{scores}。
  score: "{team}チーム{points}点"
  unit: ユニット
  label: 記号
  player: 担当
  team: チーム
  hex: 位置
  hp: HP
  sp: SP
  armour: 装甲
  status: 状態
  has: "{unit}：{entries}"
  uses: "{entry}×{count}"
  legend: "`###`は障害物、`~~~`は温泉。B・D・F…の列は半マス下にずれています。"
  run_by: セルリアンの担当は{name}。
  gone: 倒したセルリアン：{units}。
  declared: 妨害を宣言中：{units}。
  zone: セルリアンのZOC
  own_zone: フレンズのZOC
  both_zones: 両方
  move: 移動
  hit: 命中
  miss: 外れ
  walk: 徒歩
  leap: 飛行・ジャンプ
  target: 攻撃できる相手
  fell: 撃破した場所

secret:
  sheet: 提出ずみの命令書
  sheet_of: "{name}の命令書"
  replace: 全員の命令書がそろうまでは差し替えられます。
  standing: 設定中の方針
  interference: 妨害の予定

suggest:
  example: 書き方の例（{unit}の移動力は{count}）
  pass: 何もしない
  sheet: 各ユニットは移動のあと、攻撃などの行動をひとつできます。自分の全ユニットの命令を一度に送ります
  carry: 隣でダウンしている仲間を連れて行きます。温泉に入れると起き上がります
  attack: "[ ]の中は省けます。武器の代わりに技も書けます。「または」は、最初の対象がもういないときの第二希望です"
  throw: 間に障害物があると投げられません。ダメージは与えませんが、次に攻撃する仲間のために装甲を削ります
  sing: 行動に数えません。近くの攻撃が、敵味方とも外れやすくなります
  unleash: 行動に数えません。HPを払って、このラウンドのダメージを上げます
  serenade: 近くのセルリアンの装甲を下げ、攻撃を引きつけます
  eat: 行動に数えます。じゃぱりまんはHPを、カレー味は技に使うSPを回復します
  feed: 隣でダウンしている仲間を、自分のじゃぱりまんで起こします
  help: 仲間の海水が当たりやすくなります
  odds: 判定{check}、命中{hit}、撃破{down}
  standing: ほかの人には見えない方針
  feather: ダイスを振り直すとき。ダウンしそうなとき（標準）、命中されたとき、自分が失敗したとき
  decoy: かわす攻撃。最初の攻撃か、大型以上からの最初の攻撃
  lucky_beast: 出目を1変えるとき。失敗を救うか、命中を強化するか

closeup:
  unknown: 「{unit}」というユニットはいません。
  title: "{unit}（{kind}）"
  figures: 位置{hex}、{figures}、移動力{move}。
  hp: HP{now}/{most}
  sp: SP{now}/{most}
  armour: 装甲{now}/{most}
  gone: "{unit}は倒され、盤上にいません。"
  status: 状態：{statuses}。
  has: 技能・装備：{entries}。
  reach: 移動できるマス
  no_reach: 移動できません。
  cost: 移動力{cost}：{hexes}
  cost_way: 移動力{cost}（`{way}`）：{hexes}
  attacks: "{hex}からの攻撃"
  no_attacks: この位置からできる攻撃はありません。
  after_move: 移動したあとの攻撃
  order: 命令
  from: 位置
  check: 判定
  hit: 命中
  down: 撃破
  damage: 平均ダメージ
  wear: 削る装甲
  more: ほか{count}件
  note: 確率はいまの盤面での正確な値です。羽飾り・欺瞞行動・ラッキービーストの効果はふくみません。
  picture: "{unit}が行けるマスと必要な移動力"

category:
  weapon: 通常白兵戦能力
  skill: 技能
  ability: 特殊能力
  recovery: 回復用装備
  special: 特殊装備
  equipment: 装備
timing:
  always: 常時
  move: 移動
  action_start: 行動の開始時
  action: 行動
  melee: 白兵戦
  action_or_melee: 行動／白兵戦
  special: 特殊
  declared: 行動の前に宣言
condition:
  needs: "{entries}が必要。"
  excludes: "{entries}とは両立しない。"
  needs_list: "{first}か{second}"
  excludes_list: "{first}や{second}"
  twice: 1ゲームに2回。
  unburdened: 移動力の下がる装備とは両立しない。
  uses: {other: "1ゲームに{count}回。"}

effect:
  move: 移動力{signed}。
  hp: HP{signed}。
  sp: SP{signed}。
  armour: 装甲{signed}。
  all_checks: 攻撃判定{signed}。
  all_damage: ダメージ{signed}。
  unburdened: 身軽でいること。
  dice: サイコロを{figure}個振る。
  fixed_damage: 当たれば出目にかかわらず{figure}ダメージ。
  no_damage: ダメージはない。
  ignores_armour: 装甲を無視する。
  pierces_on: 出目が{figure}以下なら装甲を無視する。
  no_wear: 装甲は削らない。
  wears: 装甲を{figure}削る。
  wears_by_die: 出目のぶん装甲を削る。
  knocks_prone: 当たると相手は転倒する。
  fumbles_on: 出目が{figure}以上だと自分が転ぶ。
  unmodified: 修正を受けない。
  helpers: 手伝い1人につき攻撃判定+{figure}。
  run_up: 射程より1マス近づくごとに攻撃判定+{figure}、ダメージ−{figure}。
  hush: このラウンド、範囲内の全員が攻撃判定−{figure}。
  hp_cost: HPを{figure}払う。
  fury: このラウンドはダメージ+{figure}。
  strips: 範囲内の敵の装甲を{figure}削る。
  taunts: このラウンド、範囲内の敵は使用者をねらう。
  heals: HPが{figure}戻る。
  revives: ダウンした仲間をHP{figure}で起こせる。
  restores: SPが{figure}戻る。
  spoils_on: サイコロを振り、{figure}以上なら失敗作。
  spoil_damage: 失敗作ならHPを{figure}失う。
  nudge: 自分の出目を{figure}まで増減する。
  hinders: 当たると次の攻撃が攻撃判定−{figure}。
  targets: 対象は{figure}人まで。
  spread: 最初の対象から{figure}マス以内に限る。
  never_counters: 反撃しない。
  slipped_past: 移動力を{figure}払えば、ZOCをすり抜けられる。
  big: 欺瞞行動では大型として扱う。
  huge: 散布予報の増援は、この背後に現れる。
  attacks_with_each: 武器ごとに1回ずつ攻撃する。対象は別々でもよい。
  steadfast: 転倒しない。歌で攻撃判定は下がらないが、美声は効く。
  pushes: ユニットを通り抜け、止まるマスのユニットを押しのける。
  stated: "{name}：{text}"
  fire: 直射撃。
  of_weapon: "{weapon}：{text}"

kit:
  map: マップ
  map_note: 全体図1枚と、コマに合わせた大きさの分割マップ
  scale: メジャーで遊ぶときは、1マスが{cm}cmです。
  obstacles: 岩は移動と射線をさえぎります。
  springs: 温泉では自分のターンの終わりにHPが{hp}回復し、セルリアンは入れません。
  start: フレンズとヒトは緑のマスから始めます。
  options: 使うルール：{options}。
  option: {teams: チーム戦, forecast: サンドスター散布予報, friendly_fire: チームどうしの攻撃}
  who_all: フレンズ・ヒト共通
  who_only: "{kinds}専用"
  die: 出目{bonus}
  dice: "{damage}×{count}回"
  no_damage: なし
  at_prone: "{entry}（対転倒）"
  span: "{near}〜{far}"
  ranges: "{effective}、最大{far}（{cm}cm）"
  rival: 相手チームのユニット
  or_less: "{total}以下"
  or_more: "{total}以上"
  nothing: なし
  arrivals: "{kind}{count}体"
