"""The lists of handovers."""

from flask import Blueprint, render_template, request

from slotwise.storage import HandoverMessage, Store, StoredHandover

PAGE_SIZE = 50
_LAST_PAGE = 1_000_000


def pages(store: Store) -> Blueprint:
    blueprint = Blueprint("queue", __name__)

    @blueprint.get("/")
    def waiting() -> str:
        return _list(store, is_open=True)

    @blueprint.get("/handed-back")
    def handed_back() -> str:
        return _list(store, is_open=False)

    return blueprint


def _list(store: Store, *, is_open: bool) -> str:
    page = min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
    found = store.handovers.list(
        open=is_open, oldest_first=is_open, limit=PAGE_SIZE + 1, offset=(page - 1) * PAGE_SIZE
    )
    rows = [(handover, _last_message(store, handover)) for handover in found[:PAGE_SIZE]]
    return render_template(
        "queue.html", rows=rows, is_open=is_open, page=page, has_more=len(found) > PAGE_SIZE
    )


def _last_message(store: Store, handover: StoredHandover) -> HandoverMessage | None:
    """None until an agent has replied."""
    messages = store.handovers.messages(handover.id)
    return messages[-1] if any(message.speaker == "agent" for message in messages) else None
