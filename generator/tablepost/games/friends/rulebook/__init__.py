"""What the rule sheet shows of Friends vs Ceruleans: its tables, worked examples and maps."""
