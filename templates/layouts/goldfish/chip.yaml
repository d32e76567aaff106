# One side of a chip. `icon` and `ground` come from whatever includes it.
- {shape: rect, box: bleed, fill: "{{ ground }}", when: not low_ink}
- {shape: ellipse, inset: 1.1, fill: "#fff", stroke: "{{ ground if low_ink else 'none' }}", stroke_width: 0.4}
- {image: "{{ icon }}", inset: 1.8}
