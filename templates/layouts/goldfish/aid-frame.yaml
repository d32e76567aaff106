# What both sides of a player aid share. `heading` comes from whatever includes it.
- style: panel
  clip: rect
  group:
    - {shape: rect, fill: "{{ theme.paper }}"}
    - {shape: rect, box: [0, 0, 100%, 9], fill: "#c9f0ea", when: not low_ink}
- {shape: rect, style: frame}
- {image: goldfish, box: [4.5, 3.7, 6.6, 6.6]}
- {text: "{{ heading }}", box: [12, 3.3, 46, 7.8], size: 12, style: heading, align: left}
