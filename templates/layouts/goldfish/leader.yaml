# The leader's marker, the same on both sides.
- when: not low_ink
  style: panel
  clip: rect
  group:
    - {shape: rect, fill: "#ffd23f"}
    - repeat: 12
      box: [-34, -25, 126, 126]
      direction: over
      draw:
        - {path: "M63 63 L54.7 0 H71.3 Z", fill: "#ffe890", rotate: "{{ loop.index * 30 }}"}
- {shape: rect, style: frame}
- {image: art/heroes/leader.svg, box: [4, 11, 55, 44]}
- {shape: rect, box: [7, 58, 49, 13], radius: 6.5, fill: "#e23b3b", style: inked, stroke_width: 0.6}
- {text: {en: LEADER, ja: リーダー}, box: [9, 58, 45, 12.6], size: 23, colour: "#fff", style: heading}
- text:
    en: When the round ends,\npass me to your left.
    ja: "ラウンドがおわったら\n{左|ひだり}の{人|ひと}にわたそう"
  box: [6, 72.5, 51, 11.5]
  size: 9.5
  style: heading
  leading: 1.3
