"""Plans and builds libcu++'s own lit tests by their rules."""
