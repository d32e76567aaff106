# The lid and the base of the box.
- {include: layouts/goldfish/box-title.yaml, box: [4, 12%, 100% - 8, 50%]}
- {shape: rect, box: [50% - 21, 65%, 42, 22%], radius: 10, fill: "{{ theme.paper }}"}
- {icons: circle square triangle diamond heart star, box: [50% - 19, 68%, 38, 16%], gap: 1.5, align: center, valign: middle}
