# The English words of every game. docs/orders.md explains the roles. Words are in lower case and half-width.
endings:
  s: (|s|ed|ing)
  es: (|es|ed|ing)
  e: (e|es|ed|ing)

stop: [., "!"]
comma: [",", /]
and: and, &, +, also, plus, while, meanwhile, as well, too
then: then, where (she|he|it|i), from there, third, fourth, last of all, for the last one, after which, and then, next, after that, afterwards, followed by, finally, lastly, second, secondly, again
first: first, firstly, first of all
quote: ['"', "'", "`", “, ”, „]
bold: ["**", __, "[b]", "[/b]"]
speaker: i, my, we, our, i'll, i will, i'd like to, i would like to, we'll, i shall, i'm, i am, im, ill
self: me, myself
pronoun: it, him, her, them, he, she, they

preposition:
  toward: toward, towards, in the direction of
  to: [to, into, onto, up to, as far as, -, --, —, ->, -->, =>, ">", →, ⇒, ➡, ➔, ➜]
  from: from, out of, off
  at: at, on, in, over, against, upon, @
  with: with, using, w/, by using
  for: for
  of: of
  via: via, through, by way of
  near: next to, beside, near, adjacent to, alongside, close to, closer to, in front of, facing
postposition:
  of: ["'s"]

auxiliary:
  be: is, are
  have: has, have
filler:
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
  - (it is|it shall be|that's me|for my part|this one|one of|trusty|mighty|sharp|brave|nasty|pesky|very)
  - (in that case|as discussed|as agreed|as promised|as suggested|with pleasure|for good measure|for luck|for safety|today)
  - (referee|ref|gm|tablepost|hmm|hm|um|oh|ah|aha|ha|yeah|alright then|all right|anyway|poor)
  - (need|needs|have|has|choose|chooses|opt|opts|decide|plan|plans) to
  - (i'd like|i would like|i'd|we're|we are|i've|i have decided to|i've decided to)
  - (:|*|_|#|•|~|=)
  - "("
  - ")"
  - "["
  - "]"
  - "||"
  - ":)"
  - (:d|:p|:-d|xd|lol|haha|hehe|^^|^_^|😀|😃|😄|😁|😆|😅|😂|🙂|😊|😉|😎|😤|😈|🙏|👍|💪|🤞|🔥|✨|🎉|🎲|🐟|🐠|🐾|⚔|💥)
  - ":-)"
  - ":("

greeting:
  - (hi|hello|hey|dear|good morning|good evening|morning|evening)(| all| everyone| everybody| there| folks| guys)
  - (thanks|thank you|thx|ty|many thanks|cheers)(| all| everyone| again| a lot| very much)
  - (regards|best regards|kind regards|best wishes|best|bye|see you|good night|good luck|wish me luck|fingers crossed)
  - (good game|have fun|enjoy|talk soon|take care|sincerely|yours|all the best|go team|your turn|your move)
  - (sorry|apologies|here goes|here we go|over to you|that's all|that's it|that is all|sent from my)
  - sorry(| i'm| i am| to be| for being| this is) (late|slow)
  - sorry for the (delay|wait|late reply)
praise: hope, hopefully, nice, great, good, well done, well played, wow, phew, ouch, oops, yay, gg, congrats, lovely, awesome, ugh
remark: was, were, thanks for, thank you for, always, often, usually, yesterday, tomorrow, tonight, last (time|turn|round|week), earlier, ago

negation:
  - (not|no|never|nor|neither|without|except|but|other than|rather than|avoid|cannot|dont|wont|cant|doesnt|❌|✕|✗|🚫)
  - (don|doesn|didn|won|can|isn|aren|shouldn|wouldn|couldn|mustn)'t
retraction:
  - (cancel|undo|scratch that|ignore|disregard|never mind|nevermind|take that back|instead|actually|kidding|joking|jk)
  - (i mean|i meant|correction|on second thought|on second thoughts|changed my mind|hold on|hang on|not yet|~~)
question: ["?", (what|which|who|where|why|how|whether), (can|could|should|shall|may|do|would) (i|we|you)]
condition: if, unless, when, whenever, once, until, provided, assuming, in case, as long as, after, before, otherwise, depending
alternative: or, either, alternatively
hedge:
  - (maybe|perhaps|probably|possibly|might|may|could|would|should|can|think|thinking|guess|suppose|wonder|considering)
  - (not sure|unsure|tempted|suggest|for example|e.g.|later|next turn|next round|next time|🤔)
