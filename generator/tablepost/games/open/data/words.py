"""The open table's tables of words, and the blanks in an action's orders."""

import re

from tablepost.referee.word_table import WordTable

WORDS = WordTable("open")
USUAL_NAMES = WordTable("open_names")
BLANK = re.compile(r"\{([0-9]{1,2})(?:\.(\w+))?\}")  # `{1}`, or `{1.cost}` for a cell of the piece named there
