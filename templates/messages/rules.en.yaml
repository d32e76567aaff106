rulebook: Rulebook
contents: Contents
box:
  example: Example
  tip: Tip
  note: Note
  important: Important
  warning: Warning
  caution: Caution
