# A side or an end of a box with no layouts of its own.
- text: "{{ pack.title }}"
  box: [4, 1.2, 100% - 8, 100% - 2.4]
  size: 15
  min_size: 2
  leading: 1.1
  bold: yes
  colour: "{{ '#20242c' if low_ink else '#fff' }}"
  align: center
  valign: middle
  balance: yes
