"""Times whole turns through real Rasa servers: our bot, a plain Rasa form, and a form that does nothing.

    .venv/bin/python -m benchmarks.turn_speed PATH/TO/THE/PLAIN/BOT

All are trained on our config.yml plus RegexEntityExtractor, and use the in-memory tracker store. Each
message goes to every bot in turn, in shuffled order, so that a busy machine slows them alike.

Most of a turn is Rasa's fixed cost for each action call, and a custom `action_session_start` is one more call
in a session's first turn. So the empty form runs twice. On our very model, with both actions emptied, it shows
what our code and our events cost: the target is held against that. On a bare domain (our intents, one form,
one slot, no responses, no session action) it shows the least that any form can take.

Exits with 1 if a target is missed.
"""

import argparse
import json
import random
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean, median, quantiles

from benchmarks.speed.bots import BARE, EMPTY, OURS, STOCK, Bot, Turn, running_bots
from benchmarks.speed.talk import AT_ONCE, ORDINARY, STEP_BY_STEP, Report

SESSION_START = "action_session_start"
LONG_CONVERSATIONS = 8

report = Report()
shuffled = random.Random(0).sample


def new_sender() -> str:
    return f"web-{uuid.uuid4().hex}"


def interleaved(bots: dict[str, Bot], rounds: int) -> dict[str, list[Turn]]:
    turns: dict[str, list[Turn]] = {name: [] for name in bots}
    for conversation in ORDINARY * rounds:
        sender = new_sender()
        for text in conversation:
            for name in shuffled(list(bots), len(bots)):
                turns[name].append(bots[name].timed(sender, text))
        for name in bots:
            if not is_good_ending(name, turns[name][-1].reply):
                sys.exit(f"{name} ended {conversation} with {turns[name][-1].reply!r}.")
    return turns


def is_good_ending(name: str, reply: str) -> bool:
    return reply.startswith("Done." if name in (OURS, STOCK) else "What is the order number?")


def own_seconds(turn: Turn) -> float:
    return sum(call["seconds"] for call in turn.calls)


def compare_turns(turns: dict[str, list[Turn]]) -> None:
    report.heading(
        f"A turn, over {len(turns[OURS])} each: mean, median, 95th percentile; mean in its actions"
    )
    means = {}
    for name, timed in turns.items():
        ms = [turn.seconds * 1000 for turn in timed]
        means[name], own = mean(ms), mean(map(own_seconds, timed)) * 1000
        report.figure(name, f"{mean(ms):.1f}, {median(ms):.1f}, {quantiles(ms, n=20)[-1]:.1f}; {own:.1f} ms")
    report.heading("Our mean turn, as a multiple of")
    for name, limit in ((STOCK, 1), (EMPTY, 1.15)):
        ratio = means[OURS] / means[name]
        report.figure(name, f"{ratio:.2f}", f"at most {limit}", ratio <= limit)
    report.figure(BARE, f"{means[OURS] / means[BARE]:.2f}")
    later = [pair for pair in zip(turns[OURS], turns[BARE], strict=True) if len(pair[0].calls) == 1]
    ours, bare = (sum(turn.seconds for turn in side) for side in zip(*later, strict=True))
    report.figure("the same, after a session's first turn", f"{ours / bare:.2f}")


def count_calls(bot: Bot, turns: dict[str, list[Turn]]) -> None:
    def calls(turn: Turn) -> int:
        return sum(call["action"] != SESSION_START for call in turn.calls)

    report.heading("Action calls")
    ours, stock = ([calls(turn) for turn in turns[name]] for name in (OURS, STOCK))
    report.figure("an ordinary turn", f"{mean(ours):.2f}", "always 1", set(ours) == {1})
    report.figure("an ordinary turn of the plain form", f"{mean(stock):.2f}")
    sender = new_sender()
    opening = bot.timed(sender, STEP_BY_STEP[0])
    report.figure("besides, at the start of a session", str(len(opening.calls) - calls(opening)))
    for name, text in (
        ("a side question", "is there a fee?"),
        ("the turn that hands over", "I want to talk to a human"),
        ("a message while an agent has the conversation", "hello?"),
    ):
        report.figure(name, str(calls(bot.timed(sender, text))))


def measure_state(bot: Bot) -> None:
    sizes = []
    for conversation in ORDINARY:
        sender = new_sender()
        for text in conversation:
            bot.send(sender, text)
        states = [
            event["value"] for event in bot.events(sender) if event.get("name") == "reschedule_form_state"
        ]
        sizes += [len(json.dumps(state)) for state in states]
    report.heading("The state slot, as JSON")
    report.figure("mean, largest", f"{mean(sizes):.0f}, {max(sizes)} bytes", "under 1,000", max(sizes) < 1000)


def measure_growth(bot: Bot) -> None:
    """A form ends by its 30th message, so the long conversation is one booking after another."""
    sender, histories = new_sender(), {}
    for number, text in enumerate(STEP_BY_STEP * 19, 1):
        bot.send(sender, text)
        if number in (5, 95):
            histories[number + 5] = bot.events(sender)
    turns: dict[int, list[Turn]] = {length: [] for length in histories}
    for _ in range(LONG_CONVERSATIONS):
        senders = {length: new_sender() for length in histories}
        for length, events in histories.items():
            bot.http.put(f"/conversations/{senders[length]}/tracker/events", json=events).raise_for_status()
        for text in STEP_BY_STEP:
            for length in histories:
                turns[length].append(bot.timed(senders[length], text))
    if not all(is_good_ending(OURS, timed[-1].reply) for timed in turns.values()):
        sys.exit("A long conversation did not end in a booking.")

    report.heading("A growing tracker: the median turn, and the median in our action")
    own = {length: median(map(own_seconds, timed)) * 1000 for length, timed in turns.items()}
    for length, timed in turns.items():
        whole = median(turn.seconds for turn in timed) * 1000
        report.figure(f"turns {length - 4} to {length}", f"{whole:.0f}, {own[length]:.2f} ms")
    growth = own[100] / own[10]
    report.figure("our time at 100 over our time at 10", f"{growth:.2f}", "at most 1.25", growth <= 1.25)


def measure_crowd(name: str, bot: Bot) -> None:
    def goes_well(conversation: list[str]) -> bool:
        sender = new_sender()
        replies = [bot.send(sender, text) for text in conversation]
        return all(replies) and is_good_ending(name, replies[-1])

    conversations = ORDINARY * (AT_ONCE // 2)
    started = time.perf_counter()
    with ThreadPoolExecutor(AT_ONCE) as pool:
        errors = list(pool.map(goes_well, conversations)).count(False)
    rate = sum(map(len, conversations)) / (time.perf_counter() - started)
    target = ("no errors", errors == 0) if name == OURS else ()
    report.figure(name, f"{rate:.1f} a second, {errors} errors", *target)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("stock_bot", type=Path, help="the same shop as a plain Rasa project")
    parser.add_argument("--rounds", type=int, default=20, help="times through the conversations")
    parser.add_argument(
        "--cpu", action="store_true", help="time turns by processor time, on a busy Linux machine"
    )
    arguments = parser.parse_args()
    if not (arguments.stock_bot / "domain.yml").is_file():
        parser.error(f"{arguments.stock_bot} is not a Rasa project: it has no domain.yml.")
    models = Path(tempfile.gettempdir()) / "slotwise-benchmark"
    with (
        tempfile.TemporaryDirectory() as scratch,
        running_bots(arguments.stock_bot, models, Path(scratch), arguments.cpu) as bots,
    ):
        interleaved(bots, rounds=1)  # Warms them up.
        turns = interleaved(bots, arguments.rounds)
        compare_turns(turns)
        count_calls(bots[OURS], turns)
        measure_state(bots[OURS])
        measure_growth(bots[OURS])
        report.heading(f"Turns through one Rasa, with {AT_ONCE} conversations at once")
        for name in (OURS, STOCK):
            measure_crowd(name, bots[name])
    return int(report.missed)


if __name__ == "__main__":
    sys.exit(main())
