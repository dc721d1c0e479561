"""Finding and matching the members of a list or an element."""
