# Friends vs Ceruleans with additions of your own. Add a row to a table for each. A row with a built-in id changes
# the cells that it fills instead.
#
# units.csv, for ready-made Friends:
#   id,name_ja,kind,portrait,has
#   Tanuki,タヌキ,friend,art/tanuki.png,"claw, swift, bun"
#
# ceruleans.csv, for kinds of Cerulean:
#   id,name_en,name_ja,hp,move,armour,weapons,effects,art
#   spiky,Spiky Cerulean,とげセルリアン,3,3,4,tackle,,
#
#   tablepost print FOLDER
#   tablepost new friends game.json --pack FOLDER --player Aki
extends: friends

tables:
  units: units.csv
  ceruleans: ceruleans.csv
