# The lists of the Friends muster. Kinds, units and purchases are called what the pack and friends.en.yaml call them.
verb:
  build:
    - build<s>, built, creat<e>, mak<e>, made, (make|made|making) up, recruit<s>, design<s>, (enter|register)<s>
    - (my|the) (|own )(unit|build|character|friend|guy|girl) (is|will be), mine is, mine's
  take:
    - tak<e>, took, pick<s>, choos<e>, chose, chosen, select<s>, play<s>, (play|playing|join|joining|joins) (as|with), us<e>
    - (go|goes|going) (with|for), want<s>, give me, gimme, (|call )dibs(| on), claim<s>, bags, bagsy, grab(|s), get(|s), try(|ing)
    - field<s>, bring<s>, (sign|put|count|set) me (up|down|in)(| as| for| with), (settled|decided) on, (|has )to be, let me have
    - (buy|carry|carrying|carries|buys|buying|bought|give|gives|add|adds|pack|packs|packing|knows|learns|equip|equipped|armed|join|joins)
    - (should|to|will|to also|will also) have, having, comes with, will do(| nicely), it is, is (my|the) (pick|choice|build|unit|one), who (has|gets|carries|knows|takes|is)
    - go, giving, grabbing, (love|fancy) (the|a), sign up, (spend|spending) my (points|mp) on, to be, stick with, opt for
    - (i'll|i will|i'll just) have, going, (i am|i'm) obliged to take
  name:
    - as, as the, called, named, name, name is, name's, nickname, nickname is, whose (name|nickname) is, (call|name) (her|him|it|them)
    - (by the |)name of, under the name, nicknamed, named mine, 's name is, goes by, to be called, who goes by
entry:
  bun curry: one of each (kind|sort|type) of bun, (one|a) bun of each(| kind| sort| type), both (kinds|sorts) of bun, both buns, one of each bun, one each of the japari and curry buns
  bun: japari, (plain|normal|regular|ordinary) japari bun
  curry: japari bun (curry), bun (curry), japari curry bun, (japari bun|bun) curry flavour(|ed), curry(-| )(flavour|flavoured|flavor|flavored) (|japari )bun
  decoy: paper (airplane|aeroplane)(| decoy)
  horn: horn/polearm, horn or a polearm
count:
  1: single, a single
  2: two, a (couple|pair) of
  3: three
  4: four
  5: five
  6: six
# Known words, so that they are refused and never dropped.
among: each, apiece, some, another, of which, one of (them|those|these), same as, like the, extra, more, a few
filler:
  - ready-made, ready made, readymade, premade, pre-made, (from|off|on) the (|ready-made |ready made )list, the list, ready-mades
  - (my |your |)own, of my own, new, custom, unit, character, kind, type, skill(|s), weapon(|s), item(|s), abilities, equipment, gear
  - food, snack(|s), shopping list, purchases, the following, (|a )(tub|bucket) of, (little|quick little), presenting, introducing, meet
  - total(| of), in total, in all, that's, that makes, comes to, should be, w, hes, shes, (joins|join) the (patrol|party|team), only
  - i make that, with everyone, keeping it (simple|short)
  - end, attack(|s), trait(|s), extras, the quick way, to the (team|party|patrol), reporting for duty
  - home-made, homemade, along with, (should|must) come to, (is|are) fine, my entry(| for the muster), i present, here's my go at it, here is
  - units, (my|full) list, got
  - reports for duty, is the (name|kind), (from|of|out of) (your|the) ready-made (units|ones|list), (the |)(first|second|third|last) one on the list, thing, i'll do, for my unit, had a go at building one
  - despite (the|his|her) name, (on the nose|exactly), other, in (her|his|its) pocket
reason:
  because: (named |)after (our|my|the)
greeting: nothing (else|more), (don't|dont) ask, bring on the ceruleans, let me know if i've added it up wrong
praise:
  - ceruleans, fancy, favourite, favorite, sounds fun, sold, (like|love) the (idea|sound|look) of, (someone|somebody) has to
tags:
  total: total, total of, =, should come to, that's, that makes, comes to, should be
  plural: ["*buns"]
  # Those below are for finding a new unit's name. It comes after `naming`, a `label` that opens its line, or a unit and `renaming`.
  naming: called, named, (his|her|its|whose|the) (name|nickname) is, (his|her|its) name's, (call|name) (her|him|it|them), name of, under the name, nicknamed, named mine, 's name is, goes by
  label: character, new unit, name, name is, name's, nickname, unit, unit name, unit name is
  named: is (the|my|her|his) name
  renaming: as, called, named, (call|name) (her|him|it)
  # It may stand between `leading` and a `link` to its kind. It holds no `small` word.
  leading: i present, here is, here's, bringing, add, sign up, presenting, introducing, meet, i'd like, i would like, i want, i'll be, i am, i'm, have, get, to be, and, so, hi, hello, ok, okay
  link: —, to be, 's, (he|she|it) is, (he|she|it)'s, is, will be, the, as, is my, who is, (joins|join) the (patrol|party|team) as
  # If no other is found, it is what comes before this, when a kind follows.
  entering: (reporting|reports) for duty, (joins|is joining) (the patrol|the party|the team|us)
  small:
    - a, an, the, my, me, is, as, with, w, and, who, for, from, to, in, has, will, gets, please, after, own, new, one, unit, called, named
    - it, her, him, she, he, i, of, kind, type, name, up, joins, carries, takes, buys, that, this, sure, take, build
context:
  - '["some"|"another"|"one of them"|"one of those"|"one of these"] => among'
  - '["two"|"three"|"four"] => -plenty'
  - '["one"] entry => count:1'
  # Momo is a Friend. But `Serval is fast` takes nobody.
  - unit [auxiliary] filler* kind|entry => same
  - '[auxiliary|postposition:of] filler|speaker|verb:name|count|figure* kind|name|unit|entry|self => verb:take'
  - entry "for" filler? [unknown] joint|$ => filler  # a bun for the road
  - +total filler* [figure] => price
  - ^|stop ["no"] entry "for"? self? stop|$ => negation:forgoing
  - name|kind|comma ["who"] verb|auxiliary => filler
  - '"a" [state|unknown|praise] filler? kind => filler'  # a tough little Friend
  - entry:bun "(" filler? [entry] => among  # one bun (the Japari kind)
  - comma ["fast"|"quick"|"tough"|"strong"|"hard"|"sharp"] joint|$ => unknown  # It may stand for a skill.
  - '["can i"|"could i"|"may i"] with +please => filler "please" +request'
  - '[hedge:weak] with price => filler'  # The answer gives the sum.
  # It may be the end of the name: Captain Claws.
  - verb:name filler? name [entry] !entry|$ => among
  - name [entry] kind => among
