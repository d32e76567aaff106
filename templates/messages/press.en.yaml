paper: {a4: A4, letter: US Letter}
edge: {long: long, short: short}
backs_of: "{title}: backs"
caption:
  sheet: "{title} · sheet {number} of {count}"
  fronts: "{title} · fronts, sheet {number} of {count}"
  backs: "{title} · backs, sheet {number} of {count}"
  fold: "{title} · sheet {number} of {count} · fold on the dashed line, glue, then cut"
strips:
  only:
    title: "{title} ({count})"
    help: Cut out each strip roughly, fold it on the dashed line and glue it. When it is dry, cut along the lines and between the ticks.
  square:
    title: "{title} ({count}): the square cut"
    help: Make this set or the next; one is enough. Cut out each strip roughly, fold it on the dashed line and glue it. When it is dry, cut along the two lines, then across from tick to tick.
  round:
    title: "{title} ({count}): the round cut"
    help: Fold and glue each strip in the same way. When it is dry, cut along the outlines, or use a craft punch.
guide:
  name: How to make the kit
  subtitle: Print-and-play kit
  needs: You need a printer, scissors and a glue stick. Thick paper is best.
  contents: {part: In this kit, count: Pieces, fronts: Pages, backs: Backs}
  print:
    title: Print at actual size
    text: Print on **{paper}** paper, on **one side**. Choose **Actual size** or **100%**, never “Fit to page”. Print this page first, and check the ruler below.
  shop:
    title: No printer at home?
    text: Take this PDF to a copy shop or a convenience store's copier. Choose {paper}, colour and single-sided, and turn off any setting that shrinks or fits the page.
  backs:
    title: Glue on the backs
    text: Glue each sheet of backs behind the sheet of fronts with the same number, as the two sides of one page. Hold them up to the light to line up the marks, and let them dry under a book. Cards in opaque sleeves need no backs.
  fold:
    title: Fold and glue
    text: Fold each sheet of cards on its dashed line, with the print outside. Glue the halves together, and let them dry under a book.
  cut:
    title: Cut
    text: Cut straight from mark to mark. Cards that touch share one cut, and fine crosses show where their corners meet. Cut right through the crosses. Knives are for grown-ups.
  strips:
    title: Make the small pieces
    text: Cut out each strip roughly, fold it on the dashed line and glue it. When it is dry, cut the pieces apart. Keep them away from children under three.
  ruler: "**This ruler is 50 mm long.** If it measures less, the page was shrunk: print again at actual size."
calibration:
  front: Duplex calibration
  back: "Duplex calibration: read this side"
  turn: Print both pages on one sheet, at actual size, and then turn it over.
  steps: |-
    **1.** Print both pages on one sheet, at actual size, flipping on the **{edge} edge**.
    **2.** Hold the sheet up to the light, with this side towards you and this text upright.
    **3.** The cross on the other side shows through. Read where its upright line meets the **X** scales, and where its level line meets the **Y** scales.
    **4.** Print the cards with those numbers, for example **--back-offset 1.5,-3**
  now: The ring is at the offset in force, {offset}. If the cross lies in its middle, that offset is right.
box:
  title: Card box
  glue: GLUE
  holds: "{size} mm, for {cards} cards. Print on card stock at actual size."
  shared: "{boxes} boxes of {size} mm share {cards} cards. Print on card stock at actual size."
  cut: Cut along the solid line, and down to the fold between each lid and its flap.
  fold: Score the dashed lines with an empty pen, and fold them all with the picture outside.
  glue_whole: Glue the tab inside the far edge, to make a tube.
  glue_halves: Glue each piece's tab inside the far edge of the other piece, to make a tube.
  close: At each end, fold in the two flaps and tuck in the lid. The end with the notch is the top.
