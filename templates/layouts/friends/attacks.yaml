# The table of attacks with their final figures. It takes `band`, the colour of every other row, and `pitch`.
- {text: {en: Attack, ja: 攻撃}, box: [1, 0, 30%, 5], style: caption}
- {text: {en: "{check} Check", ja: "{check} 判定"}, box: [35%, 0, 14%, 5], style: column}
- {text: {en: "{damage} Damage", ja: "{damage} ダメージ"}, box: [49%, 0, 19%, 5], style: column}
- {text: {en: Hexes, ja: マス}, box: [68%, 0, 11%, 5], style: column}
- {text: cm, box: [79%, 0, 14%, 5], style: column}
- {text: SP, box: [93%, 0, 7%, 5], style: column}
- {line: [0, 5, 100%, 5], stroke: "{{ theme.ink }}", stroke_width: 0.3}
- repeat: attacks
  as: attack
  box: [0, 5.2, 100%, 100% - 5.2]
  direction: column
  cell: [100%, "{{ pitch }}"]
  draw:
    - {shape: rect, fill: "{{ band }}", when: loop.index is odd}
    - {line: [0, 100%, 100%, 100%], style: ruled}
    - {text: "{{ attack.name }}", box: [1, 0, 35%, 100%], style: cell, bold: yes}
    - {text: "{{ attack.check }}", box: [37%, 0, 10%, 100%], style: figure, size: 11}
    - {text: "{{ attack.damage }}", box: [49%, 0, 19%, 100%], style: figure}
    - {text: "{{ attack.hexes }}", box: [68%, 0, 11%, 100%], style: cell, align: center}
    - {text: "{{ attack.cm }}", box: [79%, 0, 14%, 100%], style: cell, align: center}
    - {text: "{{ attack.sp }}", box: [93%, 0, 7%, 100%], style: cell, align: center}
