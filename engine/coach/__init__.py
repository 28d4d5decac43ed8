"""The facts behind advice, from one seat's view. Only `study`, `potential` and `keep_rates` need numba."""
