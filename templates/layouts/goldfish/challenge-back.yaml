- when: not low_ink
  group:
    - {shape: rect, box: bleed, fill: "{{ theme.challenge_border }}"}
    - {group: [{image: art/challenge-back.svg, box: [-5.5, -5.5, 94, 69]}], style: panel, clip: rect}
    - {shape: rect, style: panel, stroke: "#ffd23f", stroke_width: 0.5}
- when: low_ink
  group:
    - {shape: rect, style: frame}
    - {shape: ellipse, box: [32, 13, 24, 24], style: inked, stroke_width: 0.8}
    - {text: "?", box: [32, 13, 24, 24], size: 44, style: heading}
    - {text: {en: CHALLENGE, ja: チャレンジ}, box: [10, 40, 68, 10], size: 16, style: heading}
