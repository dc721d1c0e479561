"""Rules as data, and the tree operations that run them."""
