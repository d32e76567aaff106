- {shape: rect, inset: 3.5, radius: 2, fill: "{{ theme.back }}", stroke: "{{ theme.lattice }}", when: low_ink}
- {shape: rect, inset: 3.5, radius: 2, fill: "{{ theme.back }}", when: not low_ink}
- repeat: 54
  inset: 6.5
  cell: [8.4, 8.4]
  per_line: 6
  align: center
  valign: middle
  draw:
    - {shape: diamond, stroke: "{{ theme.lattice }}", stroke_width: 0.3}
    - {shape: diamond, inset: 3, fill: "{{ theme.lattice }}", when: not low_ink}
- {shape: rect, inset: 5.5, radius: 1, stroke: "{{ theme.lattice }}", stroke_width: 0.4}
- {shape: ellipse, box: [50% - 12, 50% - 12, 24, 24], fill: "{{ theme.back }}", stroke: "{{ theme.lattice }}", stroke_width: 0.6}
- {shape: diamond, box: [50% - 3, 50% - 10, 6, 20], fill: "{{ theme.lattice }}"}
- {shape: diamond, box: [50% - 10, 50% - 3, 20, 6], fill: "{{ theme.lattice }}"}
