"""Rasa's socket.io channel, with `session_persistence` working on current releases of python-socketio."""

import uuid
from inspect import isawaitable
from typing import Any

from rasa.core.channels import socketio as stock
from sanic import Blueprint

from slotwise.channels.connector import OnMessage


class SocketIOInput(stock.SocketIOInput):  # type: ignore[misc]
    def blueprint(self, on_new_message: OnMessage) -> Blueprint:
        routes = super().blueprint(on_new_message)
        self.sio.on("session_request", self._join_session, namespace=self.namespace)
        return routes

    async def _join_session(self, sid: str, data: dict[str, Any] | None = None) -> None:
        session_id = (data or {}).get("session_id") or uuid.uuid4().hex
        if self.session_persistence:
            entering = self.sio.enter_room(sid, session_id, namespace=self.namespace)
            # Newer releases make this a coroutine. Rasa does not await it, so its replies go to an empty room.
            if isawaitable(entering):
                await entering
        await self.sio.emit("session_confirm", session_id, room=sid, namespace=self.namespace)
