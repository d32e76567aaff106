# The same dense pattern in every theme: a mark must not show through copy paper.
- {shape: rect, box: bleed, fill: "#16306e"}
- {group: [{image: art/technique-back.svg, box: [-5.5, -5.5, 69, 94]}], style: panel, clip: rect}
