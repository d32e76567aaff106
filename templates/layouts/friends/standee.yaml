# A unit that stands up, 22 × 27 mm. Its back is the same.
- {shape: rect, box: bleed, fill: "{{ mix(colour, '#fff', 0.88) }}", when: not low_ink}
- {image: "{{ art }}", box: [1, 1.2, 100% - 2, 100% - 7.4], when: not photo}
- {image: "{{ art }}", box: [0, 0, 100%, 100% - 5.5], fit: cover, when: photo}
- {shape: rect, box: [0, 100% - 5.5, 100%, 5.5], fill: "{{ '#fff' if low_ink or not name else mix(colour, theme.ink, 0.2) }}"}
- {line: [0, 100% - 5.5, 100%, 100% - 5.5], stroke: "{{ colour }}", stroke_width: 0.4}
- text: "{{ name }}"
  box: [1.2, 100% - 5.2, 100% - 2.4, 4]
  style: figure
  size: 8.5
  min_size: 1
  leading: 1
  wrap: "{{ name | string | length > 18 }}"
  colour: "{{ theme.ink if low_ink else '#fff' }}"
