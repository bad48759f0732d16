"""Conversations that go through the real engine, and are logged as the Rasa actions log them."""

import uuid

from actions.reschedule import reschedule
from slotwise.records import Run
from tests.engine.dialogue import MONDAY, Dialogue


class Customer(Dialogue):
    def __init__(self, store, form=reschedule, at=MONDAY):
        super().__init__(form)
        self.store, self.now, self.name = store, at, uuid.uuid4().hex

    def says(self, *messages):
        for text in messages:
            self.send(text)
        return self

    def _keep(self, outcome):
        if state := outcome.state:
            self.store.log(Run(self.name, self.form.name, state.run), state.turns, self.now, outcome.events)
        return super()._keep(outcome)
