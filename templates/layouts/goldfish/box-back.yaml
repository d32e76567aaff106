# The back of the box: what the game is, and what is inside.
- {shape: rect, inset: 3, radius: 2.5, fill: "{{ theme.paper }}", style: inked}
- text: {en: "Who had the star?", ja: "あの{技|わざ}、だれが{持|も}ってた？"}
  box: [5, 5, 100% - 10, 9]
  size: 13
  style: heading
  colour: "#d9480f"
  wrap: no
- text:
    en: Peek at your party's cards as you deal them. Then call the right goldfish for every mark, and the monster is yours. But goldfish forget…
    ja: 仲間のカードをのぞきながら配ったら、魔物に挑戦！　マークの順に仲間を指名できれば勝ち。でも、金魚は忘れっぽくて……
  box: [6, 14.5, 100% - 12, 17]
  size: 8
  valign: middle
- {image: art/heroes/forgetful.svg, box: [5, 31.5, 50% - 5, 24]}
- {image: art/monsters/M07.svg, box: [50%, 31.5, 50% - 5, 24]}
- {icons: circle square triangle diamond heart star, box: [8, 56.5, 100% - 16, 5], gap: 2, align: center}
- text: |-
    {% for part in contents %}
    {{ part.title }} × {{ part.count }}
    {% endfor %}
  box: [6, 62.5, 100% - 12, 12]
  size: 7
  min_size: 3
  style: centred
- {text: "{{ pack.credit }}", box: [6, 75, 100% - 12, 100% - 80], size: 5, min_size: 3, colour: "#6b6478", style: centred}
