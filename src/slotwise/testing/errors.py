class CannotRun(Exception):
    """The test cannot be played, so it says nothing about the bot. The message names the remedy."""


class ConversationFailed(AssertionError):
    """The bot did not do what the test expects."""
