# Weapons, skills and equipment. Ranges are in hexes. docs/friends-packs.md explains the columns.
# In a text, {name} stands for that column or effect of the row, so that the words follow the figures.

# Normal weapons

- id: hands
  name_en: Bare hands
  name_ja: 素手
  class: weapon
  who: friend, human
  innate: yes
  house: yes
  check: 2
  art: art/entries/hands.svg
  text_en: Everybody has them, for when nothing better will reach.
  text_ja: 全員が使える。ほかに届く武器がないときの頼みの綱。

- id: claw
  name_en: Claws
  name_ja: 爪
  aliases: ツメ, つめ
  class: weapon
  who: friend
  mp: 10
  check: 3
  art: art/entries/claw.svg
  text_en: A quick swipe. It lands often enough to wear armour down for whoever strikes next.
  text_ja: すばやいひっかき。当てやすく、次の仲間のために装甲を削るのに向く。

- id: kick
  name_en: Kick
  name_ja: 足蹴り
  aliases: キック
  class: weapon
  who: friend
  mp: 10
  check: 2
  damage: +2
  art: art/entries/kick.svg
  text_en: Hard to land and hard to shrug off, with damage {damage}.
  text_ja: 当てにくいが重い一撃。ダメージ{damage}。

- id: horn
  name_en: Horn or polearm
  name_ja: ツノ・打突武器
  aliases: polearm, ツノ, 角, 打突武器
  class: weapon
  who: friend
  mp: 20
  range: 2
  check: 2
  damage: +1
  effects: ignores_armour, no_wear
  art: art/entries/horn.svg
  text_en: Reaches {range}. It goes straight through armour, and so does not wear it.
  text_ja: "{range}先まで届く。装甲をつらぬくが、そのぶん装甲は削れない。"

- id: great_claw
  name_en: Great claws
  name_ja: 大爪
  class: weapon
  who: friend
  mp: 15
  check: 4
  damage: -1
  effects: pierces_on 1
  art: art/entries/great_claw.svg
  text_en: A wide sweep, with damage {damage}. A die of {pierces_on} ignores armour, and still wears it.
  text_ja: 大きくなぎ払う。ダメージ{damage}。出目が{pierces_on}なら装甲を無視し、装甲も削る。

# For Friends

- id: swift
  name_en: Swift
  name_ja: 健脚
  class: skill
  who: friend
  mp: 10
  excludes: slow
  effects: move +1
  art: art/entries/swift.svg
  condition_en: Not with Slow, a trait of the base game.
  condition_ja: 基本ルールの「のろま」とは両立しない。
  text_en: Move {move}.
  text_ja: 足が速い。移動力{move}。

- id: precision
  name_en: Precision
  name_ja: 攻撃強化
  class: skill
  who: friend
  mp: 10
  excludes: toughness, feather
  effects: all_checks +1, all_damage -1
  art: art/entries/precision.svg
  text_en: Check {all_checks} and damage {all_damage}, in counters and direct fire too.
  text_ja: 攻撃判定{all_checks}、ダメージ{all_damage}。反撃や直射撃にもかかる。

- id: toughness
  name_en: Toughness
  name_ja: 体力強化
  class: skill
  who: friend
  mp: 10
  excludes: precision, feather
  effects: hp +2
  art: art/entries/toughness.svg
  text_en: HP {hp}.
  text_ja: 打たれ強い。HP{hp}。

- id: feather
  name_en: Lucky feather
  name_ja: 幸運の羽飾り
  aliases: 羽飾り
  class: skill
  who: friend
  order: feather
  timing: special
  mp: 10
  uses: 2
  excludes: precision, toughness
  rule: F41
  art: art/entries/feather.svg
  text_en: Reroll a die of your own, or one rolled against you. The new die is final.
  text_ja: 自分のサイコロか、自分に向けられたサイコロを振り直す。新しい出目はもう変えられない。

- id: stone
  name_en: Stone throw
  name_ja: 投擲（石）
  aliases: 投擲, 石
  class: skill
  who: friend
  order: throw
  timing: action
  mp: 10
  range: 3
  max_range: 6
  check: 5
  effects: no_damage
  rule: F27
  art: art/entries/stone.svg
  text_en: Direct fire. A hit wears armour and does no damage. It draws no counter.
  text_ja: 直射撃。当たると装甲を削るが、ダメージはない。反撃は受けない。

- id: song
  name_en: Song
  name_ja: 歌
  class: skill
  who: friend
  order: sing
  timing: action_start
  mp: 10
  range: 4
  effects: hush 1
  rule: F25
  art: art/entries/song.svg
  text_en: Everyone within {range}, you and your allies too, has check −{hush} until the Ceruleans' turn ends. It is not your deed.
  text_ja: 自分も味方もふくめ、{range}以内の全員がセルリアンのターンの終わりまで攻撃判定−{hush}。歌ったあとも行動できる。

- id: serenade
  name_en: Serenade
  name_ja: 歌（美声）
  aliases: 美声
  class: skill
  who: friend
  order: serenade
  timing: action
  mp: 15
  sp: 1
  range: 4
  effects: strips 1, taunts
  rule: F29
  art: art/entries/serenade.svg
  text_en: With no roll, every Cerulean within {range} loses {strips} armour and is taunted, so this round it must attack you if it can.
  text_ja: 判定なしで、{range}以内のセルリアン全員の装甲を{strips}削り、挑発する。その相手はこのラウンド、届くなら歌い手をねらう。

- id: smash
  name_en: Smash
  name_ja: 強打
  class: skill
  who: friend
  order: attack
  timing: melee
  mp: 20
  sp: 1
  check: 2
  damage: +3
  effects: knocks_prone, fumbles_on 6
  rule: F34
  art: art/entries/smash.svg
  text_en: A hit knocks the target prone, even with no damage. On a {fumbles_on} you fall prone yourself.
  text_ja: 当たれば、ダメージがなくても相手は転倒する。出目が{fumbles_on}だと自分が転ぶ。

- id: flurry
  name_en: Flurry
  name_ja: 連打
  class: skill
  who: friend
  order: attack
  timing: melee
  mp: 20
  sp: 1
  check: 4
  effects: dice 4, fixed_damage 1, ignores_armour, no_wear, unmodified
  rule: F35
  art: art/entries/flurry.svg
  text_en: Roll {dice} dice. Each hit is {fixed_damage} damage that ignores armour and does not wear it. No modifier applies.
  text_ja: サイコロを{dice}個振り、当たり1個につき{fixed_damage}ダメージ。装甲は無視し、削らない。修正はいっさい受けない。

- id: charge
  name_en: Charge
  name_ja: 突撃・ランスチャージ
  aliases: 突撃, ランスチャージ
  class: skill
  who: friend
  order: charge
  timing: action
  mp: 20
  sp: 1
  range: 4
  check: 2
  damage: +3
  needs: horn
  effects: run_up 1
  rule: F28
  art: art/entries/charge.svg
  text_en: Direct fire, and you do not move. Each hex nearer than {range} gives check +{run_up} and damage −{run_up}.
  text_ja: その場から行う直射撃。{range}より1マス近づくごとに、攻撃判定+{run_up}、ダメージ−{run_up}。

- id: unleash
  name_en: Wild release
  name_ja: 野生解放
  class: skill
  who: friend
  order: unleash
  timing: action_or_melee
  mp: 20
  effects: hp_cost 1, fury 1
  rule: F26
  art: art/entries/unleash.svg
  text_en: Lose {hp_cost} HP for damage +{fury} until the Ceruleans' turn ends, in counters too. Once a turn; it is not your deed.
  text_ja: HPを{hp_cost}払い、セルリアンのターンの終わりまで、反撃もふくめてダメージ+{fury}。1ターンに1回で、そのあとも行動できる。

- id: flight
  name_en: Flight
  name_ja: 飛翔
  aliases: 飛行
  class: ability
  who: friend
  order: fly
  timing: move
  mp: 15
  effects: unburdened
  rule: F17
  art: art/entries/flight.svg
  text_en: Fly over obstacles, units and zones of control to a free hex. You still pay to break away, and cannot carry.
  text_ja: 障害物もユニットもZOCも飛び越えて、空いたマスに降りる。離脱の移動力は必要で、仲間は運べない。

- id: jump
  name_en: Jump
  name_ja: ジャンプ
  class: skill
  who: friend
  order: jump
  timing: move
  mp: 10
  rule: F16
  art: art/entries/jump.svg
  text_en: Name an enemy. In this move you may pass over it and its whole melee group, and ignore their zones of control.
  text_ja: 敵を1体選ぶ。この移動では、その敵と同じ白兵戦グループの全員を跳び越え、ZOCも気にしなくてよい。

# For Friends and humans

- id: decoy
  name_en: Paper-plane decoy
  name_ja: 欺瞞行動
  aliases: paper plane, 紙飛行機
  class: skill
  who: friend, human
  order: decoy
  timing: action_or_melee
  mp: 15
  uses: 1
  rule: F42
  art: art/entries/decoy.svg
  condition_en: Needs a paper plane, which is included.
  condition_ja: 紙飛行機が必要（MPにふくむ）。
  text_en: Use it before an attacker rolls. All its attacks on you in that phase miss, and what it spends is spent.
  text_ja: 相手が振る前に使う。そのフェイズの間、その相手から自分への攻撃はすべて外れる。相手のSPは戻らない。

- id: seawater
  name_en: Seawater
  name_ja: 海水
  class: skill
  who: friend, human
  order: attack
  timing: melee
  mp: 20
  sp: 1
  check: 3
  effects: no_damage, wears_by_die, helpers 1
  rule: F36
  art: art/entries/seawater.svg
  condition_en: Needs a tub, which is included.
  condition_ja: おけが必要（MPにふくむ）。
  text_en: A hit does no damage, and wears armour by the die. Each ally next to the target who helps gives check +{helpers}.
  text_ja: ダメージはないが、当たると出目のぶん装甲を削る。相手のとなりで手伝う仲間1人につき攻撃判定+{helpers}。

- id: bun
  name_en: Japari bun
  name_ja: じゃぱりまん
  aliases: buns, ジャパリまん
  class: recovery
  who: friend, human
  order: eat
  timing: action
  mp: 10
  uses: 1
  most: 12
  effects: heals 3, revives 1
  rule: F30
  art: art/entries/bun.svg
  text_en: Eat it to regain {heals} HP, or feed it to a downed ally next to you, who gets up with {revives} HP.
  text_ja: 食べるとHPが{heals}戻る。となりでダウンした仲間に食べさせると、HP{revives}で起き上がる。

- id: curry
  name_en: Curry bun
  name_ja: じゃぱりまん カレー味
  aliases: カレー, カレー味
  class: recovery
  who: friend, human
  order: eat
  timing: action
  mp: 10
  uses: 1
  effects: restores 1, spoils_on 6, spoil_damage 1
  rule: F31
  art: art/entries/curry.svg
  condition_en: One only.
  condition_ja: 1人1個まで。
  text_en: Eat it to regain {restores} SP. Then roll a die, and on a {spoils_on} lose {spoil_damage} HP.
  text_ja: 食べるとSPが{restores}戻る。そのあとサイコロを振り、{spoils_on}ならHPを{spoil_damage}失う。

- id: lucky_beast
  name_en: Lucky Beast
  name_ja: ラッキービースト
  class: special
  who: human
  order: lucky_beast
  timing: special
  mp: 15
  uses: 1
  effects: nudge 1
  rule: F43
  art: art/entries/lucky_beast.svg
  text_en: A word of advice changes one of your own dice by {nudge}, up or down. It counts as rolled so.
  text_ja: ひとことの助言で、自分の出目をひとつ{nudge}だけ増減する。はじめからその目だったことになる。

- id: interfere
  name_en: Interference
  name_ja: 妨害行動
  class: skill
  who: friend, human
  order: interfere
  timing: declared
  innate: yes
  range: 4
  max_range: 6
  check: 4
  effects: hinders 1, targets 3, spread 2
  rule: F48
  art: art/entries/interfere.svg
  condition_en: Team play only.
  condition_ja: チーム戦専用。
  text_en: Direct fire at a rival about to attack. A hit gives check −{hinders} to the next attack of up to {targets} of that team within {spread} of it.
  text_ja: 攻撃しようとする相手チームへの直射撃。当たると、{spread}以内の{targets}人まで、次の攻撃が攻撃判定−{hinders}。

# The Ceruleans' attacks

- id: tackle
  name_en: Tackle
  name_ja: 体当たり
  class: weapon
  who: cerulean
  check: 3
  text_en: It hurls its whole body.
  text_ja: 体ごとぶつかってくる。

- id: tentacle
  name_en: Tentacle
  name_ja: 触手
  class: weapon
  who: cerulean
  range: 2
  check: 4
  text_en: It lashes out as far as {range}.
  text_ja: "{range}先まで伸びてくる。"

- id: stomp
  name_en: Stomp
  name_ja: 足蹴り
  class: weapon
  who: cerulean
  check: 3
  damage: +1
  text_en: A heavy foot, with damage {damage}.
  text_ja: 太い脚の一撃。ダメージ{damage}。

- id: great_stomp
  name_en: Great stomp
  name_ja: 足蹴り（大型）
  aliases: 足蹴り
  class: weapon
  who: cerulean
  check: 3
  damage: +2
  text_en: A foot like a falling tree, with damage {damage}.
  text_ja: 大木のような脚の一撃。ダメージ{damage}。

- id: great_tail
  name_en: Great tail
  name_ja: 尻尾（大型）
  aliases: tail, 尻尾, しっぽ
  class: weapon
  who: cerulean
  range: 2
  check: 4
  damage: +1
  text_en: It sweeps as far as {range}, with damage {damage}.
  text_ja: "{range}先までなぎ払う。ダメージ{damage}。"
