# What follows a miss, the end and the score.
let:
  notes:
    - icon: heart
      text:
        en: "**Each heart left** takes a wound off that monster. With none, the leader may heal another."
        ja: "**残ったハート**1つにつき、キズが1つ治る。キズがなければ、ほかの魔物を治してもよい。"
    - icon: star
      text:
        en: "**Each star left** puts a new monster in front of you."
        ja: "**残った星**1つにつき、新しい魔物が1体、自分の前に現れる。"
    - icon: goldfish
      text:
        en: "**Missed the mark you forgot?** Show it and take a chip. A third chip brings a monster."
        ja: "**忘れた技**で外れた隊員は、それを見せてチップをもらう。3枚になると魔物が現れる。"
    - icon: bang
      text:
        en: "**The game ends** at 5 wins (6 if you won a {bang}), or when the deck is down to 3. If everyone faces a failed monster, all lose."
        ja: "誰かが**5体**（{bang}を倒した人は6体）倒すか、山札が3枚以下で**終了**。全員の前に倒しそこねた魔物がいたら全滅。"
    - icon: experience
      text:
        en: "**+1** for each mark you have won\n**−1** for each monster in front of you\n**−2** for each chip you hold"
        ja: "**+1**　倒した魔物のマーク1つ\n**−1**　自分の前にいる魔物1体\n**−2**　持っているチップ1枚"
draw:
  - include: layouts/goldfish/aid-frame.yaml
    let: {heading: {en: Misses and scoring, ja: "{失敗|しっぱい}と{得点|とくてん}"}}
  - repeat: notes
    as: note
    box: [4.5, 12, 54.5, 73]
    direction: column
    draw:
      - {image: "{{ note.icon }}", box: [0, 50% - 3.5, 7, 7]}
      - {text: "{{ note.text }}", box: [8.5, 0.4, 46, 100% - 0.8], size: 7.5, leading: 1.22, valign: middle}
      - {line: [0, 100%, 100%, 100%], stroke: "#cdbfa6", stroke_width: 0.15, when: not loop.last}
