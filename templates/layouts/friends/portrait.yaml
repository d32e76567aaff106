# A unit's picture in a ring.
- {shape: ellipse, fill: "{{ '#fff' if low_ink or not art else mix(colour, '#fff', 0.88) }}"}
- {group: [{image: "{{ art }}", inset: "{{ 0 if photo else 2 }}"}], clip: ellipse}
- {shape: ellipse, stroke: "{{ colour }}", stroke_width: 1}
