- id: friend
  name_en: Friend
  name_ja: フレンズ
  hp: 6
  sp: 3
  move: 4
  mp: 120
  art: art/emblems/friend.svg
  text_en: An animal in a girl's shape. She fights with what nature gave her, and takes no gear from the base game.
  text_ja: 女の子の姿になった動物。生まれもった力で戦い、基本ルールの武器や装備品は使えない。

- id: human
  name_en: Human
  name_ja: ヒト
  aliases: 人間
  hp: 6
  sp: 3
  move: 4
  mp: 100
  art: art/emblems/human.svg
  text_en: No claws and no horns, but tools and bright ideas.
  text_ja: 爪もツノもないかわりに、道具と知恵で仲間を助ける。
