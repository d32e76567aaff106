"""The deck in protograf. It reads its own command line, so the table is always `deck.csv`."""

import protograf as pg

pg.Create(filename="protograf.pdf", paper="A4", margin=0.5)
pg.Data(filename="deck.csv")
pg.Deck(cards=1, width=6.3, height=8.8)
pg.Card(
    "*",
    pg.rectangle(x=0, y=0, width=6.3, height=8.8, fill="#e6f2ff"),
    pg.rectangle(x=0.3, y=0.3, width=5.7, height=1.1, rounding=0.2),
    pg.rectangle(x=0.3, y=4.3, width=5.7, height=4.2),
    pg.circle(cx=3.15, cy=2.8, radius=1),
    pg.text(text=pg.T("{{ title }}"), x=3.15, y=1, font_size=14),
    pg.text(text=pg.T("{{ body }}"), x=0.5, y=4.5, width=5.3, height=3.8, font_size=10, wrap=True, align="left"),
)
pg.Save()
