"""Gnumeric's XML."""
