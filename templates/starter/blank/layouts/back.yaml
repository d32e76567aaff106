- {shape: rect, box: bleed, fill: {radial: ["#34508a", "#1f2a44"]}, when: not low_ink}
- {shape: rect, inset: 5, radius: 2, stroke: "#ffd45e", stroke_width: 0.4}
- {image: star, box: [50% - 11, 25%, 22, 22]}
- text: "{{ pack.title }}"
  box: [8, 55%, 100% - 16, 25%]
  size: 18
  min_size: 3
  bold: yes
  colour: "{{ '#1f2a44' if low_ink else '#fff' }}"
  align: center
  balance: yes
