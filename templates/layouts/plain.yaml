# The layout for a table with no layout of its own: `title`, `body`, and perhaps `image` and `accent`.
styles:
  panel: {inset: 2.5, radius: 2}
  title:
    box: [6.5, 5.3, 100% - 13, 10.4]
    size: 13
    min_size: 6
    leading: 1.12
    bold: yes
    align: center
    valign: middle
    balance: yes
  body: {size: 11, min_size: 6, leading: 1.35, colour: "#20242c", align: center, valign: middle}
draw:
  - {shape: rect, box: bleed, fill: "#232a38", when: not low_ink}
  - {shape: rect, style: panel, fill: "#fffcf4", when: not low_ink}
  - {shape: rect, style: panel, stroke: "#232a38", stroke_width: 0.35, when: low_ink}
  - {shape: rect, box: [4, 4, 100% - 8, 13], radius: 1.2, fill: "{{ accent }}", when: not low_ink}
  - {line: [4, 17, 100% - 4, 17], stroke: "{{ accent }}", stroke_width: 0.5, when: low_ink}
  - {line: [8, 100% - 6, 50% - 3, 100% - 6], stroke: "#c9a24a"}
  - {shape: diamond, box: [50% - 1.2, 100% - 7.2, 2.4, 2.4], fill: "#c9a24a"}
  - {line: [50% + 3, 100% - 6, 100% - 8, 100% - 6], stroke: "#c9a24a"}
  - {shape: rect, box: [5, 5, 100% - 10, 11], radius: 0.6, stroke: "#e6c878", stroke_width: 0.2, when: not low_ink}

  - {text: "{{ title }}", style: title, colour: "#fff", when: not low_ink}
  - {text: "{{ title }}", style: title, colour: "#20242c", when: low_ink}
  - when: image
    group:
      - {image: "{{ image }}", box: [4, 18.5, 100% - 8, 58% - 18.5]}
      - {text: "{{ body }}", box: [6, 58% + 1.5, 100% - 12, 42% - 9.5], style: body, size: 9}
  - {text: "{{ body }}", box: [6.5, 19, 100% - 13, 100% - 27.5], style: body, when: not image}
