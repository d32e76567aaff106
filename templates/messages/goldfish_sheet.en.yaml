players: Aki Ben Cho
bang: (!)
hands: The hands (? is the forgotten card)
calls: The calls
afterwards: Left in front of {name}
hit: Hit
missed: Miss
chip: Chip
deck: Deck
first: First monster
techniques: Techniques
chips: Chips
leader: Leader
member: Member
clockwise: The lead passes left
hand: A member's hand
forgotten: Forgotten card
