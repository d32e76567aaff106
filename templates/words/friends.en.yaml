# The orders of Friends vs Ceruleans. The first word of each list is the one that reports use.
# Units, weapons, skills and items are called what the pack calls them.
verb:
  move:
    - mov<e>
    - (go|goes|going|went|run|runs|running|ran|step|steps|stepping|stepped|flee|flees|fled|mv)
    - (walk|head|retreat|shift|sprint|return|travel|proceed|sneak|reposition|climb)<s>
    - (advanc|relocat|escap|disengag|retir)<e>
    - (dash|rush|march|approach)<es>
    - (withdraw|withdraws|withdrew|hurry|hurries|after moving)
    - (fall|falls|falling|fell|pull|pulls|pulling) back
    - (back|backs|backing) (off|away|up)
    - (break|breaks) (away|off|free|out)
    - (exit<s>|reach<es>|cross<es>|push|pushes|press|presses|roll|rolls|ooze|oozes|lumber|lumbers|slither|slithers)
    - (take|takes) a (bath|dip)
    - (close|closes) in
    - (slip|slips|slipping|jog|jogs|trot|trots|scoot|scoots|get|gets) (away|over to|back|to|into)
    - (creep|creeps|crept|slide|slides|race|races|bolt|bolts|crawl|crawls|come|comes|send|sends|hide|hides|swim|swims)
    - (land|enter|wander|scamper|sidestep|dart|stroll)<s>
    - (end|ends|ending) up
    - (circle|circles|swing|swings|go|goes|run|runs|move|moves) (round|around)
    - (get|gets) out of (there|here)
    - (make|makes)(| a dash| a run| a break) for
    - (make|makes|making) (my|her|his|its) way
    - (take|takes) (cover|up position|a step)
  interfere: interfer<e>, hinder<s>, obstruct<s>, harass<es>
  sing: sing(|s|ing), sang
  unleash: unleash<es>, (go|goes|going) (wild|berserk), (release|releases) (|the |her |my )wild
  throw: throw(|s|ing), threw, shoot(|s|ing), hurl<s>, toss<es>, fling(|s), lob(|s), pelt<s>, fir<e>, chuck<s>, sling(|s), launch(|es), shot
  charge: charg<e>, ram(|s)
  serenade: serenad<e>, taunt<s>
  eat: eat(|s|ing), ate, snack<s>, gobbl<e>, (heal|heals)(| myself| herself| himself) with, munch<es>, consum<e>
  feed: feed(|s|ing), fed, giv<e>, gave, reviv<e>, hand(|s), shar<e>, offer<s>
  stand: stand(|s|ing), stood, (stand|stands|standing|stood|get|gets|getting|got)(| back) up, ris<e>, (get|gets)(| back) (to|on) (my|her|his|its) feet, (pick|picks) (myself|herself|himself|itself) up
  attack: attack<s>, hit(|s|ting), strik<e>, struck, fight(|s|ing), engag<e>, target<s>, (go|goes) for, swip<e>, whack<s>, bash<es>, melee(|s), atk, att, x, vs, vs., versus, (have|has|take|takes) a (go|crack|whack), (lay|lays|tear|tears|rip|rips) into, beat(|s), thump<s>, clobber<s>, wallop<s>, slam(|s), stab(|s), pok<e>, jab(|s), cut(|s), destroy(|s), crush(|es), lung<e>, (deal|deals) with, (finish|finishes)(| it) off, bit<e>, maul<s>, pounc<e>, assault<s>, (lash|lashes) out, swing(|s), (take|takes) (on|out|a swing|a swipe), kill(|s), swat(|s), slap(|s), (go|goes) after, batter<s>, pummel(|s)
  attack kick: kick(s|ed|ing)
  attack claw: claw(ed|ing), slash<es>, scratch<es>
  attack hands: punch<es>
  attack smash: smash(es|ed|ing)
  attack flurry: flurries
  attack horn: gor<e>, (butt|headbutt)<s>
  attack seawater: splash<es>, dous<e>, pour<s>, dump<s>, spray<s>, soak<s>, drench<es>
  attack tackle: tackl(es|ed|ing)
  help: help<s>, assist<s>, support<s>, aid<s>
  set: set(|s|ting)
  pass:
    - pass<es>
    - (wait|stay|remain|rest)<s>
    - (hold|holds|holding|skip|skips|idle|idles)
    - (stay|stays|staying|stayed) (put|still|here|there|in place)
    - (stay|stays|staying|remain|remains) where (i am|she is|he is|it is|they are)
    - (hold|holds|holding)(| my| her| his| its| their) (position|positions|ground|still)
    - (stand|stands|standing) (still|by|fast|pat|firm|guard)
    - (do|does|doing) nothing(| else| more)
    - (sit|sits|sitting) (tight|still|this one out|this turn out|it out)
    - (watch|watches|stay out of it|stays out of it|keep watch|keeps watch|catch my breath|catches her breath)
    - (take|takes) no action
    - (stop|stops)(| there| here)
    - (done|end of turn|nothing else|no attack|no further action)
    - (no move|no moves|no action|no orders|without moving|nothing)
    - (end|ends)(| my| her| his| the) turn
  fly: fly, (take|takes) (flight|off|to the air), soar<s>, glid<e>, swoop<s>, flutter<s>, flap(|s), flies, flew, flying, by flying, by air
  jump: jump<s>, leap<s>, leapt, hop(|s), vault<s>
  carry: carry, carries, carried, carrying, drag(|s|ging), (pick|picks|picking) up, (bring|brings|bringing)
  drop: drop(|s|ping), (put|puts|putting)(| her| him| it) down, (set|sets)( her| him| it) down
  use: use, uses, used, (is|are) using, activat<e>, perform<s>, mak<e>, (do|does|doing) a, (unleash|unleashes) (a|her|his|my), trigger<s>, cast(|s), heal<s>, recover<s>, spend(|s), want(|s), try, tries, (get|gets) (some |her |my |)hp back, start<s>, begin(|s), tell
entry:
  bun: bun, japari buns, japariman
  curry: curry, curry buns, curry japari bun
  stone: stone, stones, rock, rocks
  seawater: sea water, salt water, saltwater, water
  hands: fist, fists
  horn: horns
kind:
  enemy: enemy, enemies, cerulean, ceruleans, foe, monster, blob
  small: little, tiny
  medium: medium-sized, mid-sized
  big: big
everybody: everyone, everybody, all, both, all units, all my units, both units, all of my units
others: (|the |all )(others|rest), everyone else, everybody else
adjacent: adjacent, neighbouring, neighboring, (next to|beside|in front of|adjacent to) (me|her|him|it)
else:
  else: else, or else, otherwise, failing that
  or: or
timing:
  early: early
  late: late
standing:
  counter: counter, counters, counterattack, counterattacks, counter-attack, counter attack
  feather: feather, lucky feather
  decoy: decoy, paper-plane decoy
  lucky_beast: lucky_beast, lucky beast
policy:
  default: default
  none: none, never, off
  down: down
  hit: hit, hits
  miss: miss, misses
  never: never, none, off
  first: first
  big: big
  boost: boost
preposition:
  with: with
way:
  - (north|south)(|east|west|-east|-west| east| west)
  - (east|west|left|right|down|upwards|downwards|sideways|diagonally|closer|nearer|further)
  - (1|2|3|4|5|6|one|two|three|four|five|six|a few|a couple of) (hex|hexes|space|spaces|square|squares|step|steps|tile|tiles)
filler: (1|one) sp, of blows, (bucket|tub) of, destination, target is, safety, to safety, out of (danger|reach|the way), guy, downed, fallen, ally, up, back, forward, forwards, ahead, away, across, straight, hex, space, square, cell, tile, position, unit, skill, weapon, her own, hot spring, spring
