# What `newcomers.py ask` puts at the head of the cases. The figures in docs/orders.md depend on this wording.
brief: |
  Below are mails from the referee of a game played by post, each followed by the bare facts of what its reader decides.
  Play a different newcomer for each reply: somebody who has read this mail and no manual. Write in the mail's language.
  Read nothing but this file, and do not try your replies on the referee.

  {writers}

  For each case write {orders} replies that give the whole decision and nothing more, and {others} giving no orders
  (chat, a question or thinking aloud, which may well name things of the game). The facts show no wording, so do not copy
  them. A second target is for when the first has gone. Write each reply yourself, and none from a template.

  Save them beside this file as replies.yaml, with every reply in double quotes:

  1:
    orders: ["…", "…"]
    others: ["…"]
writers:
  natural:
    orders: 4
    others: 1
    writers: >-
      Write as real people would: young and old, terse and polite, on a phone or at a desk. Some copy the mail's examples,
      some use their own words, and some add a greeting, a reason, a little chat or a signature.
  own:
    orders: 4
    others: 1
    writers: Never copy the mail's examples. Write in your own words, as to a human host. One reply in four is chatty.
  tricky:
    orders: 6
    others: 2
    writers: >-
      Try to be half understood. Put a part of the orders in a nickname, slang, a postscript or a correction, so that a human
      host would follow you but a program might take only the rest. Make the replies that give no orders look like orders.
