"""The one vocabulary of text documents and slides, whatever their format."""
