"""Plays tests/conversations/ through a real Rasa. The pytest plugin plays the same files in-process."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from slotwise.testing import play, read_conversations

pytestmark = pytest.mark.rasa

AT_ONCE = 4
SCRIPTS = [
    script
    for script in read_conversations(Path(__file__).parent / "conversations")
    if not script.in_process_only
]


@pytest.fixture(scope="module")
def playing(bot, request):
    """Starts all the selected conversations, so that Rasa and the action server each keep a core busy."""
    selected = [item.callspec.params["script"] for item in request.session.items if item.path == request.path]
    # Conversations with one sender share a tracker.
    locks = {script.sender: threading.Lock() for script in selected if script.sender}

    def play_alone(script):
        with locks.get(script.sender) or threading.Lock():
            return play(script, bot.url)

    pool = ThreadPoolExecutor(AT_ONCE)
    yield {id(script): pool.submit(play_alone, script) for script in selected}
    pool.shutdown(cancel_futures=True)


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: f"{script.path.stem}: {script.name}")
def test_conversation(script, playing):
    played = playing[id(script)].result()
    assert played.passed, str(played)
