# A monster, 88 × 63 mm. Its marks stand 13.5 mm apart, so that a 12.7 mm chip covers one and leaves the next.
let:
  attack: "{{ words(marks) }}"
  other_name: {en: "{{ plain(name_ja) }}", ja: "{{ plain(name_en) }}"}
draw:
  - {shape: rect, box: bleed, fill: "{{ theme.challenge_border }}"}
  - {shape: rect, style: panel, fill: "{{ tint }}", when: not low_ink}
  - group:
      - {image: art/scenery.svg, box: [0, 0, 100%, 43], fit: cover, valign: bottom, when: not low_ink}
      - {shape: rect, box: [-1, 43, 100% + 2, 16], fill: "{{ theme.paper }}", style: inked}
      - {path: "M19.5 38.4 H31.5 L35.5 43 H23.5 Z", fill: "{{ '#fff' if low_ink else '#ffd23f' }}", style: inked}
      - {path: "M-1 43 V38.4 H19.5 L23.5 43 Z", fill: "{{ theme.ink }}", style: inked}
      - {text: ATTACK, box: [2, 38.6, 15, 4.6], size: 9, colour: "#fff", style: heading, align: left}
      - {path: "M16.2 39.7 l2.2 1.2 l-2.2 1.2 Z", fill: "#ffd23f"}
      - {image: experience, box: [1.5, 1.3, 15, 15]}
      - {text: {en: EXP, ja: 経験値}, box: [4.5, 4.5, 9, 2.4], size: 4.8, style: heading}
    style: panel
    clip: rect
  - {shape: rect, style: frame}

  - {image: "{{ art }}", stand_in: "{{ id }}", box: [36.5, 5.6, 48.5, 38.8], valign: bottom}
  - {text: "{{ attack | length }}", box: [7, 8.7, 9, 6.6], size: 16.5, style: heading}
  - {image: bang, box: [20, 4.6, 13, 13], rotate: 8, when: bang}
  - text: "{{ name or id }}"
    box: [4.5, 19.3, 33, 16.7]
    style: heading
    size: 15
    min_size: 6
    outline: "#fff"
    outline_width: 0.5
    balance: yes
    wrap: "{{ ' ' in plain(name) or plain(name) | length > 12 }}"
  - text: "{{ other_name }}"
    when: other_name and other_name != plain(name)
    box: [4.5, 36, 33, 4.4]
    style: centred
    size: 7.5
    min_size: 3
    outline: "#fff"
    outline_width: 0.4
    wrap: no
  - text: "{{ id }}"
    box: [25.2, 41.2, 9.6, 4.2]
    size: 10
    min_size: 2
    style: heading
    wrap: no
    markup: no

  - repeat: attack
    as: mark
    box: [3.5, 46.3, 81, 13.5]
    cell: 13.5
    valign: middle
    draw:
      - {shape: ellipse, inset: 0.4, fill: "#f3e7d3", when: not low_ink}
      - {icons: "{{ mark }}", box: [1.6, "{{ 0.9 if mark == 'triangle' else 1.6 }}", 10.3, 10.3]}
      - when: loop.index <= wounds
        inset: 0.4
        group:
          - {shape: ellipse, fill: "#ff8f8f", style: inked}
          - {shape: ellipse, inset: 1.1, fill: "#fff"}
          - {image: wound, inset: 1.8}
