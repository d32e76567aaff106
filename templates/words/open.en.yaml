# The open table's orders. The first word of each list is the one that reports use.
verb:
  draw: draw(|s|ing), drew, draw(|s|ing) another, pick(|s|ing|ed) up, hit me
  take: tak<e>, took, grab(|s|bing|bed), steal(|s|ing), pick<s>, retriev<e>
  deal: deal(|s|ing|t), deal(|s|ing|t) out
  play: play<s>, lay(|s|ing), laid, (lay|lays|put|puts) down, lead(|s|ing), meld<s>, cast(|s|ing), deploy<s>
  discard: discard<s>, throw(|s|ing) away, toss<es>, dump<s>, ditch<es>
  give: giv<e>, gave, hand(|s|ing|ed) over, pass<es>
  move: mov<e>, put(|s|ting), plac<e>, return<s>, put(|s|ting) back, send(|s|ing), slid<e>, advanc<e>, sail<s>, march<es>, go(|es|ing), tuck<s>
  shuffle: shuffl<e>, reshuffl<e>, mix<es>
  peek: peek<s>, look<s>, scry
  search: search<es>, look<s> through
  show: show<s>, reveal<s>
  read: read(|s|ing), describe, explain, text
  flip: flip(|s|ping|ped), turn<s> over
  turn: turn<s>, rotat<e>
  tap: tap(|s|ping|ped), exhaust<s>
  untap: untap(|s|ping|ped), straighten<s>
  mark: mark<s>
  roll: roll<s>, throw(|s|ing)
  seal: seal, seals, sealed, sealing
  done:
    - done
    - (end|ends|ending|finish|finishing) (my |the |of |of my |)turn
    - (pass|i'm finished|i am finished|finished|all done|your turn|next player|pass the turn|my turn is over)
  finish: finish, finish the game, end the game, end game, game over
  win: wins, win, won, (is|are) the (winner|winners)
  agree: agree, agreed, agrees, accept, accepted
  gain: gain<s>, get(|s|ting), got, add<s>, earn<s>, collect<s>, receiv<e>, scor<e>
  pay: pay(|s|ing), paid, spend(|s|ing), spent, los<e>, lost, subtract<s>
  set: set(|s|ting), reset
end:
  top: top, topmost
  bottom: bottom, bottommost
under: under, underneath, beneath
random: random, at random, randomly, blind
all: all, all of, everything, whole, entire, the lot, every
each: each, apiece, (each|every) player, each of us, everyone, everybody
face:
  down: face down, face-down, facedown, hidden, secretly
  up: face up, face-up, faceup, openly
lie:
  sideways: sideways
  upright: upright, straight
over: over
unit: card, cards, piece, pieces, token, tokens, chit, chits, tile, tiles, counter, counters, copy, copies
some dice: die, dice
purpose: for
number: {1: one, 2: (two|both), 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve, 13: thirteen}
preposition:
  to: up to, back to, back into, back on, back onto, back in
filler: back, more, another, new, extra, here, own, by, hex, square, cell
