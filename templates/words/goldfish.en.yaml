# Goldfish Hero's orders. The first word of each list is the one that reports use.
verb:
  forget:
    - forget(|s|ting)
    - (forgot|forgotten|forget about|discard<s>|drop|drops|dropping|lose|losing|ditch<es>|toss<es>|dump<s>|hid<e>|bury|get rid of)
    - (set|sets|setting|put|putting|lay|laying) aside
    - throw(|ing) (away|out)
    - (aside|let go of|sacrific<e>|remov<e>|burn|bin)
    - (scrap|chuck|junk|trash|shed|forfeit|bench|mulligan|axe|nix|cut|spare)(|s), part with, do without, bye bye, say goodbye to, goodbye
    - (put|putting|throw|throwing) (down|away|back), face down, (can|has to|must) go, can spare
    - (goes|go|going) (in the bin|in the trash|away|face down), (is|gets) (forgotten|dropped|discarded|binned|the chop), take out, give away, (leave|leaving) out
    - (can|could) (live|do|manage) without, live without
    - (mark|marked|put|count) as forgotten, as forgotten, (let|letting) go, (is|gets) (the boot|the axe|binned|tossed|ditched), (out|away|off) (goes|with)
    - (chuck|toss|throw|kick|boot) out
    - cross off, as (the|my) forgotten (one|card), my forgotten card, as the card i forget, slip my mind
    - (slips|can slip) my mind, (my |)choice of card to forget
    - out of my hand, go without, as (my|the) card to forget, (my |)choice for the forgotten card is
    - (as|is) the (one|card) to (forget|be forgotten), can sit this (one|round) out
    - (just |)slipped my mind, take away, (is |)the one to go, (can|could) (certainly|easily|happily|safely) (do without|live without|spare|lose)
    - ('s|is) (what|the one) (i'll|i will|i|i'd like to|i want to) (forget|drop|lose), can be forgotten
    - (wave|waving) goodbye to, tuck away
  fight:
    - fight(|s|ing), fought, challeng<e>, battl<e>, (take|takes|taking) (on|over), tackl<e>, fac<e>, engag<e>
    - go(|ing) (for|after), target<s>, steal, hunt, (have a go|take a shot|have a crack) at, confront, continue with
    - go (against|up against), gang up on, get the, beat, defeat, slay, kill, bash, (have|has) a (try|bash|shot) at, go at
    - pick a fight with, deal with, bring on, bring it on, vs, finish off, (have another go|try again) (at|with), rematch
    - pinch<es>, nick<s>, stealing, poach<es>, (take|taking) (it|him|her) on, (have|has) a (pop|stab) at, square up to, try (my|our) (luck|hand) (with|against|on|at)
    - attempt
  draw:
    - draw(|s|ing), drew, draw(|ing) (|a |the )(new|top|top 3|top three|3|three), draw(|ing) (another|again)
    - (look|peek) at the top(| 3| three), (a |)new (monster|card|one), (flip|turn over|pull)(| a| the)(| top| new)
    - (take|pick)(| a card| one) from the deck, (|the )top (card|monster|of the deck), (try|trying|push|chance) (my|our) luck
    - (reveal|turn up|flip over|flip up|deal me|give me|show me)(| a| the)(| top| new| next| fresh)
    - (|see the |see a |try the |try a )(next|another|fresh|different|new) (monster|card), (go|going) (to|for|with) the deck
    - (fight|take|try) the top(| card| monster| one)(| of the deck), one more
    - (see|find out) (what's|whats|what is) (in|on top of) the deck, draw me(| a| another)(| new| fresh), a fresh one, dig (in|into) the deck
    - (|see |look at |show me |give me )(|the )top (three|3)(| cards| monsters), (|the )next one, another(| one), (keep|carry on) going, (3|three) (new |fresh |more |)(cards|monsters)
    - show me the deck, hit me, hit the deck, (try|gamble on|risk) the deck, lucky dip
    - deal me (three|3)(| new| fresh)(| ones| cards)
    - (|have a |take a )(look|peek|gander) at the (next|top)(| three| 3| few)(| cards| monsters), (keep|carry on|continue) drawing, not stopping(| now| yet| here), (press|push|carry) on, (have|see|try) (another|one more), (flip|turn over|reveal|see) (three|3)(| more| new)
    - draw (three|3) more, draw (some |)more
    - (|the )next (three|3)(| cards| monsters), (three|3) more, (show|give) me (three|3), (take|draw|turn up|look at) (three|3)(| new| fresh)(| cards| monsters)
    - (turn up|turn over|see|bring on|show me) the next(| three| 3)(| card| cards| monster| monsters), (new|fresh) (cards|monsters), look at new monsters
    - (have|take) a (peek|look) in the deck, (show me|see) what's next(| in the pile| in the deck), flip me (some|three) (monsters|cards)
    - (take on|fight) whatever is on top(| of the deck), flip the next one over, (take|taking) pot luck, deal me some more(| monsters)
    - (and |)see (which|what) (monsters |)(come|comes) up, to (pick|choose) (from|between), and (i'll |)(pick|choose|keep) one
    - (look at|see|flip|turn over) (three|3) more(| cards| monsters), go again, draw instead, (keep|keeping) the round going
    - (try|go|going) for (a second|a third|another) (win|monster), continue the round with new cards
    - (try|go|going) for (a second|a third|a fourth|another)(| one)
    - (have|take) another (look|peek)(| at the deck), (take|taking) my chances with the deck, (push|pushing) my luck, risk the top card, whatever's on top of the deck, back to the deck
    - (three|3) (new|fresh|more) ones
  keep:
    - keep(|s|ing), kept
    - (hang|hanging|hold|holding) on to, (hang|hold) onto, is the one (i'll|i will|i|i'd like to|i want to) keep
  attack:
    - attack<s>, hit, continu<e>, strik<e>, finish it with
    - and go
  call:
    - call<s>, ask<s>, call (on|upon), nominat<e>, send in, goes, summon<s>
    - tag, rely on, count on, counting on, turn to, bring in, point at, (show|give) (me|us), by (calling|asking)
  play:
    - play<s>, us<e>, use a, spend(|s|ing), spend a, cover<s>, (do|cover|take|play|handle) (it|this one), pay, provid<e>, supply
    - supplies, does, takes, lay down, put in, cash in, got this, handles
    - chips in
    - do the
    - (go|goes|attack|attacks|strike|strikes|hit|hits) (first|next|last), (start|starts|begin|begins|lead|leads)(| off| us off), (do|does) my bit
    - can (do|take|cover) the
    - (start|starts|kick|kicks) (us |things |)off with, (open|opens|finish|finishes)(| it| it off| off) with, (finish|finishes)(| it) off, (lay|lays|put|puts|putting) down, do, follows, follows up, opens
    - (start|starts|kick|kicks) it off, (lead|leads|follow|follows) with, finishes, (i'll|i will) finish, adds
    - (leading|lead|starting|opening|finishing|closing|ending|end) with, calling on, (goes|go) (on|for)
    - handle, put in my, (bring|brings) it home, (wrap|wraps) it up, (get|gets) the last one, (finish|finishes) it
    - (throw|chuck|chip) in my, gives, (lead|leads) off, open, use up, gets, finishing it(| off)
    - follow, (is|are) to (follow|begin|start|finish), (land|lands) the (final|last) blow, paying(| for), hand in, can play
  stop:
    - stop(|s|ping|ped), (give|gives|giving) up, stop (attacking|fighting|the attack), end(|ing)(| my| the) (turn|round|attack)
    - retreat<s>, call it a day, quit while i'm ahead, (finish|end) (here|now), surrender, run away, quit
    - (quit|stop)(|ting|ping) while (i'm|we're) ahead, call it (quits|there|here|a night)
    - (end|finish)(| it| the round) (here|there), bail(| out), concede, throw in the towel, back (off|out), cash out
    - play it safe, no more(| fights| fighting| monsters)
    - (that'll|that will) do(| for now| for me), (bank|banking) (my|the|our) (points|win|wins), stick, i'm (out|done), (close|closing|wrap up) the round, calling it (a day|quits|a night), (sit|sitting) this one out, chicken out, bow out, fold
    - stop (the|this) round, not pushing my luck
  heal:
    - heal<s>, (take|remove) (a|one|the) wound, cur<e>, patch up, mend, restor<e>
    - (take|taking|remove|knock) (a|one|1|the) wound (off|from), patch(|es|ing) up, fix, bandage
  choose:
    - choos<e>, (opt|settle) (for|on), chose, pick<s>, select<s>, go(|ing) with, (vote|plump) for, stick with, decided on
    - settled on, picked
    - (start|begin|open|starting) with
    - i'll have, we'll have, i'd like the, (has|have) to be, gimme, grab, nab, bags, let me see, let's see, go (on|ahead) with
    - is my (pick|choice), play it safe with, playing it safe with, let me have, chosen
    - is the one(| for me| i want), will do(| nicely), (takes|gets) my (fancy|vote)
    - taking, (going|go) for the win with, let it be, (go|going) big with, (play|playing) safe with
    - is the one (i'll|i will|i|i'd like to|i want to) (take|choose|pick|fight), let's have
  take: tak<e>, want, try
  pass: pass<es>, skip, done, enough, (that's |)enough(| for me| for now), decline
mark:
  circle: circle, circles, ○, ◯, ●, ⭕, ⚪, 🔵, 🔴, bubble blast, (large_blue|red|white|black|blue)_circle, blue, circ, round one, ball
  square: square, squares, □, ■, ⬜, ◻, ◼, 🟩, 🟦, block bash, (white_large|black_large|green)_square, green, sq
  triangle: triangle, triangles, △, ▲, 🔺, drill dash, small_red_triangle, orange, tri
  diamond: diamond, diamonds, ◇, ◆, ♦, ♢, 🔷, 🔶, 💎, diamond slash, (large|small)_(blue|orange)_diamond, purple, dia, rhombus, gem
  heart: heart, hearts, ♥, ♡, ❤, 💗, 🩷, heartthrob, pink, red, love heart
  star: star, stars, ★, ☆, ⭐, 🌟, shooting star, star2, yellow, gold
self:
  - self, my own, (|from )my (own |)hand, leader, (i've|i) got this(| one), leave (it|this one) to me, my (turn|go) first
  - (i'm|i am) (first|next|last|up)
  - is mine, is me, 's mine
  - own, own card, my own card, i go
chip:
  1:
    - chip, goldfish chip, 1 chip, token
    - one of (my|the|our) chips, another chip, (my|the) (other|last|spare) chip
  2:
    - (2|two|both) chips, chip x2
    - both (my|of my) chips, my (two|2) chips, (|both |both my |my |two |my two )chips (on|for) the first (two|2)(| marks)
  3: (3|three) chips, chip x3
  some: chips, goldfish chips
none:
  - none, no, (don't|do not|won't) heal(| anything| anyone| any monster), leave it, leave them, nothing, nobody, no one, no-one, no monster, no heal, no healing, no thanks
  - leave (the|its|all the) wounds(| alone| be| as they are| on| there), leave (it|them|things|everything) (alone|be|as is|as it is|as they are), (skip|skipping|pass on|decline) (the |)(heal|healing)
  - (don't|do not|won't|will not|not going to|don't want to|rather not|not) (heal|healing)(| it| anything| anyone| any monster| any of them), no heals, keep the wounds
  - leave (him|her) (be|alone)
yours: your, you, from you, (you're|you are|is|'s) (up|on)(| next| first)
# Calls that are left to be worked out. They are known words, so that they are refused and never taken for chat.
several: (first|second|third) and (the |)last, both ends, and the same again, the other one, this (guy|girl|fellow), this-(guy|girl)
middle: middle, face-up, face up, table, centre, center
filler:
  - pile, stack, from the (pile|stack|top), (and |)put the (others|rest|other two) back, slot, put, set, lay, card, cards
  - mark, monster, monsters, technique, here, there, from the deck, deck, goldfish, fish, spare one, extra, duplicate, shape
  - symbol, thing, guy, with the deck, off the deck, for the win, to finish it, of mine
  - fresh, out of my hand, time
  - down, 1x, x1, one of the, wound, for the other, for the last, the last one, marks, of (them|the three), out of the three
  - last, add, my spare, a spare
  - (the |)other, (then |)back to, (off|from) (her|his|their) hands, 's hands, (the |)card (i am|i'm)
  - of my (two|three|four|2|3|4), 1, the (short|long|easy|hard|big|small|little) one
  - (|one )of the (two|three|four), make, over to, it's over to, right here, count, from the deck instead, (begin|start) by
  - to look at, (|the )(1|2|3|4|5|6|7|8|9) (point|points) with, my calls(|,)(| in order)(|,) are, for the rest
  - ones, and (keep|keeping|hang on to|hold on to) the (rest|others), my only, mine is, alone, where it is
  - (|the )(shortest|easiest|safest|longest|biggest) one, (for |on |)the last (two|three)
  - it's the (shortest|easiest|safest)(| one), while (i'm|i am|im|we're) ahead
tags:
  # These say that their caller is the first, or the last.
  first: ["*first*", "*start*", "*begin*", "*open*", "*lead*", "*kick*"]
  last: ["*last*", "*final*", "*finish*", "*closing*", "*wrap*", "*home*"]
  # What a verb means instead, while a mark is to be forgotten or a monster attacked.
  forget: (give|gives|giving) up, goes
  play: (put|putting|throw|throwing|face) down
  own_turn: my turn, my go
  # The callers are elsewhere in the message.
  listed: in (that|this) order
context:
  - mark|pronoun ["go"&phase:forget] => verb:forget  # let the star go
  - verb:forget ... ["mine"|"is mine"|"'s mine"&phase:forget] => pronoun  # It has no heart, so I forget mine
  # Calls.
  - joint ["i've got"&!phase:forget] => speaker  # Ben, then I've got the circle
  - '["both"|"the two"&!phase:forget] mark => next'
  - '["both"] "marks" ... chip => filler'  # cover both marks with my two chips
  - +article [first&!phase:forget] mark&!repeated => filler
  - +article [then:2|then:3&!phase:forget] mark&repeated => filler  # the second star
  - ^ player|self|chip ... any player|self|chip [+thanks] => filler +please  # Ben then Cho thanks
  - player ["again"&phase:forget] "!" => praise  # Ben again! I forget the star
  # Choices.
  - ^ !stop* monster|mark ["instead"&phase:forget|phase:choose|phase:keep] stop|comma|":"|$ => filler  # after a refusal
  - '["leave"&phase:heal] filler* monster => none +leaving'
  - '[negation:forgoing] any? monster ... verb:draw => verb:pass'  # I'll leave the crab and draw
  - verb:draw ... [negation:forgoing] any? monster => verb:pass
  - verb:draw ["three"] => filler
  - monster ["mine"|"is mine"|"'s mine"&!phase:forget] => verb:choose
  - monster [":"] => comma
  - '["-"|"--"|"—"|"->"|"-->"|"=>"|">"|"→"|"⇒"|"➡"|"➔"|"➜"&phase:choose|phase:keep|phase:attack] => comma'
  # `My turn! I draw` only opens the orders. Among calls it may be one of them.
  - ^ [+own_turn] "!" => same
  - '[+own_turn] ... monster|verb:draw|verb:stop => same'
  - '[+own_turn&phase:choose|phase:keep|phase:attack] => several'
  - player [auxiliary:have&!phase:forget] filler* mark comma with verb:play => verb:play  # Cho has the circle, I'll play …
  - comma speaker ["got"&!phase:forget] filler* mark => verb:play
