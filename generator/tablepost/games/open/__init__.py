"""The open table: any pack by post. The referee keeps the pieces, the secrets and the dice; players keep the rules."""
