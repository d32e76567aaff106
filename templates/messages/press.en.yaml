paper: {a4: A4, letter: US Letter, a3: A3, b4: B4, tabloid: Tabloid}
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
  needs: You need paper and scissors, and a glue stick for any part that is glued.
  contents: {part: In this kit, count: Pieces, fronts: Pages, backs: Backs}
  rules: Rules
  rules_note: the whole book is rules.pdf, from “tablepost rules”
  sheet: 1 sheet
  sheets: "{count} sheets"
  this_file: This file, pages {pages}
  other_file: Beside this file, pages {pages}
  way: {quick: Quick, duplex: Two-sided, full: Full}
  trait:
    fronts: Just the fronts of what you need to play.
    low_ink: Little ink.
    no_glue: No glue.
    duplex: One job on both sides, for a duplex printer or a convenience store's copier.
    glued: Printed on one side, with backs to glue on. The sturdiest.
    everything: Printed on one side, with all the extras.
  print:
    title: Print at actual size
    text: Print on **{paper}** paper, on **one side**. Choose **Actual size** or **100%**, never “Fit to page”, at a copy shop or a convenience store too. Print this page first, and check the ruler below.
  duplex:
    title: Print on both sides, at actual size
    text: Choose **{paper}**, colour, **two-sided**, and flip on the **{edge} edge**. Choose **Actual size** or **100%**, and turn off any setting that shrinks the page. Print the blank pages too, as they keep each back behind its front.
  backs:
    title: Glue on the backs
    text: Glue each sheet of backs behind the sheet of fronts with the same number, as the two sides of one page. Hold them up to the light to line up the marks, and let them dry under a book. Cards in opaque sleeves need no backs.
  fold:
    title: Fold and glue
    text: Fold each sheet of cards on its dashed line, with the print outside. Glue the halves together, and let them dry under a book.
  cut:
    title: Cut
    text: Follow the fine lines with scissors, on the fronts. Cards that touch share one cut, so cut long strips first and then cut them apart. Knives are for grown-ups.
  strips:
    title: Make the small pieces
    text: Cut out each strip roughly, fold it on the dashed line and glue it. When it is dry, cut the pieces apart. Keep them away from children under three.
  tiles:
    title: Join the tiles
    text: Start with A1. Cut each other tile along its dashed lines, and glue it on the pale strips that bear its name. A copy shop can print the file that ends in **-whole.pdf** in one piece instead.
  standee:
    title: Fold the standees
    text: Cut out each strip. Fold it between the pictures, and glue them back to back. Bend the two grey feet outwards. Fold the base under both feet, and glue it to them.
  die:
    title: Fold the dice
    text: Cut along the solid line. Score the dashed lines with an empty pen, and fold them with the pictures outside. Glue each tab inside the edge that it meets.
  thin:
    title: Only thin paper?
    text: Thick paper (160 g/m² or more) is best. If the fronts show through, slip each card into a sleeve in front of an old playing card, or glue the sheet onto a cereal box before you cut.
  ruler: "**This ruler is 50 mm long.** If it measures less, the page was shrunk: print again at actual size."
tiles:
  tile: "{name} · {title} · tile {number} of {count}"
  joining: Cut along any dashed line, and glue that edge on its neighbour's pale strip, in line with the marks.
  under: "{name} goes over this strip"
  map: "{title}: how the tiles join"
  steps: |-
    It is {size} mm, in {count} tiles. Print them at actual size.
    **1.** Cut each tile along its dashed lines, at the top and on the left. A1 has none.
    **2.** From A1, row by row, glue each tile on the pale strips that bear its name. Line up the picture and the marks.
    **3.** Cut round the outside.
standee:
  base: base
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
