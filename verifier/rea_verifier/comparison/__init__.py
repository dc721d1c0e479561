"""Compares two content views as their rules say."""
