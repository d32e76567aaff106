# A unit's token, 25 mm across.
- {shape: rect, box: bleed, fill: "{{ colour }}", when: not low_ink}
- {shape: ellipse, inset: 1.2, fill: "{{ '#fff' if low_ink else mix(colour, '#fff', 0.88) }}"}
- inset: 1.2
  clip: ellipse
  group:
    - {image: "{{ art }}", box: [14%, 3%, 72%, 68%], when: not photo}
    - {image: "{{ art }}", when: photo}
    - {shape: rect, box: [0, 69%, 100%, 31%], fill: "{{ '#fff' if low_ink or not name else mix(colour, theme.ink, 0.2) }}"}
- {shape: ellipse, inset: 1.2, stroke: "{{ colour }}", stroke_width: 0.4, when: low_ink}
- text: "{{ name }}"
  box: [20%, 68%, 60%, 16%]
  style: figure
  size: 8.5
  min_size: 1
  leading: 1
  wrap: "{{ name | string | length > 14 }}"
  colour: "{{ theme.ink if low_ink else '#fff' }}"
