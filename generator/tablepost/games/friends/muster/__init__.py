"""The muster, in which the players build or take their own units before the battle (F56)."""
