# The English words of every game. docs/orders.md explains the roles. Words are in lower case and half-width.
endings:
  s: (|s|ed|ing)
  es: (|es|ed|ing)
  e: (e|es|ed|ing)

stop: [., "!"]
comma: [",", /]
and:
  - and, &, +, also, plus, while, meanwhile, as well, too
  - n, 'n', n', whilst, together with
# A number is the place that the word gives.
then:
  plain:
    - then, where (she|he|it|i), from there, last of all, for the last one, after which, and then, next
    - after that, afterwards, followed by, finally, lastly, again, and finally, after this, once there
    - on arrival, and after that, to finish, to start with, after (him|her|them)
  2: second, secondly, 2nd
  3: third, thirdly, 3rd
  4: fourth, 4th
  5: fifth, 5th
first: first, 1st, firstly, first of all
quote: ['"', "'", "`", “, ”, „]
bold: ["**", __, "[b]", "[/b]"]
speaker:
  - i, my, we, our, i'll, i will, i'd like to, i would like to, we'll, i shall, i'm, i am, im, ill
  - i (think|guess|reckon|suppose) (i'll|i will|we'll|we will), i'd better, i had better, we'd like to, we shall
  - i should (very much |)like(| to), i'd (very much|really) like to, id like to, have me, i (think|guess|reckon|suppose) (i had|i'd) better
self: me, myself, mine
pronoun:
  - it, him, her, them, he, she, they
  - that's the one, that is the one

preposition:
  toward: toward, towards, in the direction of
  to: [to, off to, round to, into, onto, up to, as far as, -, --, —, ->, -->, =>, ">", →, ⇒, ➡, ➔, ➜]
  from: from, out of, off
  at: at, on, in, over, against, upon, @
  with: with, using, w/, by using, but (with|using)
  for: for
  of: of
  via: via, through, by way of
  near: next to, beside, near, adjacent to, alongside, close to, closer to, in front of, facing, behind, right next to, up against
postposition:
  of: ["'s"]

auxiliary:
  be: is, are, looks, seems
  have: has, have, have got, has got, i've got, i've, i've only, ive, ive got, (we|you|they)'ve
filler:
  plain:
    - (a|an|the|this|that|its|his|their|one|some|just|now|simply|please|pls|plz|kindly|so|well|ok|okay|alright|right then)
    - (will|'ll|shall|be|let's|lets|let us|let me|let|go ahead and|time to|decide to|decides to|decided to|choose to)
    - (|is |are |'s )(going to|gonna|about to)
    - (want|wants|wish|wishes|would like|try|tries|attempt|attempts|proceeds|intend|intends) to
    - (this|for this|on my|for my|my|in my) (turn|round|time|go)
    - (|my |here are my )(order|orders)(| are| is)
    - (my move|my choice|my pick)(:| is)
    - (quickly|carefully|cautiously|bravely|boldly|slowly|quietly|safely|happily|directly|immediately|hard|really|definitely)
    - (as usual|as planned|as before|for now|right away|at once|once more|this is|here's|to be safe|all the way|of course)
    - (quick|gently|swiftly|fiercely|furiously|viciously|mightily|sneakily|stealthily|cleverly|wisely|sadly|reluctantly|promptly)
    - (desperately|frantically|hastily|nimbly|gracefully|gleefully|eagerly|calmly|firmly|certainly|obviously|naturally)
    - (it is|it shall be|that's me|for my part|this one|that one|one of|trusty|mighty|sharp|brave|nasty|pesky|very)
    - (in that case|as discussed|as agreed|as promised|as suggested|with pleasure|for good measure|for safety|today)
    - (referee|ref|gm|tablepost|hmm|hm|um|oh|ah|aha|ha|yeah|alright then|all right|anyway|poor)
    - (need|needs|have|has|choose|chooses|opt|opts|decide|plan|plans) to
    - (i'd like|i would like|i'd|we're|we are|i have decided to|i've decided to)
    - (:|*|_|#|•|~|=)
    - "["
    - "]"
    - "||"
    - (right|righto|right team|okay team|ok team|team|gang|guys|folks|okey dokey|okie|k|kk|yo|eh|erm|er|uh|umm|ummm|hmmm|ooh|meh|welp)
    - (had better|has got to|have got to|got to|gotta|wanna|lemme|imma|must|is to|are to|is off to|gets to|hurries to it)
    - (|is |are )(ready|happy) to
    - (again please|for a change|for once|for starters|for the moment|for the time being|in the meantime|as ordered|at last|after all)
    - (super|real|nice and|extra) (fast|hard|quick|quickly|loud|loudly)
    - (fast|loudly|proudly|angrily|heroically|valiantly|instantly|briskly|silently|sweetly|beautifully|merrily|hungrily|greedily)
    - (with all|with all of) (my|her|his|its|their) (might|strength|heart)
    - as (hard|fast|loud|loudly|quickly) as (possible|i can|she can|he can|it can|they can)
    - (at full speed|at top speed|flat out|full tilt|like mad|like crazy|if you please|if you would|if you don't mind|when you're ready)
    - (and see|and we'll see|let's see|we'll see) (what happens|how it goes|how that goes|what we get|what comes up|what turns up)
    - and hope for the best, here (i|we) come, (put|mark) me down for, (my|the|our) (plan|decision|answer|action) is, it'll be, make it
    - (|orders for |moves for )(turn|round) (1|2|3|4|5|6|7|8|9|10|11|12), orders for, my moves, here are my moves
    - (pow|bam|boom|wham|whoosh|zoom|rawr|roar|grr|grrr|yum|nom|nom nom|yum yum|wheee|whee|woohoo|tada|ta-da|xx|xxx|xo|xoxo)
    - let's all, lets all
    - (i'd|i would|we'd|would) (love|prefer) to, let's say, one of (those|them|these), (is|are) to be, now then, there we go, there you go, as such
    - (be|being|play it|playing it|keep it|keeping it) (cautious|careful|bold|brave|simple|sneaky|aggressive|defensive) and
    - (try|tries) and, (for|in) this one, (a|one) (mighty|hefty|swift|quick|solid|nice big|great big), only just, all out, for the win
    - (nothing fancy|nice and simple|easy one|no contest|no doubt|without delay|without further ado)
    - (i'd|i would) rather, it's the, it is the, yummy, tasty, delicious
    - yes, yep, yup, sure, go on then, go on, oh go on then, come on, c'mon, off (we|you) go, here we go then, right you are, if that's (ok|okay|alright|all right|fine)
    - if i may, if i could, might as well, may as well, i might as well, why not
    - (think|reckon|guess) (i'll|i will), i think it's (wise|best|time|safest|sensible) to, it's (wise|best|time|safest) to, best to, i'm afraid, i suppose i must
    - (boring|dull|safe|sensible|cowardly|greedy|reckless) (and|but), be a coward and, play (it |)safe and, take (a|the) (chance|risk|gamble|plunge) and
    - as (in|per) the example, per the example, like the example, as it says, like it says, as the mail says, as listed, going with the example
    - (now|still|then) please, obvs, ofc, lol ok, basically, literally, honestly, frankly, clearly, surely, absolutely, totally, merely, politely, humbly, duly
    - thank you (dear|kindly|so much), please and thank you, for (now|the moment) please, (this|that) (go|time round|time around), on this occasion, for my (go|move)
    - last remaining, remaining, lone, dear old, faithful, fearless, plucky, valiant, beloved, splendid, magnificent, massive, almighty, proper, decent, cheeky
    - and leave it at that, and that's (it|all|me|me done), feeling (lucky|brave|bold|cautious|greedy), full (speed|steam) ahead, it's just, it has to be, it's got to be, it must be, keep on, carry on, on balance, in the end
    - the next
    - it's a, it is a, as follows, as below, like so, like this, as forgotten please, in turn, in (this|that) order, in order, one after the other, (put|mark) me down as
    - (seem|seems|appear|appears) to, (seem|appear) to have, glad to, happy to, (the |my )(order|sequence) (is|will be|goes), dude, mate, pal, buddy, friends, people, lads, y'all
    - (right|straight) (now|away|off), for (this|the) (first|opening|last|final) (turn|round|move|go), to (begin|start|open)(| with| off| things off)
    - (as|like) (before|last time|ever|always), same (again|as before|as last time), one more time, (of course|naturally|needless to say), if you'd be so kind, (when|whenever) you (can|get a chance)
    - ya, yah, yea, yeh, aye, nah yeah, i reckon, (opening|first|next|my) move:, straight up, all in, full send, (big|huge) (time|style), on a roll(| here), (a|another) lot, as well please, go ahead, right about now, real quick
    - if it's (ok|okay|alright|all right|allowed), for my first (turn|go|move), much obliged, oh well
    - the (one |last |only )(remaining|surviving), the (remaining|surviving), those, these, a second time, once again, a third time
    - (please |)note that, i'd be grateful if you could, (i'd|i would) also like, number, final, opening
    - (i'd|i would) (just|simply) like to, would you be so kind as to, (my |the )choice(| this round| this turn| this time) is, i('d| would) be glad to
    - more or less, risk it and, (here's|here is) (my|the) plan
    - (start|starts|begin|begins|open|opens) by, (easy|simple|obvious|hard|tough) (choice|decision|call), (next|first) up(| is), long shot, i know
    - i should like to, once (she|he|it|i) (is|am|gets|get) there
    - the (first|second|third|fourth|top|last) (option|suggestion|line)(| on the list| in the list| you listed), (like|as) the (lesson|mail|hint|tip) (said|says|suggests), has had enough and, in tow, at the end
    - my instructions are, for my opening (turn|move), (starting|start) off with, beforehand, like it says
    - tho, though, as you say, nanoda, at the top of (my|her|his) (voice|lungs), all at once, like (your|the) example
    - same as (your|the) example, same weapon, (same as|like) (your|the) example but
    - (full|top) speed, (first|second|third|fourth|top|last) (option|suggestion) (on|in) (the|your) list
    - conveniently, (deliberately|cheerfully|regretfully|neatly|stubbornly|accordingly|thoroughly), i think it (wise|best|safest)(| to| for)
    - (my|the) (choice|pick) for round (1|2|3|4|5|6|7|8|9|10|11|12) is, it('ll| will) have to be
    - in fact, as far as i can (see|tell), going big
    - i (guess|suppose) i, after (much|some|a lot of) (dithering|deliberation), and (let me|let's) have a look, easy peasy, if (nobody|no one|no-one) minds
    - (for|on) my (last|final) (turn|go|move), (let's|lets) (goo|gooo|goooo), uhh, uhhh, omg, bruh
  # These also end a passage, or a sentence.
  pause: ["(", ")"]
  end: [x, ♨, ☀, ":)", ":-)", ":(", ";)", ":d", ":p", ":-d", xd, lol, haha, hehe, ^^, ^_^, ✨, ⚔, ☺, ✌, ☕, ⚡, heh, ha ha, hahaha]

greeting:
  - (hi|hello|hey|dear|good morning|good evening|morning|evening)(| all| everyone| everybody| there| folks| guys)
  - (thanks|thank you|thx|ty|many thanks|cheers)(| all| everyone| again| a lot| very much)
  - (regards|best regards|kind regards|best wishes|best|bye|see you|good night|good luck|wish me luck|fingers crossed)
  - (good game|have fun|enjoy|talk soon|take care|sincerely|yours|all the best|go team|your turn|your move)
  - (sorry|apologies|here goes|here we go|over to you|that's all|that's it|that is all|sent from my)
  - sorry(| i'm| i am| to be| for being| this is) (late|slow)
  - sorry for the (delay|wait|late reply)
  - (hiya|howdy|greetings|afternoon|good afternoon|good day)(| all| everyone| team| folks)
  - (love|lots of love|hugs|warm regards|warmly|rgds|br|ta|tia|thanks in advance|night night|night all|goodnight|ttyl|cya|see ya|gl|glhf)
  - (how are you|how are you all|how are you doing|how is everyone|how's everyone|how's it going|how are things)(|?)
  - (sorry|apologies) for the (slow|late|delayed) (reply|response|answer|move|orders)
  - (here goes nothing|can't wait|no worries|no problem|no rush|why not|take that|over and out|let's do this|let's go team|onward|onwards)
  - (thanks|thank you) for (running|hosting|organising|organizing)(| this| the game)
  - happy (birthday|christmas|new year|holidays|easter|friday|weekend), merry christmas, love to (all|the kids|everyone), hi (both|love|team|gang|again), hello (both|again|team)
  - see you (later|soon|all|both), speak (soon|later), catch you later, (can't|cannot) (resist|wait), don't let me down, no (pressure|regrets|hard feelings|offence|offense|mercy)
  - go big or go home, all or nothing, now or never, do or die, make or break, what could (possibly |)go wrong, wish (us|me) luck, after you, bear with me
  - sorry (to keep you|for keeping you)(| all) waiting, sorry (to hold|for holding) (you|you all|things|everyone|everybody|the game) up, (let's |)see how (it goes|we go|we get on)
  - nothing ventured, fortune favours the (bold|brave), and see how (we go|it goes|we get on), first (go|game|time)(| at this| playing| here), no idea what i'm doing
  - thanks for nothing, all yours, going down (fighting|swinging), quick one, busy (week|day)
  - (|i )hope (that's|that is|this is|thats) (right|ok|okay|correct|clear|allowed|how you do it|how it works|how it's done|the right format), hope (i did|i've done|i got|i have done|i'm doing) (that|this|it) right
  - (hope|hopefully) (this|that) (works|makes sense|helps|gets through), (is|was) (that|this) (right|ok|okay|how it works|how you do it)?, did i do (that|this|it) right?, (glad|happy|nice|good|pleased) to be (playing|here|back)
  - (i'm |i am |)new (here|to this|to the game|at this), sup, (with |)(thanks|love|regards) (from|to), yours (sincerely|faithfully), (very |)respectfully, (end|out), (end of|that concludes my) orders
  - thanks (a bunch|heaps|a million|so much|muchly|mate|guys|team), g'day, gday, (hi|hey|morning|evening) (ref|referee|mate|y'all), cheerio, ciao, peace, later all
  - no idea what i'm doing yet, that's all for (now|this turn|this round)
  - (dear|hi|hello) (game master|gamemaster), looking forward to (it|the game|playing), that's everything(| for now), (and |)that will be all(| for now| for this round| for this turn)
  - hang in there, see you (next|in the next) (round|turn|time), on my way, (i'm |i am |)coming, hold on (everyone|everybody|all), playing it safe(| this time)
  - (let's|we'll) see what (they|the ceruleans) do, get outlook for (android|ios), looking forward to this
  - (not sure|hope|hopefully|i think)(| i've got| i have| i got| i have got) the (format|wording|syntax)(| is) (right|ok|okay|correct), i think this is (how it goes|how it works|right|how you do it), back soon
  - (that's|that is|this is|this one's|that one's) for, dear (sir|madam|sir or madam|sirs|sir/madam), sorry (i'm|to be) last(| again)
  - (hope|hopefully) (that's|thats|this is) how (it|this) works, no idea what (im|i am) doing
  - thats (all|it), sorry to leave you to it, (i'm|i am) on my way
  - (|i )hope (that|this|all) is (in order|acceptable|all right|alright), however (this|it) (goes|ends|turns out), keeping it (short|brief)
  - (apologies|good luck|many thanks|well done|hello|hi) to
  - sorry (to keep|for keeping) (everyone|everybody|you lot|people) waiting, wish (them|her|him) luck, (|please )do not reply
  - sorry to leave you, hope (that|it|this) adds up, fat (thumbs|fingers)
praise:
  - hope, hopefully, nice, great, good, well done, well played, wow, phew, ouch, oops, yay, gg, congrats, lovely, awesome, ugh
  - oh no, oh dear, uh oh, yikes, eek, argh, hooray, hurray, cool, brilliant, excellent, perfect, fine, yippee, tough one
  - tricky
  - unlucky, bad luck, hard luck, tough luck, hard lines, not bad, what a, blimey, crikey, gosh, whoops, typical, well spotted, welp, rip, how could you, shame, pity
  - beauty, ripper, sweet, woo, woot, darn, dang, rats, drat, bother, oof, aw, aww, boo, bummer, nuts, shoot me
  - last (one|man) standing, ow, revenge, close game, nice one
  - poor, poor old, to the rescue, last stand, not very hopeful, going down fighting, not going down without a fight
  - and pray, hat trick, hat-trick, beginner's luck, i fear, promise, up you get, get well soon, i've got you, we've got this, in style, (one|two|three) (more |)to go, nearly there, almost there, so close, (rescue|payback|bath|snack) time, time for (revenge|payback|a bath|a snack)
  - (let's |)(finish|end) this, (yum|mmm|ahh|ahhh|aah), good riddance, serves (it|him|you) right, that'll teach (it|him|them), see how you like it, thanks for setting (this|it|the game) up
  - (go|going) down (swinging|fighting), that should (do it|do the trick|be enough|be the game|finish|help|sort|teach|soften|win|hurt)
  - lightning (never|can't|cannot|won't|doesn't) (strike|strikes) twice, you're (mine|toast|next|going down)
  - (one|1|two|2) (more |)(hp|hit|point|points) to go, enough (soaking|bathing|resting|of that|of this|talk|messing about), it all comes down to
  - nothing to lose, long shot but here goes, here's hoping, i'll come back for you, time is (getting short|running out), just a hunch, after (much|some|careful) thought, into the thick of it, pincer movement, better than nothing, you owe me(| one)
  - payback, hope (nobody|no one|no-one) (forgot|has forgotten), time to catch up, what the (heck|hell), at my age, claws first
  - surprise me, cover your ears
  - leave it to me, go go go, but (oh well|here goes|never mind|hey|whatever|who cares|there you go|so be it), (probably|might be|may be|could be) (daft|silly|stupid|mad|crazy|a mistake|a bad idea|hopeless|foolish) but here goes
  - help('s| is) (coming|on the way|on its way), (can't|cannot|won't|not gonna|not going to) (leave|abandon|desert|let down), you (lot|guys|two|all|folks) can
  - not (giving up|done|beaten|finished) yet, for leaving, (this|that) (could|might|should) be (it|the game|the winner|the one), how (tragic|sad|exciting|annoying|funny|rude|lovely|embarrassing|fitting|poetic|dramatic|unlucky|convenient|ironic|apt), doesn't (much |really |)matter, i'll take the (coin flip|gamble|risk|odds)
  - you'll have to wait(| a turn| a bit| a round), (it's |)all down to (me|us|you)(| then| now)
  - lesson learn(ed|t), only (me|one of us) left(| standing), that should wear
  - (please |)(don't|do not) tell (him|her|them|anyone|the others), who shuffled (this|these)(|?)
  - whatever happens, (it's |)down to me, (it's |)a (pure|wild|total) guess
  - no stopping (now|me|us)(| now), everybody gets a go, no help needed, there we are, (isn't|wasn't|aren't) (it|they|we)?
  - (hadn't|shouldn't) (i|we)?, (second|third|another) win
  - my turn (at last|again), poor little, (i'm |i am |)hoping, neck and neck
remark:
  - was, were, thanks for, thank you for, always, often, usually, yesterday, tomorrow, tonight, last (time|turn|round|week), earlier, ago
  - next (turn|round), (in|for) the next (turn|round), sorry (for|about)
# What follows `because` is a reason, and so is what leads up to `so`.
reason:
  because:
    - in (honour|honor|revenge|memory) (of|for), for (fun|a laugh|old times' sake), seeing that, just (because|cos|for fun), mainly because, purely (because|for)
    - because, 'cause, cos, coz, cuz, since, seeing as, given that, so that, as (i|we|she|he|it|they)(| is| are| am| has| have|'s|'m|'ve)
    - (|in order )to (protect|guard|shield|defend|block|lure|distract|flank|avoid|be|see|make room|draw fire|keep her safe|stay safe|stay out of range|stay out of reach)
    - (|in order )to (weaken|soften|annoy|confuse|scare|cheer|encourage|meet|intercept|screen|surround|get ready|prepare|get her strength)
    - to (draw|lure|scare|keep) (them|it) (off|away|busy)
    - i (don't|do not) want (anyone|anybody|him|her|them|you|the|my|to get|to lose|to risk|to waste|to be), i'm not (making|letting|risking|wasting|giving|taking any), i (don't|do not) (fancy|trust|like the look), no point, against my
    - to (recuperate|recover there|rest up|lick her wounds|regroup|be safe|get in range|get closer|set up)
    - now that, to (get|bring) (her|him|them) back (in|into) the (game|fight), to wear, so (she|he) can (keep soaking|soak|bathe|rest|keep bathing)
    - (just |purely |only |)for (the|its|that) name(| alone), to (take|draw|keep) (some|the) (heat|pressure)
    - to keep up with, so (she|he) keeps up with, as (the|there|nobody|no one|none|everyone|that's|there's)
    - before (it|he|she|they) (gets|get|can|does|kills|hits|reaches|eats|finishes|flattens), (don't|dont) want (anyone|anybody)
    - trying to (take|draw|keep) (some|the) (heat|pressure), (just |)keeping up with
  so: so, therefore, which is why, that's why, hence
  but: but, although
state:
  - (|badly |nearly |almost |a bit |very |too |already |still )(hurt|wounded|injured|weak|down|dead|low|tired|close|far|far away|exposed)
  - (safe|surrounded|strong|tough|dangerous|scary|easy|hungry|stuck|engaged|prone|alone|out cold|in trouble|in danger|in reach)
  - low on (hp|health|sp), out of (sp|buns), the (weakest|biggest threat)
  - (down to|on|at) (1|2|3|4|5) hp
  - (hp|sp)(| )(0|1|2|3|4|5|6|7|8|9)
  - (1|2|3|4|5|6) (hp|sp), on (its|her|his) last (hp|legs), dealt, unconscious, knocked out
  - (looks|sounds|seems) (good|fine|right|great|best|sensible|ok), (beating|mess|massacre|bloodbath)
  - (going|went) (badly|well), toast, left, weak spot
  - yet, (doesn't|don't|won't|does not|do not) (need|use one|use it|have one), (hasn't|haven't) got, needs, need a, deserves, (has|have) earned, (only|still) (on|at) (1|2|3|4|5) hp
  - (no|not much) (loss|use|good|sense|points|luck|chance), out of (reach|range|ideas|luck), nothing (is |)in (reach|range), has had, (is|'s|are) (over|done for|winning|losing|ahead|behind), looks (like|grim|bad|nasty|lonely)
  - nothing (else |)to (do|attack|hit|fight)(| yet| here), too much for (me|us), nothing on the table(| to fight), only one left
  - (only |)got (1|2|3|4|5) hp, (1|2|3|4|5|6)hp, still (ahead|behind|in the lead), at full (health|strength|hp), (miles|way|far) (behind|ahead), we need (her|him), keeping (my|her|his) distance
  - (the |)(shortest|easiest|safest|smallest risk|best bet|best odds), too hot, (can't|cannot) afford, getting crowded
  - (looks|sounds|seems) (safest|easiest|beatable|doable|winnable), whatever, out of (cards|chips), as far as (she|he|it|i) (gets|get|can go|can get)
  - (nearly |almost |)done for, still healing, (is |'s )looking (grim|bad|good|up), (just|only) a scratch
  - no (buns|sp|chips) left, (this |that |it )looks grim
  - (only |only got |got |has |only has )(1|2|3|4|5) hp left, nothing (in reach |in range |near enough |)to (attack|hit|fight)(| yet), (doesnt|dont|wont) (need|use one|use it|have one), (can't|cant|cannot|couldn't) (dent|hurt|scratch|reach|get at|get through)
  - (hasnt|havent) got, (have|got) loads, in no state to (fight|attack), only (1|2|3|4|5)hp left, a bit battered, battered
  - (all |)(miss|misses), scor<e>, (win|wins), (get|gets) lucky, happen<s>, surviv<e>, (do|does) the trick, (do|does) (her|him|us|me) good, be enough, be fun
plenty:
  - (two|three|four|a pair of|too many|so many|plenty of|lots of|loads of|several)
  - (got|have|holding|hold) (2|3|4|two|three|four), (have|got) a spare, the two, to spare
  - (i've|i have|i've got|got) (plenty|loads|lots)
postscript: ps, p.s, p.s., pps, p.p.s., btw, by the way
introduction: here, this is, speaking

negation:
  plain:
    - (not|no|never|nor|neither|without|except|but|other than|rather than|avoid|refuse|cannot|dont|wont|cant|doesnt|❌|✕|✗|🚫|⛔|🙅|👎|🛑)
    - (don|doesn|didn|won|can|isn|aren|shouldn|wouldn|couldn|mustn|haven|hasn|hadn|wasn|weren|needn)'t
    - hasnt, havent, isnt, arent, didnt, shouldnt, wouldnt, couldnt
  # These name something that the orders do without. A remark that says no more than that is left out.
  forgoing:
    - can wait, (will|'ll) have to wait, saving, (i'll|i will) save, leaving, (i'll|i will) leave, skipping, no need for, never mind the
    - (is|'s|are) yours, (i'll|i will) ignore the, ignoring the
# A weak doubt is common in chat. In a remark it holds nothing back, unless the remark is about the orders.
retraction:
  strong:
    - (cancel|undo|scratch that|ignore|disregard|take that back|kidding|joking|jk|nope|nah)
    - (i mean|i meant|correction|on second thought|on second thoughts|second thoughts|changed my mind|change of plan|change of heart|not yet|~~)
    - (strike|bin|scrap|forget|delete|belay|erase|scrub|void|drop|skip) (that|this|all that|the above) (order|lot|last bit), (strike|scrub|delete|belay|erase|void|bin) that
    - (take|taking) it (|all )back, on reflection, then again, (start|starting) (over|again), withdrawn, retract<s>, rethink(|ing), reconsider<s>
    - mistyped, misread, misclick, by accident, accidentally, (thumb|finger) slipped, wrong (one|button|card|game|thread|address|way round)
    - (swap|swapped|switch|switched|replace|reverse|amend|revise|revised|edit|correct) (the|that|those|them|it|to), other way (round|around), in its place
    - (oh|no|but|hmm|ah|please) wait, wait (no|a sec|a second|a minute|a moment|up), psych, only (messing|teasing), as if, yeah right
    - scrap (it|that|this), hang fire, think again, flip (that|those|the two|the order), where i (put|wrote|said|typed)
  weak: actually, instead, hold on, hang on, hold tight, hold up
  # These can only take back what came before them.
  backward: never mind, nevermind, oops, whoops, typo, mistake, my bad, make that, (change|swap|switch) (that|it) (to|for), scratch the
question: ["?", ❓, ❔, (what|which|who|where|why|how|whether), (can|could|should|shall|may|do|would) (i|we|you), (does|is|would|will|did) (that|this)]
condition:
  strong:
    - if, unless, whenever, until, till, provided, providing, assuming, in case, as long as, so long as, otherwise, depending, depends
    - subject to, pending, on (condition|the condition|the understanding), hinges, contingent, conditional, only (when|once|after|with)
    - the moment, as soon as, in the event, supposing, barring, failing (that|which), say the word
  weak: when, once, after, before
alternative:
  plain: or, either, alternatively, option(|s), alternative, plan b
  weak: toss-up, toss up, coin(| toss| flip), equally
hedge:
  # Before the orders, these count only if they are about them.
  mild:
    - probably, might, guess, suppose, not sure, unsure, tempted, tempting, i (think|guess|suppose)
  strong:
    - (maybe|perhaps|possibly|thinking|wonder|wondering|considering|🤔|🤷)
    - (suggest|suggests|suggested|suggestion|for example|for instance|e.g.|later)
    - (draft|drafted|sketch|pencil|pencilled|penciled|provisional|provisionally|tentative|tentatively|placeholder|preliminary|unofficial|official|wip)
    - (idea|ideas|proposal|propose|advice|advises|advised|recommends|recommendation|reckons|verdict|opinion|opinions|thoughts|feedback|objections|wish list)
    - (undecided|deciding|decide|dithering|mulling|chewing|pondering|weighing|debating|leaning|inclined|torn|stumped|hesitant|hesitating|wavering|gut feeling|instinct)
    - (confirm|confirmation|commit|committing|finalise|finalize|double-check|double check|check with|checking|approval|agrees|agreeing|convinced)
    - (hypothetical|hypothetically|in theory|theoretically|imagine|pretend|dream|dreamt|practice|practise|practising|test|testing|rehearsal|dry run|hindsight)
    - (to follow|to come soon|to come later|coming soon|coming later|shortly|in progress|in the works|on ice|on hold|hold off|hold that|hold fire|sit on|stand by for|stay tuned)
    - sleep on, think about, think it over, think on, get back to you, come back to, let you know, leave it with me, write again, working (out|on), work (it|this) out
    - give me (a|an|five|ten|until|till) (minute|moment|sec|second|bit|hour|day|while|minutes), more time, (real|proper|actual|final|finished) (answer|order|orders|sheet|move|one) (to|is|will|after|in|comes|coming)
    - (wants|told|tells|telling|begging|urging|asked|asking) me, according to, note to self, looking ahead, (for|in) (future|a later round), brb, tbc, tbd
    - (allowed|legal|permitted|valid), (was|were) (going to|gonna|the plan), had planned, nearly (sent|said|wrote), almost (sent|said|wrote)
    - tip, tips, unconvinced
    - keeps (texting|telling|saying|nagging), (order|orders|move|answer|more|details|rest) to come, old plan
    - (answer|reply|respond|write) properly, proper (answer|reply)
  weak:
    - may, could, would, should, can, think, next time, says, said
    - save (it|my card|that|them|mine) for later
tags:
  telling: would, should, can
  please: please, pls, plz, kindly
  thanks: ["*thank*", cheers, thx, ta]
  # A remark with one of these may be one more order.
  ordering: ["*please", "*please *", pls, plz, kindly, "*would like*", "*'d like*", "*also*", too, as well, want to, wants to]
  subject: he, she
  is: ["'s"]
  article: the, that
  restating: i meant, i mean
  erring: mistyped, misclick, wrong (one|button|card|way round)
  apology: sorry
  one: one, one of (them|those), one of these
  forgoing: no  # of a weapon or a deed, with orders still to come
  # Like `it`, these may stand for what a remark has named.
  pointing: that, that one
  # A doubt or a time beside one of these is about the orders.
  these_orders: this, this is, (does|is|would|will) this, following, below, (|my )(order|orders)
  other_time:
    - always, often, usually, yesterday, tomorrow, tonight, last (time|turn|round|week), earlier, ago
    - (|in the |for the )next (turn|round)
  next_turn: (|in the |for the )next (turn|round)
  open: why, who, where  # A question that these open does not ask whether to give the orders after it.
  # A sentence of its own with one of each only says how things may turn out.
  likelihood: maybe, perhaps, probably, might, may, should, can, can't, won't
  outcome: ["*miss*", "*scor*", "*win", "*wins", "*luck*", "*happen*", "*surviv*", "*trick*", "*good", "*enough*", "*points", "*fun"]
  holding: hang on, hold on, hold tight  # a cheer, if an ally is named
context:
  - speaker ["only"] verb => filler
  - chat|stop [dash|":"] => comma  # Hi - …
  - ^ "hm"|"hmm"|"huh"|"eh"|"oh"|"really" ["?"] any => stop "."
  - any noun [+thanks] => filler +please  # kick sm4 thx
  - comma|dash ["sorry"] comma +article|"its"|"his"|"her" => retraction  # M21, sorry, the wounded one
  # With `please` or thanks, `could you` is only politeness, and its question mark a full stop.
  - '["could you"|"would you"] with +please => filler "please" +request'
  - '["could you"|"would you"] ... +thanks => filler "please" +request'
  - +thanks ... ["could you"|"would you"] => filler "please" +request
  - '["could"|"can you"] with +please => filler "will" +request'
  - '["could"|"can you"] !stop&!"?"* noun +thanks => filler "will" +request'
  - +request !stop&!"?"* ["?"] => stop "."
  - '[+telling] with +request => filler "will"'
  # `Can Wolf go to G7, please?` may really ask, and `Wolf should go to G7` cannot.
  - '[+telling] !stop* "?" => same'
  - '[+telling] with +please => filler "will"'
  - actor|+subject ["should"] => filler "will" +request
  - ^ ["easy"|"simple"] comma => filler
  - '["how"|"what"] unknown|praise|state|filler|noun filler|unknown|praise|noun* "!" => praise'  # How marvellous!
  - ^|stop "well"|"nicely" [verb] => praise  # Well carried!
  - any ["i think"|"i guess"|"i suppose"] joint|reason|$ => filler
  - comma ["shall we"] "?" => filler +request
