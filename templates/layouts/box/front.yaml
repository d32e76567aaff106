# The front of a box with no layouts of its own. A thumb notch takes the middle of its top 4 mm.
- {shape: rect, box: [4, 7, 100% - 8, 100% - 11], radius: 2, stroke: "#e6c878", stroke_width: 0.4}
- {image: "{{ cover }}", box: [6, 33%, 100% - 12, 67% - 6], when: cover}
- text: "{{ pack.title }}"
  box: [6, 9, 100% - 12, "{{ '33% - 10' if cover else '100% - 15' }}"]
  size: 22
  min_size: 3
  leading: 1.15
  bold: yes
  colour: "{{ '#20242c' if low_ink else '#fff' }}"
  align: center
  valign: middle
  balance: yes
