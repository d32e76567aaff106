# The back of a box with no layouts of its own: what is inside.
- {shape: rect, inset: 4, radius: 2, fill: "#fffcf4", when: not low_ink}
- text: |-
    **{{ pack.title }}**

    {% for part in contents[:12] %}
    {{ part.title }} × {{ part.count }}
    {% endfor %}
  box: [6, 6, 100% - 12, 75% - 6]
  size: 11
  min_size: 2
  colour: "#20242c"
  align: center
  valign: middle
- {text: "{{ pack.credit }}", box: [6, 75%, 100% - 12, 25% - 6], size: 6.5, min_size: 2, colour: "#555", align: center, valign: bottom}
