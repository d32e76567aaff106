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
    - (break|breaks) away
    - (close|closes) in
  interfere: interfer<e>, hinder<s>, obstruct<s>, harass<es>
  sing: sing(|s|ing), sang
  unleash: unleash<es>, (go|goes|going) wild
  throw: throw(|s|ing), threw, shoot(|s|ing), hurl<s>, toss<es>, fling(|s), lob(|s), pelt<s>, fir<e>
  charge: charg<e>
  serenade: serenad<e>, taunt<s>
  eat: eat(|s|ing), ate, munch<es>, consum<e>
  feed: feed(|s|ing), fed, giv<e>, gave, reviv<e>
  stand: stand(|s|ing), stood, (stand|stands|standing|stood|get|gets|getting|got)(| back) up, ris<e>, (get|gets) to (her|his|its) feet
  attack: attack<s>, hit(|s|ting), strik<e>, struck, fight(|s|ing), engag<e>, target<s>, (go|goes) for, swip<e>, whack<s>, bash<es>, melee(|s), atk, (finish|finishes) off
  attack kick: kick(s|ed|ing)
  attack claw: claw(ed|ing), slash<es>, scratch<es>
  attack hands: punch<es>
  attack smash: smash(es|ed|ing)
  attack flurry: flurries
  attack horn: gor<e>
  attack seawater: splash<es>, dous<e>, pour<s>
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
    - (do|does|doing) nothing
    - (no move|no moves|no action|no orders|without moving|nothing)
    - (end|ends)(| my| her| his| the) turn
  fly: fly, flies, flew, flying, by flying, by air
  jump: jump<s>, leap<s>, leapt, hop(|s), vault<s>
  carry: carry, carries, carried, carrying, drag(|s|ging), (pick|picks|picking) up, (bring|brings|bringing)
  drop: drop(|s|ping), (put|puts|putting)(| her| him| it) down, (set|sets)( her| him| it) down
  use: us<e>, activat<e>, perform<s>, mak<e>
entry:
  bun: bun, japari buns, japariman
  curry: curry, curry buns, curry japari bun
  stone: stone, stones, rock, rocks
  seawater: sea water, salt water, saltwater, water
  hands: fist, fists
  horn: horns
kind:
  enemy: enemy, cerulean, foe, monster
  big: big
everybody: everyone, everybody, all, both, all units, all my units, both units, ceruleans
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
filler: up, back, forward, forwards, ahead, away, across, straight, hex, space, square, cell, tile, position, unit, skill, weapon, her own, hot spring, spring
