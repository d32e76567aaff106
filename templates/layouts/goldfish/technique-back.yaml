# The same dense pattern in every theme: a mark must not show through copy paper.
- {image: art/technique-back.svg, box: bleed, fit: cover}
