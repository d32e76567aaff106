title: {en: Goldfish Hero, ja: 金魚勇者}
game: goldfish
languages: [en, ja]
credit:
  en: An unofficial aid for Goldfish Hero (金魚勇者). The game belongs to its makers; these monsters and pictures are Tablepost's own.
  ja: 『金魚勇者』の非公式キットです。ゲームの権利は原作者にあります。魔物と絵はTablepostのオリジナルです。

tables:
  challenges: challenges.csv
  techniques: techniques.csv
  aids: aids.csv

components:
  challenges:
    title: {en: Challenge cards, ja: チャレンジカード}
    size: [88, 63]
    # `wounds` lays that many wound chips on the row, as snapshots do.
    defaults: {name: "", name_en: "", name_ja: "", art: "", bang: "no", tint: "#e3f1fb", wounds: 0}
    front: layouts/goldfish/challenge.yaml
    back: layouts/goldfish/challenge-back.yaml
  techniques:
    title: {en: Technique cards, ja: 技カード}
    size: [63, 88]
    front: layouts/goldfish/technique.yaml
    back: layouts/goldfish/technique-back.yaml
  chips:
    title: {en: Chips, ja: チップ}
    size: 12.7
    shape: round
    copies: 30
    sheet: strips
    front: [{include: layouts/goldfish/chip.yaml, let: {icon: goldfish, ground: "#8fdcf7"}}]
    back: [{include: layouts/goldfish/chip.yaml, let: {icon: wound, ground: "#ff8f8f"}}]
  aids:
    title: {en: Player aids and leader marker, ja: 早見表とリーダーカード}
    size: [63, 88]
    front: layouts/goldfish/aid.yaml
    back: layouts/goldfish/aid-back.yaml

kit:
  rules: [idea, components, setup, round, end]

box:
  colour: "#1f4396"
  # 60 cards of glued heavy paper, and a little over for a bag of chips.
  thickness: 0.5
  front: layouts/goldfish/box-front.yaml
  back: layouts/goldfish/box-back.yaml
  side: layouts/goldfish/box-side.yaml
  end: layouts/goldfish/box-end.yaml

icons:
  circle: art/marks/circle.svg
  square: art/marks/square.svg
  triangle: art/marks/triangle.svg
  diamond: art/marks/diamond.svg
  heart: art/marks/heart.svg
  star: art/marks/star.svg
  goldfish: art/chip-goldfish.svg
  wound: art/chip-wound.svg
  bang: art/bang.svg
  experience: art/experience.svg

values:
  # The cards in each hand, by the number of players. They are dealt from the `copies` of techniques.csv.
  hand_sizes: {3: 6, 4: 5, 5: 4}
  cover: art/cover.svg
  marks:
    circle:
      word: {en: circle, ja: まる}
      move: {en: Bubble Blast, ja: あわあわショット}
      colour: "#1c68c9"
      tint: "#d9edff"
    square:
      word: {en: square, ja: しかく}
      move: {en: Block Bash, ja: かくかくガード}
      colour: "#23813f"
      tint: "#dff5d8"
    triangle:
      word: {en: triangle, ja: さんかく}
      move: {en: Drill Dash, ja: とんがりドリル}
      colour: "#cf5509"
      tint: "#ffe8cf"
    diamond:
      word: {en: diamond, ja: ダイヤ}
      move: {en: Diamond Slash, ja: きらきらソード}
      colour: "#7040c4"
      tint: "#ece0fd"
    heart:
      word: {en: heart, ja: ハート}
      move: {en: Heartthrob, ja: めろめろキッス}
      colour: "#d92650"
      tint: "#ffe0e9"
    star:
      word: {en: star, ja: ほし}
      move: {en: Shooting Star, ja: ながれぼしアタック}
      colour: "#a86a00"
      tint: "#fff4c2"

themes:
  colour:
    ink: "#2b1b3d"
    paper: "#fffaf0"
    challenge_border: "#45205c"
    technique_border: "#1f4396"
    aid_border: "#0d6b6b"
    frame: none
  low-ink:
    paper: "#fff"
    challenge_border: none
    technique_border: none
    aid_border: none
    frame: "#2b1b3d"

styles:
  default: {colour: "{{ theme.ink }}"}
  centred: {align: center, valign: middle}
  heading: {extends: centred, bold: yes, leading: 1.1}
  inked: {stroke: "{{ theme.ink }}", stroke_width: 0.4}
  panel: {inset: 2.5, radius: 2}
  frame: {extends: panel, stroke: "{{ theme.frame }}", stroke_width: 0.4}

rules:
  cover: art/cover.svg
  colour: "#1f4396"
  accent: "#c8480a"
