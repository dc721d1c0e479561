"""OpenDocument text, and the paragraphs and drawings that presentations share with it."""
