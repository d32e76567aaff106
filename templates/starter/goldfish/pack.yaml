# Goldfish Hero with monsters of your own. Add a row to challenges.csv for each:
#
#   id,marks,bang,name_en,name_ja,art,tint
#   M31,star heart circle,no,Moon Carp,月夜のコイ,art/carp.png,#fff3c9
#
# id     One word that players can type. A built-in id, M01 to M30, changes that monster instead.
# marks  From left to right: circle, square, triangle, diamond, heart and star, or ○ □ △ ◇ ♥ ★.
# bang   yes for a "!" monster.
# art    A picture in this folder (PNG, JPEG or SVG). With none, the monster gets a generated one.
# tint   The colour behind the picture. It may be left empty.
#
# To leave a monster out, add a column `copies`, and a row with its id and 0.
#
#   tablepost print FOLDER --cards M31,M32
#   tablepost new goldfish game.json --pack FOLDER --player Aki --player Ben --player Cho
extends: goldfish

tables:
  challenges: challenges.csv
