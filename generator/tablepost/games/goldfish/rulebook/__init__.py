"""What the rule sheet shows of Goldfish Hero: its figures, worked examples and pictures."""
