# A technique, 63 × 88 mm. Every corner has the mark, so it shows however the hand is fanned.
let:
  look: "{{ values.marks[mark] }}"
draw:
  - {shape: rect, box: bleed, fill: "{{ theme.technique_border }}"}
  - when: not low_ink
    style: panel
    clip: rect
    group:
      - {shape: rect, fill: "{{ look.tint }}"}
      - repeat: 12
        box: [-34, -10, 126, 126]
        direction: over
        draw:
          - {path: "M63 63 L54.7 0 H71.3 Z", fill: "#ffffff99", rotate: "{{ loop.index * 30 }}"}
      - {shape: ellipse, box: [-7, -7, 20, 20], fill: "#fff"}
      - {shape: ellipse, box: [100% - 13, -7, 20, 20], fill: "#fff"}
      - {shape: ellipse, box: [-7, 100% - 13, 20, 20], fill: "#fff"}
      - {shape: ellipse, box: [100% - 13, 100% - 13, 20, 20], fill: "#fff"}
  - {shape: rect, style: frame}

  - {shape: ellipse, box: [12, 36, 39, 39], fill: "#fff", stroke: "{{ look.colour }}", stroke_width: 0.9}
  - {icons: "{{ mark }}", box: [17.5, "{{ 39.3 if mark == 'triangle' else 42.5 if mark == 'heart' else 41.2 }}", 28, 28]}
  - {image: "art/heroes/{{ mark }}.svg", box: [10, 5, 43, 34.4]}
  - {shape: rect, box: [17, 71, 29, 7], radius: 3.5, fill: "{{ look.colour }}"}
  - {text: "{{ look.word }}", box: [18, 71, 27, 6.8], size: 13, colour: "#fff", style: heading}
  - {text: "{{ look.move }}", box: [16, 79, 31, 4.6], size: 8, style: heading, wrap: no}

  - {icons: "{{ mark }}", box: [4, 4, 8.5, 8.5]}
  - {icons: "{{ mark }}", box: [50.5, 4, 8.5, 8.5]}
  - {icons: "{{ mark }}", box: [4, 75.5, 8.5, 8.5], rotate: 180}
  - {icons: "{{ mark }}", box: [50.5, 75.5, 8.5, 8.5], rotate: 180}
