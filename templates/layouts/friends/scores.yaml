# The rounds and points of team play, and the forecast, 190 × 130 mm.
- {shape: rect, inset: 2, radius: 3, stroke: "{{ theme.ink }}", stroke_width: 0.7}
- {text: {en: Team score sheet, ja: チーム戦の得点表}, box: [6, 5, 178, 10], style: cell, size: 17, bold: yes}

- {text: {en: Round, ja: ラウンド}, box: [6, 17, 22, 7], style: cell, bold: yes}
- {text: {en: Goes first, ja: 先攻}, box: [6, 24, 22, 5], style: caption}
- {text: {en: Forecast, ja: 予報の修正}, box: [6, 29, 22, 5], style: caption}
- repeat: rounds
  as: round
  box: [28, 17, 140, 47]
  draw:
    - {shape: rect, box: [0, 0, 100%, 17], fill: "{{ theme.band }}"}
    - {text: "{{ round.number }}", box: [0, 0, 100%, 7], style: figure, size: 11}
    - {text: "{{ round.first }}", box: [0, 7, 100%, 5], style: column}
    - {text: "{{ round.bonus }}", box: [0, 12, 100%, 5], style: column}
    - {shape: rect, style: ruled, stroke: "{{ theme.faint }}"}
- {text: {en: Total, ja: 合計}, box: [168, 27, 16, 7], style: figure}
- repeat: teams
  as: team
  box: [6, 34, 178, 30]
  direction: column
  draw:
    - {shape: rect, stroke: "{{ theme.ink }}", stroke_width: 0.3}
    - {shape: rect, box: [162, 0, 16, 100%], stroke: "{{ theme.ink }}", stroke_width: 0.6}
    - text: {en: "Team {{ team.name }}", ja: "{{ team.name }}チーム"}
      box: [1, 0, 20, 100%]
      style: figure
      size: 12
      colour: "{{ team.colour }}"

- {text: {en: Points, ja: 点数}, box: [6, 68, 40, 7], style: cell, size: 11, bold: yes}
- {text: {en: Downed, ja: 倒す}, box: [52, 69.5, 18, 5], style: column}
- {text: {en: Per armour, ja: 装甲1点ごと}, box: [70, 69.5, 22, 5], style: column}
- {line: [6, 75, 92, 75], stroke: "{{ theme.ink }}", stroke_width: 0.3}
- repeat: points
  as: row
  box: [6, 75.2, 86, 36]
  direction: column
  cell: [100%, 7]
  draw:
    - {shape: rect, fill: "{{ theme.band }}", when: loop.index is odd}
    - {text: "{{ row.name }}", box: [1, 0, 45, 100%], style: cell}
    - {text: "{{ row.down }}", box: [46, 0, 18, 100%], style: figure}
    - {text: "{{ row.armour }}", box: [64, 0, 22, 100%], style: figure}
- text:
    en: If the Friends win, the team with more points wins. If the Ceruleans win, both teams lose.
    ja: フレンズが勝てば、点の多いチームの勝ち。セルリアンが勝てば、両チームとも負け。
  box: [6, 113, 86, 11]
  size: 8
  colour: "{{ theme.faint }}"

- {text: {en: Sandstar forecast, ja: サンドスター散布予報}, box: [98, 68, 86, 7], style: cell, size: 11, bold: yes}
- {line: [98, 75, 184, 75], stroke: "{{ theme.ink }}", stroke_width: 0.3}
- repeat: forecast
  as: row
  box: [98, 75.2, 86, 36]
  direction: column
  cell: [100%, 7]
  draw:
    - {shape: rect, fill: "{{ theme.cerulean_band }}", when: loop.index is odd}
    - {text: "{{ row.total }}", box: [1, 0, 24, 100%], style: figure}
    - {text: "{{ row.what }}", box: [29, 0, 56, 100%], style: cell}
- text:
    en: After the Ceruleans' turn, with a huge one on the table, roll a die and add the round's figure. No kind ever has more than at the start.
    ja: 超大型がいれば、セルリアンのターンの終わりにサイコロを振り、そのラウンドの修正を足す。どの種類も開始時の数は超えない。
  box: [98, 113, 86, 11]
  size: 8
  colour: "{{ theme.faint }}"
