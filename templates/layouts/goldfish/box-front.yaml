# The front of the box, about 65 × 90 mm. A thumb notch takes the middle of its top 4 mm.
- {shape: rect, box: [0, 0, 100%, 100% - 60], fill: {linear: ["#1f4396", "#2b8fdc"]}, when: not low_ink}
- {image: art/cover.svg, box: [0, 100% - 63, 100%, 63], fit: cover, when: not low_ink}
- {image: art/heroes/leader.svg, box: [6, 100% - 60, 100% - 12, 55], when: low_ink}
- {line: [0, 100% - 63, 100%, 100% - 63], style: inked, stroke_width: 0.7, when: not low_ink}
- {include: layouts/goldfish/box-title.yaml, box: [3, 5, 100% - 6, 14]}
- text: {en: "3–5 players · ages 5+ · 20 min", ja: 3〜5人・5歳から・20分}
  box: [3, 19.5, 100% - 6, 5.5]
  size: 8.5
  style: heading
  colour: "{{ theme.ink if low_ink else '#fff' }}"
