# What print-on-demand services ask for, in pixels at 300 dpi, upright: the whole `image`, and the `cut` in its middle.
# The figures are those that other card tools use. Compare them with the service's own template before ordering.
thegamecrafter:
  title: The Game Crafter
  products:
    poker: {image: [825, 1125], cut: [750, 1050]}
    euro-poker: {image: [825, 1125], cut: [744, 1039]}
    bridge: {image: [750, 1125], cut: [675, 1050]}
    tarot: {image: [900, 1500], cut: [825, 1425]}
    mini: {image: [600, 825], cut: [525, 750]}
    square: {image: [1125, 1125], cut: [1050, 1050]}
    small-chit: {image: [225, 225], cut: [150, 150], shape: round}
    medium-chit: {image: [300, 300], cut: [225, 225], shape: round}
    large-chit: {image: [375, 375], cut: [300, 300], shape: round}
mpc:
  title: MakePlayingCards
  products:
    poker: {image: [822, 1122], cut: [750, 1050]}
    standard: {image: [816, 1110], cut: [744, 1038]}
