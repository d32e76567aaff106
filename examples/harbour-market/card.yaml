- {shape: rect, box: bleed, fill: "{{ colour }}"}
- {text: "{{ title }}", box: [4, 4, 100% - 8, 16], size: 20, bold: yes, colour: white, align: center, valign: middle}
- {shape: rect, box: [4, 22, 100% - 8, 44], radius: 2, fill: "#fffaf0"}
- {text: "{{ body }}", box: [7, 24, 100% - 14, 40], size: 15, align: center, valign: middle}
- when: cost > 0
  group:
    - {shape: ellipse, box: [5, 69, 15, 15], fill: "#ffd45a"}
    - {text: "{{ cost }}", box: [5, 69, 15, 15], size: 26, bold: yes, leading: 1, align: center, valign: middle}
    - {text: "★{{ fame }}", box: [30, 69, 27, 15], size: 26, bold: yes, leading: 1, colour: white, align: right, valign: middle}
