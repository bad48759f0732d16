"""Request Tracker 5, through its REST2 API."""

import base64

from slotwise.desks import summary
from slotwise.outbound.service import Service
from slotwise.records import HandoverPayload
from slotwise.storage import HandoverMessage

_PAGE_SIZE = 100
_CUSTOMER_WROTE = "The customer wrote"


class RequestTracker:
    """The token's user needs SeeQueue, CreateTicket, ShowTicket, CommentOnTicket and ShowTicketComments."""

    def __init__(self, url: str, token: str, *, queue: str = "General") -> None:
        self._queue = queue
        self._api = Service(
            "Request Tracker",
            f"{url.strip().rstrip('/')}/REST/2.0",
            headers={"Authorization": f"token {token}"},
        )

    def open_ticket(self, handover: HandoverPayload) -> str:
        query = {"query": f"Subject LIKE '{handover['id']}'"}
        if tickets := self._api.json("GET", "/tickets", params=query)["items"]:
            return str(tickets[0]["id"])
        # With no requestor, RT sends no auto-reply that would quote the form to the customer.
        ticket = {
            "Queue": self._queue,
            "Subject": summary.subject(handover),
            "Content": summary.plain_text(summary.sections(handover)),
            "ContentType": "text/plain",
            "Attachments": [_attachment(file) for file in summary.attachments(handover)],
        }
        return str(self._api.json("POST", "/ticket", json=ticket)["id"])

    def forward(self, ticket: str, handover: HandoverPayload, message: HandoverMessage) -> None:
        subject = f"{_CUSTOMER_WROTE} (message {message.id})"
        if self._latest_comment(ticket) != subject:
            content = f"{_CUSTOMER_WROTE}: {summary.message_line(message.text)}"
            comment = {"Subject": subject, "Content": content, "ContentType": "text/plain"}
            self._api.send("POST", f"/ticket/{ticket}/comment", json=comment)

    def _latest_comment(self, ticket: str) -> str | None:
        """The subject of our last comment. We post in order, so only that one can be a repeat."""
        query = {"fields": "Subject", "orderby": "id", "order": "DESC", "per_page": _PAGE_SIZE}
        page = 1
        # RT tells only its administrators whether there is a next page, so read on until one is empty.
        while parts := self._api.json("GET", f"/ticket/{ticket}/attachments", params={**query, "page": page})[
            "items"
        ]:
            for part in parts:
                if (part.get("Subject") or "").startswith(_CUSTOMER_WROTE):
                    return str(part["Subject"])
            page += 1
        return None


def _attachment(file: summary.Attachment) -> dict[str, str]:
    content = base64.b64encode(file.content).decode()
    return {"FileName": file.name, "FileType": file.media_type, "FileContent": content}
