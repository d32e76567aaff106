# A kind of Cerulean, 95 × 130 mm, with tracks for each one on the table.
- {shape: rect, inset: 2, radius: 3, stroke: "{{ theme.cerulean }}", stroke_width: 0.7}
- {image: "{{ art }}", box: [5, 5, 25, 25]}
- {text: "{{ name }}", box: [32, 5, 58, 10], style: cell, size: 17, bold: yes, colour: "{{ theme.cerulean }}"}
- text:
    en: "{hp} HP **{{ hp }}**    {armour} Armour **{{ armour }}**\n{move} Move **{{ move }}** ({{ move_cm }} cm)"
    ja: "{hp} HP **{{ hp }}**　{armour} 装甲値 **{{ armour }}**\n{move} 移動力 **{{ move }}**（{{ move_cm }}cm）"
  box: [32, 15.5, 58, 14]
  size: 11
  leading: 1.5
  valign: middle
- include: layouts/friends/attacks.yaml
  box: [5.5, 31, 84, 19]
  let: {band: "{{ theme.cerulean_band }}", pitch: "{{ [6.5, 13.5 / (attacks | length)] | min }}"}
- {text: "{{ text }}", box: [5.5, 51, 84, 16.5], style: prose, size: 8, min_size: 3.5}

- {text: "{hp} HP", box: [22, 68, 20, 4.5], style: caption}
- {text: {en: "{armour} Armour", ja: "{armour} 装甲値"}, box: [61, 68, 28, 4.5], style: caption}
- {line: [5.5, 72.5, 89.5, 72.5], stroke: "{{ theme.ink }}", stroke_width: 0.3}
- repeat: units
  as: unit
  box: [5.5, 72.7, 84, 47]
  direction: column
  cell: [100%, "{{ 46.9 / places }}"]
  draw:
    - {shape: rect, fill: "{{ theme.cerulean_band }}", when: loop.index is odd}
    - {text: "{{ unit }}", box: [0.8, 0, 14, 100%], style: cell, bold: yes, min_size: 1.5}
    - repeat: hp
      as: number
      box: [16.5, 0.7, 37, 100% - 1.4]
      cell: 5.4
      gap: 0.7
      per_line: "{{ 6 if hp <= 24 else 10 }}"
      valign: middle
      draw:
        - {shape: rect, style: tick_box}
        - {text: "{{ number }}", style: column, colour: "#a9a3b3"}
    - repeat: "{{ range(armour + 1) | list | reverse | list }}"
      as: number
      box: [55.5, 0.7, 28, 100% - 1.4]
      cell: 5.4
      gap: 0.4
      per_line: 7
      valign: middle
      draw:
        - {shape: ellipse, style: tick_box, stroke: "{{ theme.cerulean }}"}
        - {text: "{{ number }}", style: figure, size: 8, colour: "{{ theme.cerulean }}"}
    - {line: [0, 100%, 100%, 100%], style: ruled}
- text:
    en: Armour returns to full at the start of each side's turn.
    ja: 装甲値は、どちらの側のターンでも開始時に元に戻る。
  box: [5.5, 120.5, 84, 5]
  style: caption
