"""One handover: its page, and what an agent does there."""

import secrets
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from slotwise.desks import Agent
from slotwise.storage import HandedBack, Store, StoredHandover
from slotwise.web.entries import BadEntry, Entries

# The longest message that Twilio sends, which is the least of the channels that Rasa can push to.
MAX_REPLY_LENGTH = 1600
_TOO_LATE = "The bot has this conversation again, so that was not sent."


def pages(store: Store, agent: Agent, entries: Entries) -> Blueprint:
    page = _Page(store, agent, entries)
    blueprint = Blueprint("handover", __name__, url_prefix="/handovers/<handover_id>")
    blueprint.get("")(page.show)
    blueprint.post("/reply")(page.reply)
    blueprint.post("/slots")(page.save_slots)
    blueprint.post("/hand-back")(page.hand_back)
    blueprint.post("/send-again")(page.send_again)
    return blueprint


@dataclass(frozen=True)
class _Page:
    store: Store
    agent: Agent
    entries: Entries

    def show(self, handover_id: str) -> str:
        return self._render(self._get(handover_id), {})

    def reply(self, handover_id: str) -> ResponseReturnValue:
        handover = self._get(handover_id)
        text = "\n".join(request.form.get("reply", "").splitlines()).strip()
        if not handover.open:
            return self._render(handover, {"reply": _TOO_LATE}), HTTPStatus.CONFLICT
        if not text:
            return self._refuse(handover, {"reply": "Write a reply first."})
        if len(text) > MAX_REPLY_LENGTH:
            return self._refuse(handover, {"reply": f"Keep a reply to {MAX_REPLY_LENGTH} characters."})
        self.agent.reply(handover_id, text, message_id=_reply_id(text))
        return _back_to(handover, "reply")

    def save_slots(self, handover_id: str) -> ResponseReturnValue:
        handover = self._get(handover_id)
        if problems := self._save(handover):
            return self._refuse(handover, problems)
        return _back_to(handover, "form")

    def hand_back(self, handover_id: str) -> ResponseReturnValue:
        """Saves first, so that a value that was typed but not saved is not lost."""
        handover = self._get(handover_id)
        if problems := self._save(handover):
            return self._refuse(handover, problems)
        if not handover.open:
            flash("It had been handed back already.")
        elif self.agent.hand_back(handover_id):
            flash("The bot has resumed.")
        else:
            flash("The bot resumes when the customer next writes.")
        return _back_to(handover)

    def send_again(self, handover_id: str) -> ResponseReturnValue:
        handover = self._get(handover_id)
        if self.store.handovers.send_again(handover_id):
            flash("Queued. A running action server delivers it.")
        else:
            flash("It is delivered already, or is being delivered now.")
        return _back_to(handover)

    def _save(self, handover: StoredHandover) -> dict[str, str]:
        """Stores each entry that can be read, and gives the problems with the others by field."""
        problems = {}
        for slot in handover.payload["slots"]:
            field = f"slot-{slot['name']}"
            typed = request.form.get(field)
            # An untouched field must not undo what a colleague has saved since the page was loaded.
            if typed is None or typed.strip() == request.form.get(f"was-{field}"):
                continue
            try:
                text = self.entries.to_store(handover.payload["form"], slot, typed.strip())
                self.agent.set_slot(handover.id, slot["name"], text)
            except BadEntry as problem:
                problems[field] = str(problem)
            except HandedBack:
                if text != handover.changes.get(slot["name"], ""):
                    problems[field] = _TOO_LATE
        return problems

    def _get(self, handover_id: str) -> StoredHandover:
        handover = self.store.handovers.get(handover_id)
        if handover is None:
            abort(HTTPStatus.NOT_FOUND, "There is no such handover. It may have been purged.")
        return handover

    def _refuse(self, handover: StoredHandover, problems: Mapping[str, str]) -> ResponseReturnValue:
        return self._render(self._get(handover.id), problems), HTTPStatus.UNPROCESSABLE_ENTITY

    def _render(self, handover: StoredHandover, problems: Mapping[str, str]) -> str:
        return render_template(
            "handover.html",
            handover=handover,
            payload=handover.payload,
            messages=self.store.handovers.messages(handover.id),
            can_push=self.agent.can_push(handover.payload["channel"]),
            entries=self.entries,
            problems=problems,
            page_id=secrets.token_hex(8),
        )


def _reply_id(text: str) -> str | None:
    """The same for a double click or a resent form, but not for other words typed after going back."""
    page_id = request.form.get("page_id")
    return uuid.uuid5(uuid.NAMESPACE_OID, f"{page_id} {text}").hex if page_id else None


def _back_to(handover: StoredHandover, anchor: str | None = None) -> ResponseReturnValue:
    return redirect(url_for("handover.show", handover_id=handover.id, _anchor=anchor), HTTPStatus.SEE_OTHER)
