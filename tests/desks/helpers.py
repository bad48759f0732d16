import time
from html.parser import HTMLParser

from slotwise.desks.courier import deliver


def deliver_due(store, desk):
    """One round of what a courier does, in this thread."""
    while lease := store.outbox.take():
        deliver(store, desk, lease)


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while not check():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


class Page(HTMLParser):
    """What a browser would make of some HTML."""

    def __init__(self, html):
        super().__init__()
        self.text, self.tags = "", set()
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, _attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data.replace("\N{WORD JOINER}", "")
