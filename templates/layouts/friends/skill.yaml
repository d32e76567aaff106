# A weapon, a skill or an item, 63 × 88 mm.
let:
  accent: "{{ theme.classes[category] }}"
  facts:
    - {name: {en: When, ja: タイミング}, value: "{{ timing }}"}
    - {name: {en: Range, ja: 射程}, value: "{{ reach }}"}
  figures:
    - {name: {en: "{check} Check", ja: "{check} 判定"}, value: "{{ check }}"}
    - {name: {en: "{damage} Damage", ja: "{damage} ダメージ"}, value: "{{ damage }}"}
    - {name: {en: "{sp} SP", ja: "{sp} SP"}, value: "{{ sp }}"}
draw:
  - {shape: rect, box: bleed, fill: "#2b2440", when: not low_ink}
  - {shape: rect, inset: 2.2, radius: 2, fill: "#fff"}
  - inset: 2.2
    radius: 2
    clip: rect
    when: not low_ink
    group:
      - {shape: rect, box: [0, 0, 100%, 10.3], fill: "{{ accent }}"}
      - {shape: rect, box: [0, 10.3, 100%, 24], fill: "{{ mix(accent, '#fff', 0.88) }}"}
  - {shape: rect, inset: 2.2, radius: 2, stroke: "{{ accent }}", stroke_width: 0.4, when: low_ink}
  - {text: "{{ name }}", box: [4.5, 3.2, 54, 8.6], style: figure, size: 14, colour: "{{ accent if low_ink else '#fff' }}"}
  - {image: "{{ art }}", box: [4.5, 13.7, 21.5, 21.5]}
  - {text: "{{ class_name }}", box: [28, 14.2, 31, 4.6], style: cell, size: 8.5, bold: yes, colour: "{{ accent }}"}
  - {text: "{{ who }}", box: [28, 18.8, 31, 4.6], style: cell, size: 7.5}
  - {text: "{mp} **{{ mp }}** MP", box: [28, 25, 31, 9], size: 15, valign: middle, wrap: no}
  - repeat: figures
    as: figure
    box: [4, 37.2, 55, 10]
    draw:
      - {text: "{{ figure.name[lang] }}", box: [0, 0, 100%, 4.2], style: column}
      - {text: "{{ figure.value }}", box: [0, 4, 100%, 6], style: figure, size: 11}
  - repeat: facts
    as: fact
    box: [4.5, 47.8, 54, 10]
    direction: column
    draw:
      - {line: [0, 0, 100%, 0], style: ruled}
      - {text: "{{ fact.name[lang] }}", box: {en: [0, 0, 9, 100%], ja: [0, 0, 13, 100%]}, style: caption, size: 6.5}
      - {text: "{{ fact.value }}", box: {en: [10, 0, 44, 100%], ja: [13.5, 0, 40.5, 100%]}, style: cell, size: 7.5}
  - {line: [4.5, 57.8, 58.5, 57.8], style: ruled}
  - {text: "{{ text }}", box: [4.5, 59, 54, "{{ 18 if condition else 23 }}"], style: prose, size: 9.5, min_size: 3.5}
  - text: "{{ condition }}"
    box: [4.5, 77.2, 48, 7.3]
    style: prose
    size: 7
    min_size: 3
    bold: yes
    valign: bottom
    colour: "{{ accent }}"
  - {text: "{{ rule }}", box: [52, 81, 6.5, 3.5], style: caption, size: 6, min_size: 2, align: right, markup: no}
