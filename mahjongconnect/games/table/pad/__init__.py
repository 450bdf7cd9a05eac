"""The score pad: an evening with real tiles, reckoned by the same ledger as the game."""
