# The four steps of a round.
let:
  steps:
    - name: {en: Memorise, ja: "{記憶|きおく}する"}
      text:
        en: The leader deals, peeking at every card. Each member lays one card aside, forgotten.
        ja: リーダーはカードを1枚ずつ見ながら配る。隊員は1枚を伏せて「忘れた技」にする。
    - name: {en: Choose a monster, ja: "{魔物|まもの}を{選|えら}ぶ"}
      text:
        en: One in front of you comes first. If none, take any face-up one, or draw 3 and keep 1 (round 1, draw 1).
        ja: 自分の前に魔物がいれば、その中から。いなければ表向きの魔物か、山札の3枚（最初のラウンドは1枚）から選ぶ。
    - name: {en: Attack, ja: "{攻撃|こうげき}する"}
      text:
        en: Call a member for each mark, left to right, but nobody twice in a row. Or use a chip {goldfish}, or once your own card.
        ja: 左のマークから順に隊員を指名する（同じ人の連続は不可）。チップ{goldfish}や、自分のカード（1回だけ）も使える。
    - name: {en: Judge, ja: "{判定|はんてい}する"}
      text:
        en: All covered? You win it, and may go on, up to 3. A miss ends the round, and the monster stays with you.
        ja: すべて{wound}で埋めたら勝ち！　3体まで続けて挑める。外れたらラウンドは終わり、魔物は自分の前に残る。
draw:
  - {include: layouts/goldfish/aid-frame.yaml, let: {heading: {en: A round, ja: "ラウンドの{流|なが}れ"}}}
  - repeat: steps
    as: step
    box: [4.5, 12.2, 54.5, 72.3]
    direction: column
    draw:
      - {shape: ellipse, box: [0, 1, 5, 5], fill: "#e8590c"}
      - {text: "{{ loop.index }}", box: [0, 1, 5, 5], size: 9.5, colour: "#fff", style: heading}
      - {text: "{{ step.name }}", box: [6.5, 0.2, 48, 5.6], size: 9.5, style: heading, align: left, valign: bottom}
      - {text: "{{ step.text }}", box: [6.5, 6.1, 48, 12], size: 7.5, leading: 1.25}
