# A side of the box, lying down. Its depth follows the number of cards.
- {image: art/heroes/star.svg, box: [2, 1.5, 24, 100% - 3]}
- {include: layouts/goldfish/box-title.yaml, box: [27, 1.5, 100% - 31, 100% - 3]}
