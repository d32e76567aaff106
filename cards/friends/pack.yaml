title: {en: Friends vs Ceruleans, ja: フレンズ対セルリアン}
game: friends
languages: [en, ja]
credit:
  en: An unofficial aid for Friends vs Ceruleans (フレンズ対セルリアン). The game belongs to its makers; these words and pictures are Tablepost's own.
  ja: 『フレンズ対セルリアン』の非公式キットです。ゲームの権利は原作者にあります。文と絵はTablepostのオリジナルです。

tables:
  heroes: heroes.yaml
  entries: entries.yaml
  ceruleans: ceruleans.yaml
  points: points.csv
  forecast: forecast.csv
  units: units.yaml

# The first is played when none is named.
scenarios:
  patrol: scenarios/patrol.yaml
  lesson: scenarios/lesson.yaml
  rescue: scenarios/rescue.yaml
  giant: scenarios/giant.yaml
  contest: scenarios/contest.yaml
  stampede: scenarios/stampede.yaml

# The figures that belong to no row of a table.
values:
  cover: art/cover.svg
  hex_cm: 15
  check_cap: 5
  least_damage: 1
  armour_wear: 1
  prone_penalty: 2
  long_range_penalty: 1
  break_away_cost: 1
  slip_cost: 1
  carry_cost: 1
  spring_heal: 3
  spring_revive: 1
  forecast_rounds: 2

# The game works out the rows of these from the tables, the roster and the scenario. It paints the map itself.
components:
  units:
    title: {en: Unit sheets, ja: ユニットシート}
    size: half-page
    defaults: {photo: no}
    front: layouts/friends/unit.yaml
  ceruleans:
    title: {en: Cerulean sheets, ja: セルリアンシート}
    size: quarter-page
    front: layouts/friends/cerulean.yaml
  scores:
    title: {en: Team score sheet, ja: チーム戦の得点表}
    size: half-page
    file: ceruleans
    front: layouts/friends/scores.yaml
  skills:
    title: {en: Skill and item cards, ja: 技能・装備カード}
    size: [63, 88]
    front: layouts/friends/skill.yaml
  tokens:
    title: {en: Tokens, ja: コマ}
    size: 25
    shape: round
    bleed: 1.5
    front: layouts/friends/token.yaml
  markers:
    title: {en: Status markers, ja: 状態マーカー}
    size: 16
    shape: square
    file: tokens
    front: layouts/friends/marker.yaml
  standees:
    title: {en: Standees, ja: 立てコマ}
    note: {en: instead of tokens, ja: コマの代わりに}
    size: [22, 27]
    sheet: standee
    base: 17
    optional: yes
    front: layouts/friends/standee.yaml

kit:
  rules: [idea, components, setup, round, moving, attacking, states, winning, ceruleans, quick]

box:
  holds: [skills]
  # Deep enough for a bag of tokens too.
  thickness: 0.9
  colour: "#1d6a47"

icons:
  hp: art/icons/hp.svg
  sp: art/icons/sp.svg
  mp: art/icons/mp.svg
  armour: art/icons/armour.svg
  move: art/icons/move.svg
  check: art/icons/check.svg
  damage: art/icons/damage.svg
  range: art/icons/range.svg

themes:
  colour:
    ink: "#2b2440"
    faint: "#6b6478"
    rule: "#c9c2b4"
    band: "#f7f0dc"
    cerulean: "#1873c4"
    cerulean_band: "#e3f0fb"
    classes:
      weapon: "#c2402a"
      skill: "#b96a06"
      ability: "#2a7f9e"
      recovery: "#2c8c46"
      special: "#7040c4"
      equipment: "#5b6478"
  low-ink:
    band: none
    cerulean_band: none

styles:
  default: {colour: "{{ theme.ink }}"}
  # A user's text is printed as typed, and shrinks on its line rather than wraps.
  cell: {valign: middle, wrap: no, markup: no, min_size: 3, size: 9}
  figure: {extends: cell, align: center, bold: yes}
  caption: {valign: middle, wrap: no, size: 7, min_size: 4, colour: "{{ theme.faint }}"}
  column: {extends: caption, align: center}
  prose: {markup: no, leading: 1.22, min_size: 5}
  tick_box: {stroke: "{{ theme.ink }}", stroke_width: 0.3, radius: 0.8, fill: "#fff"}
  ruled: {stroke: "{{ theme.rule }}", stroke_width: 0.2}

rules:
  cover: art/cover.svg
  colour: "#1d6a47"
  accent: "#b8500b"
