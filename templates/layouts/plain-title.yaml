# The layout for a table of titles alone, such as words to act or to learn.
draw:
  - {shape: rect, box: bleed, fill: "#232a38", when: not low_ink}
  - {shape: rect, inset: 2.5, radius: 2, fill: "#fffcf4", when: not low_ink}
  - {shape: rect, inset: 4.2, radius: 1, stroke: "{{ accent }}", stroke_width: 0.6}
  - {shape: rect, inset: 5.2, radius: 0.5, stroke: "#c9a24a", stroke_width: 0.2, when: not low_ink}
  - text: "{{ title }}"
    inset: 7
    size: 22
    leading: 1.2
    bold: yes
    colour: "#20242c"
    align: center
    valign: middle
    balance: yes
