"""Gives the engine the project's functions and the record of submissions, with a timeout on every call."""

import asyncio
import json
import logging
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from slotwise.adapter import threads
from slotwise.declarations.calls import Context, Option, Provider, Reject, Submission
from slotwise.declarations.form import Form
from slotwise.declarations.slot import Slot
from slotwise.engine.backend import Outage, OutcomeUnknown
from slotwise.engine.keys import handover_id, submission_key
from slotwise.engine.masking import is_masked, masked_values, scrubbed, secrets_in
from slotwise.engine.view import items_of, loaded, skipped_in, sources_of
from slotwise.message import Stored
from slotwise.reading import read_value
from slotwise.records import Records, Run, SubmissionRecord
from slotwise.state import Booking, State
from slotwise.wording.handover import bare_handover, with_form
from slotwise.wording.sentences import Sentences

logger = logging.getLogger(__name__)

# A provider may be an endless generator, and every option that it gives may need a check.
MAX_OPTIONS = 50


@dataclass(frozen=True)
class ProjectBackend:
    form: Form
    # The conversation, without the form's values.
    context: Context
    records: Records
    sentences: Sentences

    async def check(self, slot: Slot, value: Stored, values: Mapping[str, Stored]) -> Reject | None:
        assert slot.validate is not None
        try:
            answer = await self._call(slot.validate, slot.parser.load(value), self._with(values))
        except Reject as refusal:
            return refusal
        except Exception as error:
            raise self._outage(f"The validator of slot {slot.name!r}", error) from None
        if answer is not None:
            # Taking `return False` for a pass would accept what the project meant to refuse.
            logger.error(
                "The validator of slot %r returned a value. Return nothing, or raise Reject.", slot.name
            )
            raise Outage
        return None

    async def options(self, slot: Slot, provider: Provider, values: Mapping[str, Stored]) -> list[Option]:
        try:
            given = await self._call(provider, self._with(values))
            if isinstance(given, Iterable) and not isinstance(given, list | tuple | str | Mapping):
                given = await self._call(list, islice(given, MAX_OPTIONS))
            items = given[:MAX_OPTIONS] if isinstance(given, list | tuple) else [given]
            return [option for item in items if item is not None for option in self._stored(slot, item)]
        except Exception as error:
            raise self._outage(f"A function that gives values for slot {slot.name!r}", error) from None

    async def latest_submission(self, state: State) -> SubmissionRecord | None:
        try:
            return await threads.query(self.records.latest_submission, self._run(state))
        except Exception as error:
            raise self._outage("Reading the record of submissions", error) from None

    async def submit(self, state: State, booking: Booking) -> Any:
        record = await self._begin(state, booking)
        if record.status == "done":
            return record.result
        if record.status == "refused":
            raise Reject(record.result["reason"])
        booking.message_id = record.message_id
        # The call outlives the timeout, so that a late answer is still recorded.
        attempt = threads.in_background(self._attempt(booking, self._submission(state, booking)))
        try:
            return await asyncio.wait_for(asyncio.shield(attempt), self.form.timeout)
        except Reject:
            raise
        except Exception as error:
            self._outage(f"The submit function of form {self.form.name!r}", error)
            raise OutcomeUnknown from None

    async def _begin(self, state: State, booking: Booking) -> SubmissionRecord:
        run = self._run(state)
        record = SubmissionRecord(
            submission_key(run, booking.revision),
            run,
            booking.revision,
            booking.message_id,
            masked_values(self.form, booking.values),
            replaces=submission_key(run, state.booked.revision) if state.booked else None,
        )
        in_doubt = replace(state, unsettled=booking, gave_up="outcome_unknown")
        bare = bare_handover(
            handover_id(run, in_doubt), run.conversation, self.context.now, self.sentences, []
        )
        try:
            if_abandoned = with_form(bare, self.form, in_doubt, self.sentences)
            return await threads.query(self.records.begin_submission, record, if_abandoned)
        except Exception as error:
            raise self._outage("Recording a submission", error) from None

    async def _attempt(self, booking: Booking, submission: Submission) -> Any:
        finish = self.records.finish_submission
        try:
            answer = await threads.call(self.form.submit, submission, self._with(booking.values))
        except Reject as refusal:
            await threads.write_or_keep_trying(finish, submission.key, "refused", {"reason": refusal.reason})
            raise
        # NaN is no JSON, and must not reach the answer to Rasa.
        plain = json.loads(json.dumps(answer, default=str), parse_constant=str)
        result = scrubbed(plain, secrets_in(self.form, booking.values))
        await threads.write_or_keep_trying(finish, submission.key, "done", result)
        return result

    def _submission(self, state: State, booking: Booking) -> Submission:
        def described(booking: Booking, values: Mapping[str, Stored]) -> Submission:
            key = submission_key(self._run(state), booking.revision)
            return Submission(
                key, loaded(self.form, values), message_id=booking.message_id, result=booking.result
            )

        # An earlier booking that was learnt of from the record may have only the masks of its secrets.
        booked = state.booked.values if state.booked else {}
        known = {name: value for name, value in booked.items() if not is_masked(value)}
        return replace(
            described(booking, booking.values),
            sources=sources_of(self.form, state),
            skipped=tuple(skipped_in(self.form, state)),
            replaces=described(state.booked, known) if state.booked else None,
        )

    def _stored(self, slot: Slot, item: Any) -> list[Option]:
        """Text is read by the slot's parser, so a sender id or a Rasa slot can stand as a value."""
        value, note = (item.value, item.note) if isinstance(item, Option) else (item, "")
        if not isinstance(value, str):
            return [Option(slot.parser.dump(value), note)]
        if value in slot.parser.options() or slot.parser.kind in ("text", "entity"):
            return [Option(value, note)]
        found = read_value(self.form, slot.name, value, self.context.now)
        return [Option(stored, note) for stored in items_of(slot, found)]

    async def _call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return await asyncio.wait_for(threads.call(function, *arguments), self.form.timeout)

    def _with(self, values: Mapping[str, Stored]) -> Context:
        return replace(self.context, values=loaded(self.form, values))

    def _run(self, state: State) -> Run:
        return Run(self.context.sender_id, self.form.name, state.run)

    def _outage(self, what: str, error: Exception) -> Outage:
        # An exception's message may quote a sensitive value.
        has_secrets = any(slot.sensitive for slot in self.form.slots)
        if isinstance(error, asyncio.TimeoutError):
            logger.error("%s timed out.", what)
        else:
            logger.error("%s raised %s.", what, type(error).__name__, exc_info=None if has_secrets else error)
        return Outage()
