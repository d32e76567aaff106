# A row of numbered boxes to cross off. It takes `count` and `side`.
- repeat: count
  as: number
  cell: "{{ side }}"
  gap: 0.8
  per_line: "{{ 12 if count <= 24 else 20 }}"
  valign: middle
  draw:
    - {shape: rect, style: tick_box}
    - {text: "{{ number }}", style: column, size: "{{ side * 1.25 }}", min_size: 2, colour: "#a9a3b3"}
