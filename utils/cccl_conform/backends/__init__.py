"""The compilers and devices, and the toolkit and runner behind them."""
