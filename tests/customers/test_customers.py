"""Conversations in customers' words, played in this process. Those in known-misses.txt still go wrong, but safely."""

from pathlib import Path

import pytest

from slotwise.testing import Bot, play, read_conversations

HERE = Path(__file__).parent
KNOWN_MISSES = (HERE / "known-misses.txt").read_text().splitlines()
SCRIPTS = {f"{script.path.stem}: {script.name}": script for script in read_conversations(HERE)}


@pytest.fixture(scope="module")
def shop():
    return Bot.from_project(HERE.parent.parent)


@pytest.mark.parametrize("name", [name for name in SCRIPTS if name not in KNOWN_MISSES])
def test_conversation(name, shop):
    played = play(SCRIPTS[name], shop)

    assert played.passed, str(played)


@pytest.mark.parametrize("name", KNOWN_MISSES)
def test_a_known_miss_books_nothing_that_it_should_not(name, shop):
    played = play(SCRIPTS[name], shop)

    assert not played.passed, "It passes now. Take it out of known-misses.txt."
    assert all(int(each.got) < int(each.expected) for each in played.differences if each.what == "bookings")
