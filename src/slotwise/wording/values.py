"""Words values and lists of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from babel.lists import format_list

from slotwise.declarations.form import Form
from slotwise.declarations.slot import Slot
from slotwise.engine.masking import MASK
from slotwise.message import Stored
from slotwise.wording.sentences import Sentences


@dataclass(frozen=True)
class ValueWords:
    form: Form
    sentences: Sentences
    spoken: bool = False

    def show(self, slot: Slot, value: Stored, joined_by: Literal["standard", "or"] = "standard") -> str:
        if value is None:
            return self.sentences.say("no_value", slot)
        if slot.sensitive:
            return self.sentences.say("hidden", slot) if self.spoken else MASK
        word = slot.parser.speak if self.spoken else slot.parser.show
        items = value if isinstance(value, list) else [value]
        return self.join([word(item, self.form.locale) for item in items], joined_by)

    def summary(self, values: Mapping[str, Stored]) -> str:
        slots = [slot for slot in self.form.slots if slot.name in values]
        return self.join(
            [
                self.sentences.say(
                    "summary_item", slot, label=slot.label, value=self.show(slot, values[slot.name])
                )
                for slot in slots
            ]
        )

    def join(self, items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
        return items[0] if len(items) == 1 else format_list(items, style, self.form.locale)
