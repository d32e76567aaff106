title: {en: Pig, ja: ピッグ}
game: pig
languages: [en, ja]
values: {goal: 20}
components:
  markers:
    size: 25
    shape: round
    copies: 2
    front: [{text: "{{ values.goal }}", inset: 4, align: center, valign: middle}]
