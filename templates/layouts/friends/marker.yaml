# A status marker, 16 mm square.
- {shape: rect, box: bleed, fill: "{{ theme.band }}"}
- {shape: rect, style: ruled}
- {image: "{{ art }}", box: [18%, 7%, 64%, 62%]}
- {text: "{{ name }}", box: [7%, 70%, 86%, 22%], style: figure, size: 6.5}
