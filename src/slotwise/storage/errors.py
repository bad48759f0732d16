"""The store's own errors. A database that cannot be reached raises SQLAlchemy's."""


class StorageError(Exception):
    """The message says what is wrong and is fit to show."""


class UnknownHandover(StorageError):
    def __init__(self, handover_id: str) -> None:
        super().__init__(f"There is no handover {handover_id!r}.")


class HandedBack(StorageError):
    def __init__(self, handover_id: str) -> None:
        super().__init__(f"Handover {handover_id} has been handed back: the bot has the conversation.")
