# The orders of Friends vs Ceruleans. The first word of each list is the one that reports use.
# Units, weapons, skills and items are called what the pack calls them.
verb:
  move:
    - mov<e>
    - (go|goes|going|went|run|runs|running|ran|step|steps|stepping|stepped|flee|flees|fled|mv)
    - (walk|head|retreat|shift|sprint|return|travel|proceed|sneak|reposition|climb)<s>
    - (advanc|relocat|escap|disengag|retir)<e>
    - (dash|rush|march|approach)<es>
    - (withdraw|withdraws|withdrew|hurry|hurries)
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
    - (trot|jog|hop|skip|pad|plod|slip|zip)(s|ping|ging|ding|ting) (along|across|forward|off), (trots|trot|jogs|jog|pads|plods|zips|zooms|scoots|slips)
    - (follow|gallop|bound|scoot|trek|stomp|lurk|prowl|slink|wander|saunter|flank|regroup|redeploy|deploy|tiptoe|duck|veer)<s>
    - (hustl|shuffl|scuttl|scrambl|waddl|manoeuvr|maneuver|wad|strid|dodg|edg|plac|lop|ambl|nudg|bath)<e>
    - (scurry|scurries|leg it|legs it|tags along|tag along|catches up|catch up|keeps up|drops back|drop back|backpedals|sending|sent|mov)
    - (take|takes|taking) (up |a |)(position|post|station), (position|positions|park|parks|station|stations) (herself|himself|itself|myself)
    - (pull|pulls|pulling) (out|away), (set|sets) (off|out) for, (head|heads|heading) for, (get|gets) (behind|closer|clear), (line|lines) up
    - (follow|follows|following|join|joins) (her|him|them)
    - (head|heads|move|moves|set|sets|step|steps|run|runs|go|goes|venture|ventures) out
    - nip(|s)(| round| over| across), nipping, (tuck|tucks|tucking)(| in), (follow|following) on, stopping at, (trundl|toddl|mov)<e>, (scooch|mosey|swoosh|gallop)(|s|es), (step|steps) (up|aside), advance(|s) on
    - (get|gets|climb|climbs|step|steps|hop|hops|come|comes) out(| of the bath| of the spring| of the hot spring| of the water), (trot|trots|trotting|dash|dashes|slip|slips|wander|wanders|march|marches|hop|hops|pop|pops|nip|nips) (out|down|up|over|round|off|in|back)
    - movement, (follow|follows|following) (the others|the rest|everyone|along|behind), (wade|wades|wading|close|closing|move|moves|step|steps|rush|rushes|dive|dives) in, (scoot|skedaddl|limp|crawl|stagger|lope|canter|barrel)<s>
    - (round|around|down|up|along) the (flank|side|edge|middle|left|right), (straight |)up the middle
    - (slip|slips|hop|hops|hopping|paddle|paddles|legging it|leg it)(| across| over| round| down| up) to, (leave|leaves) the (spring|hot spring|bath)
    - (go|goes|going) down to, (end|ends) (on|at|in), sidl<e>, padding
    - (go|goes|going|step|steps|drop|drops) back to, (send|sends|sending) (her|him) out
    - (finishing|finish|finishes|ending|stopping|landing)(| up) (on|at|in), (end|ends|ending) (her|his|my|its)(| own) move (on|at|in)
    - (circle|circles|circling|scout|scouts|scouting|wheel|wheels|skirt|skirts|sweep|sweeps|weave|weaves|barge|barges|thunder|thunders|slog|slogs|tramp|tramps|lollop|lollops|streak|streaks)
    - (jump|jumps|leap|leaps) out, towards the others, (chase|chases|chasing)(| it| him| her)
    - budg<e>
  interfere: interfer<e>, hinder<s>, obstruct<s>, harass<es>
  sing:
    - sing(|s|ing), sang, (sing|sings|singing) (her|his|my|its) heart out, (belt|belts) out, croon<s>, hum(|s)
    - (burst|bursts|break|breaks) into song
  unleash:
    - unleash<es>, (go|goes|going) (wild|berserk), (release|releases) (|the |her |my )wild, (go|goes|going) feral
    - (power|powers) up
  throw:
    - throw(|s|ing), threw, shoot(|s|ing), hurl<s>, toss<es>, fling(|s), lob(|s), pelt<s>, fir<e>, chuck<s>, sling(|s)
    - launch(|es), shot, (bung|pitch|heave|snipe)(|s), (take|takes) (aim|a shot), thrown
  charge:
    - charg<e>, (lance|joust)(|s)
    - chg, chrg
  serenade: serenad<e>, taunt<s>, (serenade|serenades|taunt|taunts) (them|them all|everyone|the lot)
  eat:
    - eat(|s|ing), ate, snack<s>, gobbl<e>, (heal|heals)(| myself| herself| himself) with, munch<es>, consum<e>
    - (nibbl|guzzl)<e>, (scoff|devour|chomp|chow|swallow)<s>, (tuck|tucks) into, (wolf|wolfs|chow|chows) down
    - (have|has) a snack, noms
    - (has|have) (a|her|his|my|one) (|quick )(bite|snack), and (tuck|tucks) in
  feed:
    - feed(|s|ing), fed, giv<e>, gave, reviv<e>, hand(|s), shar<e>, offer<s>, (rescu|resuscitat)<e>, (wake|wakes|waking)
    - (patch|patches) up, (pass|passes) (a|her|his|my|one) bun to, (get|gets|help|helps) (her|him) (up|back up)
    - (get|gets) (her|him) back on (her|his) feet, (bring|brings) (her|him) round
  stand: stand(|s|ing), stood, (stand|stands|standing|stood|get|gets|getting|got)(| back) up, ris<e>, (get|gets)(| back) (to|on) (my|her|his|its) feet, (pick|picks) (myself|herself|himself|itself) up
  attack:
    - attack<s>, hit(|s|ting), strik<e>, struck, fight(|s|ing), engag<e>, target<s>, (go|goes) for, swip<e>, whack<s>, bash<es>
    - melee(|s), atk, att, x, vs, vs., versus, (have|has|take|takes) a (go|crack|whack), (lay|lays|tear|tears|rip|rips) into
    - beat(|s), thump<s>, clobber<s>, wallop<s>, slam(|s), stab(|s), pok<e>, jab(|s), cut(|s), destroy(|s), crush(|es), lung<e>
    - (deal|deals) with, (finish|finishes)(| it) off, bit<e>, maul<s>, pounc<e>, assault<s>, (lash|lashes) out, swing(|s)
    - (take|takes) (on|out|a swing|a swipe), kill(|s), swat(|s), slap(|s), (go|goes) after, batter<s>, pummel(|s)
    - (bonk|smack|sock|clonk|thwack|hammer|pound|wreck|squash|blast|biff|boop|ambush|trash|deck)<s>
    - (bop|whop|zap|rap|nip|club|mop)(|s), (squish|thrash|bash|vanquish|dispatch)<es>, savag<e>, nail(|s)
    - (smite|smites|slay|slays|defeat|defeats|eliminate|eliminates), (gang|gangs) up on, (pile|piles) (on|onto|into)
    - (focus|focuses|concentrate)(| fire), (knock|knocks|take|takes|cut|cuts|bring|brings) (out|down), (beat|beats) up
    - (turn|turns) on, (keep|keeps|continue|continues) (attacking|hitting|fighting), (go|goes) at, (have|has) at
    - (let|lets) (rip|loose) (at|on), (get|gets) stuck into
    - v
    - (take|takes) a (big|good|huge) (swipe|swing|bite)
    - (go|goes|going) straight for, (give|gives) (it|him|her) what for, (finish|finishes|finishing) off, (hit|hits|strike|strikes) back, retaliat<e>, (set|sets) about, (wade|wades) into, atks
    - (go|goes|going) (for|after|at), (let|lets) (fly|rip|loose)(| with), (have|has) (another|a second) go, (finish|finishes) (her|him|them) off, (go|goes) to town on, (unload|unloads|wail|wails|whale|whales) on
    - (let|lets) (it|him|her) have it, (soften|softens) up, (wear|wears|chip|chips) (down|away at), (see|sees) off
    - flatten<s>, prod(|s), (stick|sticks|sticking), (laying|tearing) into, (have|has|take|takes) a stab at, (aim|aims), finish (her|him|them|it)
    - finish, (pay|pays) back, (chip|chips|chipping|hack|hacks) (away |)at, (let|lets) (him|her|it) have
    - (thrust|thrusts|drive|drives), finishes, (finish|finishes|finishing) (it|him|her|them)(| off), (pay|pays|repay|repays), (give|gives) (it|him) the
  attack kick: kick(s|ed|ing), boot<s>
  attack claw: claw(ed|ing), slash<es>, scratch<es>, rak<e>, shred(|s)
  attack hands: punch<es>, hands on
  attack smash: smash(es|ed|ing)
  attack flurry:
    - flurries
    - flurried, flurrying
    - flurrys
  attack horn: gor<e>, (butt|headbutt)<s>, (skewer|spear)<s>, impal<e>
  attack seawater: splash<es>, dous<e>, pour<s>, dump<s>, spray<s>, soak<s>, drench<es>
  attack tackle: tackl(es|ed|ing)
  help:
    - help<s>, assist<s>, support<s>, aid<s>
    - (lend|lends) a hand(| to)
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
    - (done|end of turn|nothing else|nothing further|nothing more|no further action|no other orders|no other action)
    - (no action|no orders|nothing)
    - (end|ends)(| my| her| his| the) turn
    - (hang|hangs|hanging) (back|tight|around|about), (stay|stays) (back|behind|home|as is|as she is), (wait|waits) and (see|sees), (wait|waits) (here|there)
    - (take|takes|have|has) a (rest|break|breather|nap), (bide|bides) (my|her|his|its|our|their) time, (hold|holds) (the line|fast|firm|steady)
    - (stand|stands) (my|her|his|its|their|our) ground, (dig|digs) in, (chill|chills|relax|relaxes), let them come(| to us| to me), no change
    - can (stay|wait|rest|hold|sit tight|stay put|stay there|stay where she is)
    - (stay|stays|staying) (where|as) (i am|she is|he is|it is|they are|we are), (wait|waits) there, (nothing|no orders) from (me|us), (stay|stays|remain|remains) in the (spring|hot spring|bath), (keep|keeps) (soaking|bathing)
    - nothing for, stays down
    - (hold|holds) where (i am|she is|he is)
    - can (keep|carry on) (bathing|soaking|resting), (carry|carries) on (bathing|soaking|resting), still (soaking|bathing|resting)
    - just (soaking|resting|bathing), sit this round out, (wait|waits) for them(| to come)
    - (soak|soaks) and (heal|heals|recover|recovers)
    - (stay|stays) in the (spring|hot spring|bath) (and heals|and heal|to heal|to heal up)
  pass move:
    - no (move|moves|movement|moving), no need to move(| her| him| it| me), without moving, not moving
  pass attack: no (attack|attacks|attacking|combat)(| yet), without attacking
  repeat: (do|does|doing) (the same|the same thing|likewise), ditto, follows suit
  fly:
    - fly, (take|takes) (flight|off|to the air), soar<s>, glid<e>, swoop<s>, flutter<s>, flap(|s), flies, flew, flying
    - by flying, by air, (wing|wings) (over|it), (take|takes) wing, airborne, flit(|s)
  jump:
    - jump<s>, leap<s>, leapt, hop(|s), vault<s>, (hop|hops) over
    - (jump|jumps|jumping|leap|leaps|leaping) off, by (jumping|leaping)
    - by (jumping|leaping|hopping|springing|bouncing) off(| of), (spring|springs|bounce|bounces) off, by (jumping|leaping) (on|over)
  carry:
    - carry, carries, carried, carrying, drag(|s|ging), (pick|picks|picking) up, haul<s>, lift<s>
    - (scoop|scoops)(| up), lug(|s), bringing
    - (grab|grabs|grabbing), (scooping|hoisting|hoist|hoists|shoulder|shoulders|gather|gathers)(| up), (tow|tows|towing)
    - on (her|his|my) back
  bring: bring(|s|ing), (take|takes|put|puts|pull|pulls|get), taking, putting, pulling
  drop:
    - drop(|s|ping), (put|puts|putting)(| her| him| it) down, (set|sets)( her| him| it) down
    - deposit<s>, (leave|leaves|lay|lays|lower|lowers|plonk|plonks|dump|dumps|set|sets|put|puts) (her|him) (down|off), (drop|drops|dropping) (her |him |)off, (setting|laying) (her|him) down
    - lower<s>, plop(|s), dunk<s>, (leave|leaves|leaving) (her|him) (in|at|on), (lay|lays) (her|him)(| gently), leave, leaves
  use:
    - use, uses, used, (is|are) using, activat<e>, perform<s>, mak<e>, (do|does|doing) a, (unleash|unleashes) (a|her|his|my)
    - trigger<s>, cast(|s), spend(|s), want(|s), try, tries, start<s>, begin(|s), tell, pop(|s)
    - (turn|turns|switch|switches) on her, (fire|fires) (up|off), (bust|busts|break|breaks|whip|whips) out her, deliver<s>
    - employ<s>
    - (will|shall|to|'ll|i'll) have, (is|are) having, (do|does) the, go(|es) with, (opt|opts) for
    - (i'm|am) having, (keep|keeps|continue|continues)
    - (do|does|doing) (her|his|my|its), (keep|keeps) up, (carry|carries) on, (go|goes) into, (open|opens|start|starts|follow|follows) (|up )with, (land|lands|throw|throws) (a|in a) (big|quick)
    - unloads a, (do|does|doing), (use|uses|using) (her|his|its), choos<e>
  regain bun:
    - (heal|recover)(|s), is healing, (get|gets) (some |her |my |)(hp|health) back
    - (heal|recover|regain|restore)(|s)(| some| 3| her| my) (hp|health), (get|gets) (her|his|my) strength back
  regain curry: (recover|regain|restore)(|s)(| some| 1| one| an| her| my) sp, (get|gets) (some |an |her |my |)sp back
entry:
  bun: bun, japari buns, japariman, buns, snack bun, plain bun, normal bun, regular bun, not the curry(| one| bun)
  curry: curry, curry buns, curry japari bun
  stone: stone, stones, rock, rocks, pebble, pebbles
  seawater: sea water, salt water, saltwater, water
  hands:
    - fist, fists
    - bare-handed, barehanded, bare handed, unarmed, by hand, with (her|his|my) bare hands
  horn: horns, antler, antlers, spear, lance, polearm
kind:
  enemy:
    - enemy, enemies, cerulean, ceruleans, foe, monster, blob, monsters, baddie, baddy, bad guy
    - blue (thing|one|blob|guy|monster), critter, creature, opponent, slime
  small: little, tiny, smaller, smallest, wee, baby, tiddler, lil
  medium: medium-sized, mid-sized, med, mid, middle-sized, middle sized
  big: big, bigger, biggest, boss, big boss
everybody:
  all: everyone, everybody, all, all units, all my units, all of (them|mine|my units), my units, my friends, we all
  those: both, both units, both of (them|mine|my units|my friends), we both, they, they (both|each|all), them both, each of them
each: each, respectively, apiece
pronoun: the same (one|target|enemy), same (one|target), the same
others:
  - (|the |all )(others|rest), everyone else, everybody else
  - (the |)other (two|three|2|3)
# `has a bun` only describes, unless it follows another order.
then:
  - (and|then|and then) (have|has|having|grab|grabs) (a|her|his|my|one|another|the|one of her|one of his|one of my), and (stop|stops) for
  - (and|then|and then) let (her|him|it) have (a|her|his|its|one|the), (and|then|and then) have one of (her|his|its|my)
  - for (a|another), where (she|he|i) (has|have|can have) (a|her|his|my)
# Several enemies are named only in remarks.
state: smalls, mediums, larges, tiddlers, (i'll save|i will save|saving) (my|her|his|the) sp for later, small fry
adjacent: adjacent, neighbouring, neighboring, (next to|beside|in front of|adjacent to) (me|her|him|it)
nearest: nearest, closest
# `lead` marks the first target, `after` follows a later one, and `ranked` goes with a whole list.
else:
  else:
    - else, or else, otherwise, failing (that|which|him|her), (backup|back-up|back up|fallback|fall-back|alternate|alternative|secondary|reserve)(| target| targets)(| is| are| being)
    - alt, alternatively, plan b(| is), (fall|falls|falling) back on, backups, fallbacks, (second|2nd|third|3rd|next) (choice|target|pick|preference)(| is)
    - (with|my) (backup|fallback|plan b)(| is| being| of)
    - (my |and my |the )(second|third) (choice|target|pick)(| is| would be), my (second|third) is
    - (backups|fallbacks|reserves|alternatives) (are|being)
  gone: if not (him|her|it|that|that one|then), if (that|this) fails
  after:
    - (as|is|for|being|are)(| a| my| the| her| its) (backup|back-up|backups|fallback|fallbacks|reserve|reserves|alternate|plan b|second choice|third choice|last resort|second option)(| target| targets)
    - in reserve, as (my |her |)third
  lead:
    - (first|1st|top) (choice|preference|pick)(| is), (primary|main|first|preferred) target(| is), primary
    - (my |)first choice of target is
  ranked: (|target |targets )(priority|priorities)(| is| are| order), in (that |priority |this |)order(| of preference| of priority), whichever is (still |)(up|standing|there|left|alive)
  or: or
# These count only after `if`.
gone:
  gone:
    - (|already )(dead|down), gone, not, downed, fallen, falls, dies, died, drops, goes down, destroyed, eliminated, killed, taken(| out), finished(| off), dealt with, defeated, beaten, toast
    - (not|isn't|isnt|no longer) (there|available|around|standing|up|alive)(| any more| anymore), unavailable, out of action, vanished, disappeared
  killed: (get|gets|got|kills|killed|downs|downed|finishes|finished|beats me to|beat me to|takes|took|seen|sees) (it|him|that|that one)(| off| out)
supposing: (somebody|someone|anyone|anybody)(| else), the others, 's, thats, been, already, somehow, by then, by that time, too, first, as well, also
# And these only after an `else`.
instead: instead, (switch|switches|swap|swaps|change|changes|move on|moves on) to, (try|tries) for
timing:
  early:
    - early, early (on|in the turn), (before|ahead of) (the others|the rest|everyone|everybody|anyone|anybody|the other players)(| else)
    - (going|acting) first, (goes|acts|go|act) early, at the (start|beginning) of the turn
  late:
    - late, last, late in the turn, (at|until) the end of the turn, (going|acting|goes|acts|go|act) (last|late), but late
    - (after|once) (the others|the rest|everyone|everybody|the other players)(| else)(| have gone| has gone| have attacked| has attacked| have acted)
standing:
  counter: counter, counters, counterattack, counterattacks, counter-attack, counter attack
  feather: feather, lucky feather
  decoy: decoy, paper-plane decoy
  lucky_beast: lucky_beast, lucky beast
condition: &attacked
  - (if|when|whenever) (anyone|anything|anybody|someone|something|they|it|an enemy) (hits|attacks|hit|attack) (me|her|him)
  - (if|when|whenever) (|i'm |i am |i get |she's |she is |she gets |he's |he is |he gets )attacked
policy:
  default: default
  none: none, never, off
  down:
    - down, (for when|when|if|only if|only when) (she|he|it|i) would (go down|be downed|fall|die)
    - if (a hit|it|that) would (knock|put|take) (me|her|him|you|u) (out|down)
  hit: hit, hits
  miss: miss, misses
  never: never, none, off
  first: first, first attack, first attacker, first hit
  big: big, big ones, big attack, big attacks
  boost: boost
preposition:
  with:
    - with
    - w
way:
  - (north|south)(|east|west|-east|-west| east| west)
  - (east|west|left|right|down|upwards|downwards|sideways|diagonally|closer|nearer|further)
  - (1|2|3|4|5|6|one|two|three|four|five|six|a few|a couple of) (hex|hexes|space|spaces|square|squares|step|steps|tile|tiles)
  - a (bit|little)(| closer| further| way), halfway, in range, into range, into contact, into melee, in close
  - (1|2|3|4|5|6) (north|south|east|west|left|right|forward)
filler:
  - (1|one) sp, of blows, (bucket|tub) of, destination, target is, safety, to safety, out of (danger|reach|the way), guy
  - downed, fallen, ally, up, back, forward, forwards, ahead, away, across, straight, hex, space, square, cell, tile, position
  - for me, (her|his|its|their) (turn|go), unit, skill, weapon, (her|his|its) own, hot spring, spring, (on|in|over) the (head|nose|face|eye|bottom)
  - behind the (rock|rocks|boulder), (by|near|next to|beside) the (rock|rocks), for cover, thing, along, around, aside
  - herself, himself, itself, girl, back on (her|his|its) feet, back to life, tune, hot springs, onsen, for a (bath|soak|dip)
  - out of (trouble|harm's way|range|the fight|melee), right behind, close behind
  - (good old|old|silly|stupid|horrid|horrible|mean|naughty|evil|annoying|cheeky)
  - good, time, (the |)example, of the rocks, round the (top|side|back|bottom|rock|rocks), behind (him|her), there, normal, ordinary, regular, plain, while (she's|he's|i'm) at it, with gusto, head on
  - (the|my|her|his|its|our|one) last, unit, action, actions, (attack|combat|melee|movement|action) phase, and all, of hers, of his
  - fella, fellow, bloke, beast, brute, bugger, sucker, (a|another) (|good |big |quick )(poke|jab|whack|thump|prod|wallop), from (her|his|my|its) (present|current) (position|hex|spot), from where (she|he|it) (is|stands), from (here|where i am), last one
  - bath, in the (bath|water)
  - from where (she's|he's|it's|i'm|i am|she is|he is) (standing|stood), along the (top|bottom|edge|side), full, keep my distance and
  - (her|his|my|its) last sp, (out of|from) the (spring|hot spring|bath|water), the (tentacle|tentacled) one
  - from (above|below|behind), flat, over (the|their) (rock|rocks|heads), round the top, as (it's|that's) free, free
  - so (she|he) can get (back |)up, your
  - corner, (in|at|to) the corner, last sp, 's (armour|armor), the (ordinary|normal|plain|regular) one
  - piece, token, figure, miniature, mini, character, ones, of claws, (from |)where i stand
  - out, (turns|turn|turning) (round|around) and, the other (spring|hot spring|pool), out of (that|the|this) (crowd|scrum|mess)
  - (along |)with me, along with (her|him), (into|in) the (middle|fray|thick of it|gap), (on|with) (her|his|my) last (hit point|hp), claws go first, (reach|reaches|reaching|lean|leans) (over|across)
  - have it, just a move from me, (their|its) (armour|armor) down, out of (there|here), and let's go home, with (one|1) (hit point|hp) left
  - (off|from) the (ground|floor), while (i|she|he|we) (still |)can, from a (safe |)distance, (on|up) ahead, both the
  - deed, (her|his|its|my) deed is
tags:
  attacked: *attacked  # Beside `counter`, these add nothing.
  causing: have  # `Have Ibis kick`
  remaining: last  # `that last little one`
  if: if, should
  plain_pass: ["*pass*", "*wait*"]  # any other is more likely chat, if it is said of another player's unit
  plain_help: [help, helps, a, ":"]  # the words of an order that stands even where it can do no good
  besides: ["*nothing else*", "*nothing more*", "*nothing further*", "*no other*", "*no further*"]
  spent: sp, (her|his|my|its) last sp, last sp
  aiming: ["*rescu*", "*help*", "*support*", "*assist*"]  # Before the orders, these may only say what they are for.
  ongoing: ["*ing*"]
  distance: ["* hex*"]
  up: up  # `helps Serval up`
  skill: skill, 1 sp, one sp, (her|his|my|its) last sp, last sp, claws first  # which needs a skill's name beside it
  ordering: ["*weapon*", unit, action, destination, hex, her, both, they]
context:
  - '["could"|"could you"|"can you"|"would you"] with "reach" => same'  # Could Wolf reach G7, please?
  - '["have"] unit entry => filler'  # Have Ibis kick
  - '"will"|":" ["have"] filler|pronoun|preposition* entry => verb:use'  # she should have a bun
  - '"let"|"lets" ... unit|kind filler* ["have"] filler|pronoun|preposition* entry => filler'  # let medium1 have a flurry
  - '["let"|"lets"] filler* unit|kind any? any? "have it" => verb:attack'
  - '["last"] kind|unit|entry => filler'  # that last little one
  - '["last"] filler&!+please&!filler:end&!filler:pause => state'
  - any ["x"] $ => ~filler  # Mia x
  - comma ["with"] filler|speaker* unit filler|speaker* verb&+ongoing => and  # , with Ranger moving to E3
  - '["after"] verb:move|verb:fly&+ongoing => and'  # after flying to H4
  - '[+attacked] comma|filler|speaker|pronoun|unit* standing:counter => filler'
  - standing:counter preposition|pronoun|filler|entry|comma* [+attacked] stop|$ => filler
  - '[state] kind filler* preposition:at hex => filler'  # the wounded medium at H3
  - '["no"] verb:sing|verb:unleash filler|state* stop|$ => negation:forgoing'
  - entry ["rather than"|"instead of"] filler* entry => negation:forgoing
  - kind|unit filler? ["standing"] preposition:at hex => filler
  - '["last"] "move"|"go"|"attack" joint => praise'  # Last move, …
