class DeclarationError(ValueError):
    """A form is declared wrongly. Raised at start-up, with the remedy in its message."""
