replay:
  over: The game is over, so this replay shows every secret.
  running: The game is still running, so this replay shows only what everybody knows.
  back: Previous step
  next: Next step
  step: Step
  keys: Swipe, or use the left and right arrow keys, Home and End.
language: English
more: More files
kit:
  title: Print and play
  about: Everything for the table in one PDF. Print it at actual size; its first page says how to cut and glue.
  a4: Kit, A4
  letter: Kit, Letter
  a4_low_ink: Low ink, A4
  letter_low_ink: Low ink, Letter
rules:
  title: Rules
  about: How to set up and play, to read on a phone or to print.
  read: Read the rules
  a4: PDF, A4
  letter: PDF, Letter
game:
  title: A refereed game
  about: A whole game of {steps} steps, with a report and a picture of the table after each.
  replay: Watch the replay
