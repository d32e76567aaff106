replay:
  over: The game is over, so this replay shows every secret.
  running: The game is still running, so this replay shows only what everybody knows.
  back: Previous step
  next: Next step
  step: Step
  keys: Swipe, or use the left and right arrow keys, Home and End.
