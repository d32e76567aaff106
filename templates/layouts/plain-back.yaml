# The back for a table with a `back` column: a picture if the cell names one, and otherwise its text.
let:
  is_picture: "{{ (back | string).lower().endswith(('.png', '.jpg', '.jpeg', '.svg', '.webp', '.gif', '.bmp', '.tif', '.tiff')) }}"
draw:
  - {shape: rect, box: bleed, fill: "#232a38", when: not low_ink}
  - {image: "{{ back }}", box: bleed, fit: cover, when: is_picture}
  - when: not is_picture
    group:
      - {shape: rect, inset: 2.5, radius: 2, fill: "{{ accent }}", when: not low_ink}
      - {shape: rect, inset: 4.5, radius: 1, stroke: "#e6c878", stroke_width: 0.4}
      - text: "{{ back }}"
        inset: 8
        size: 16
        bold: yes
        colour: "{{ '#20242c' if low_ink else '#fff' }}"
        align: center
        valign: middle
        balance: yes
