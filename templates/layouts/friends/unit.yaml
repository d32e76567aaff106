# A Friend's or a human's sheet, 190 × 130 mm: its figures on the left, and what it bought on the right.
- {shape: rect, inset: 2, radius: 3, stroke: "{{ colour }}", stroke_width: 0.7}
- {include: layouts/friends/portrait.yaml, box: [6, 5.5, 25, 25]}
- {text: "{{ name }}", box: [34, 5.5, 56, 12], style: cell, size: 22, bold: yes}
- {line: [34, 16.5, 90, 16.5], style: ruled, stroke: "{{ theme.faint }}", when: blank}
- {text: "{{ kind }}", box: [34, 17.5, 56, 5], style: cell, colour: "{{ theme.faint }}"}
- {text: {en: Player, ja: 担当}, box: [34, 24.5, 10, 5], style: caption}
- {text: "{{ player }}", box: [44, 23.6, 28, 6], style: cell, min_size: 1.5}
- {line: [43, 29.6, 72, 29.6], style: ruled, stroke: "{{ theme.faint }}"}
- {text: {en: Team, ja: チーム}, box: [73.5, 24.5, 9, 5], style: caption}
- {text: "{{ team }}", box: [82, 23.6, 8, 6], style: figure, size: 11}
- {line: [82, 29.6, 90, 29.6], style: ruled, stroke: "{{ theme.faint }}"}

- {text: "{hp} **HP**", box: [6, 33, 15, 8], size: 11, valign: middle}
- {include: layouts/friends/track.yaml, box: [21, 33, 69, 8], let: {count: "{{ hp }}", side: 7.6}}
- {text: "{sp} **SP**", box: [6, 42.5, 15, 8], size: 11, valign: middle}
- {include: layouts/friends/track.yaml, box: [21, 42.5, 25, 8], let: {count: "{{ sp }}", side: 7.6}}
- text:
    en: "{move} Move **{{ move or '___' }}** ({{ move_cm or '___' }} cm){% if armour %} {armour} **{{ armour }}**{% endif %}"
    ja: "{move} 移動力 **{{ move or '＿＿' }}**（{{ move_cm or '＿＿' }}cm）{% if armour %}{armour} **{{ armour }}**{% endif %}"
  box: [48, 42.5, 42, 8]
  size: 11
  valign: middle
  align: right
  wrap: no

- include: layouts/friends/attacks.yaml
  box: [6, 53, 84, 62]
  let: {band: "{{ 'none' if blank else theme.band }}", pitch: "{{ [8, 56.5 / ([attacks | length, 1] | max)] | min }}"}
- text:
    en: A die at or under the check hits. Damage is at least {{ values.least_damage }} before armour, and a hit wears armour by {{ values.armour_wear }}. Prone is check −{{ values.prone_penalty }}; no check goes above {{ values.check_cap }}. Direct fire needs a clear line, and you must not be engaged.
    ja: 出目が判定以下なら命中。ダメージは装甲を引く前に最低{{ values.least_damage }}で、命中すると装甲を{{ values.armour_wear }}削る。転倒中は判定−{{ values.prone_penalty }}。判定の上限は{{ values.check_cap }}。直射撃には射線が必要で、白兵戦状態ではできない。
  box: [6, 116, 84, 9.5]
  size: 7
  valign: bottom
  colour: "{{ theme.faint }}"

- {line: [93, 6, 93, 124], style: ruled}
- {text: {en: "Weapons, skills and items", ja: 武器・技能・装備}, box: [96, 4.6, 60, 4.4], style: caption}
- {text: MP, box: [176, 4.6, 8, 4.4], style: caption, align: right}
- {line: [96, 9, 184, 9], stroke: "{{ theme.ink }}", stroke_width: 0.3}
- repeat: entries
  as: entry
  box: [96, 9.2, 88, 108]
  direction: column
  cell: [100%, "{{ 107.9 / ([entries | length, places * 0.75] | max) }}"]
  draw:
    - {image: "{{ entry.art }}", box: [0, 0.4, 4.4, 4.4]}
    - text: "{{ entry.name }}{{ ' ×' ~ entry.count if entry.count > 1 else '' }}{{ '  ·  SP ' ~ entry.sp if entry.sp else '' }}"
      box: [5.5, 0.3, 42, 4.4]
      style: cell
      size: 8.5
      bold: yes
    - repeat: entry.uses
      box: [48, 0.7, 31, 3.6]
      cell: 3.6
      gap: 0.7
      align: right
      draw: [{shape: rect, style: tick_box, radius: 0.5}]
    - repeat: 3
      when: blank
      box: [48, 3.6, 31, 3.6]
      cell: 3.6
      gap: 0.7
      align: right
      draw: [{shape: rect, style: tick_box, radius: 0.5, stroke: "{{ theme.rule }}"}]
    - {text: "{{ entry.mp }}", box: [80, 0.3, 8, 4.4], style: cell, align: right}
    - {text: "{{ entry.text }}", box: [5.5, 4.6, 82.5, 100% - 4.8], style: prose, size: 7.5}
    - {line: [0, 100%, 100%, 100%], style: ruled}
- {shape: rect, box: [96, 118, 88, 7], radius: 1.5, fill: "{{ theme.band }}"}
- text:
    en: "{mp} MP **{{ mp if not blank else '_____' }}**  −  spent **{{ spent if not blank else '_____' }}**  =  left **{{ left if not blank else '_____' }}**"
    ja: "{mp} MP **{{ mp if not blank else '＿＿＿' }}**　−　消費 **{{ spent if not blank else '＿＿＿' }}**　＝　残り **{{ left if not blank else '＿＿＿' }}**"
  box: [97, 118, 86, 7]
  size: 10
  valign: middle
  align: center
  wrap: no
