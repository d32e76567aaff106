- id: small
  name_en: Small Cerulean
  name_ja: 小型セルリアン
  short_ja: 小
  aliases: 小型
  hp: 1
  move: 4
  armour: 2
  weapons: tackle
  effects: never_counters, slipped_past
  art: art/ceruleans/small.svg

- id: medium
  name_en: Medium Cerulean
  name_ja: 中型セルリアン
  short_ja: 中
  aliases: 中型
  hp: 4
  move: 3
  armour: 2
  weapons: tentacle
  art: art/ceruleans/medium.svg

- id: large
  name_en: Large Cerulean
  name_ja: 大型セルリアン
  short_ja: 大
  aliases: 大型
  hp: 6
  move: 3
  armour: 4
  weapons: tentacle, stomp
  effects: big
  art: art/ceruleans/large.svg
  text_en: Uses one of its weapons in each attack or counter.
  text_ja: 攻撃も反撃も、武器をひとつ選んで行う。

- id: huge
  name_en: Huge Cerulean
  name_ja: 超大型セルリアン
  short_ja: 超
  aliases: 超大型
  hp: 12
  move: 2
  armour: 5
  weapons: great_stomp, great_tail
  effects: attacks_with_each, steadfast, pushes, big, huge
  art: art/ceruleans/huge.svg
