# A box is [x, y, width, height] in millimetres, and {{ name }} is the card's cell in that column.
styles:
  default: {colour: "#1f2a44"}
  centred: {align: center, valign: middle}
  heading: {extends: centred, bold: yes, balance: yes, leading: 1.1}

draw:
  - {shape: rect, box: bleed, fill: "#1f2a44", when: not low_ink}
  - {shape: rect, inset: 2.5, radius: 2, fill: "{{ '#fff' if low_ink else '#fffaf0' }}", stroke: "#1f2a44"}

  - {shape: rect, box: [4, 4, 100% - 8, 11], radius: 1.5, fill: "{{ colour }}"}
  - {text: "{{ title }}", box: [16, 4.5, 100% - 22, 10], size: 12, colour: "#fff", style: heading}
  - {shape: ellipse, box: [5.2, 5.2, 8.6, 8.6], fill: "#ffd45e", stroke: "#1f2a44", stroke_width: 0.3}
  - {text: "{{ cost }}", box: [5.2, 5.2, 8.6, 8.6], size: 13, style: heading}

  - when: image
    group:
      - {image: "{{ image }}", box: [4, 16.5, 100% - 8, 38], fit: cover, radius: 1.5}
      - {text: "{{ body }}", box: [6, 56, 100% - 12, 100% - 65], size: 10, style: centred}
  - {text: "{{ body }}", box: [6, 18, 100% - 12, 100% - 27], size: 12, style: centred, when: not image}

  - {text: "{{ id }}", box: [6, 100% - 8, 100% - 12, 4], size: 6, colour: "#777", style: centred}
