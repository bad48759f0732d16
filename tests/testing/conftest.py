"""A small project that is not the example, and the `slotwise` command to run on it."""

import sys
from textwrap import dedent

import pytest
from click.testing import CliRunner

from slotwise.cli import main

ACTIONS = """
import os

from slotwise import Date, Form, FormAction, HandoverAction, Integer, Model, Reject, Slot
from slotwise.desks import desk_from_env


def has_room(guests, context):
    if guests == 7:
        raise KeyError("the diary is broken")
    if guests > 8:
        raise Reject("too_many")


def book(submission, context):
    return {"diary": os.environ.get("DIARY"), **submission.values}


class Table(FormAction):
    form = Form(
        "table_form",
        trigger="book_table",
        slots=[Slot("day", Date()), Slot("guests", Integer(1, 20, units=["people"]), validate=has_room)],
        submit=book,
        side_questions=["ask_hours"],
        model=Model.from_env(),
    )


class HandOver(HandoverAction):
    desk = desk_from_env()
"""
DOMAIN = """
slots:
  member: {type: text, mappings: [{type: custom}]}
responses:
  utter_hours: [{text: We open at noon.}]
  utter_guests_too_many: [{text: We seat eight at most.}]
"""
DATA = """
nlu:
  - intent: book_table
    examples: |
      - book a table
      - I'd like a table
      - can I reserve a table
  - intent: ask_hours
    examples: |
      - when do you open
      - what are your opening hours
rules:
  - rule: hours
    steps: [{intent: ask_hours}, {action: utter_hours}]
"""
SETTINGS = """
now: 2026-10-05T09:12:00+01:00
env: {DIARY: scratch}
"""


class Project:
    def __init__(self, root):
        self.root = root

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return path

    def run(self, *arguments, **options):
        return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False, **options)

    def test(self, conversations, *arguments, **options):
        self.write("tests/conversations/table.yml", conversations)
        return self.run("test", *arguments, **options)


@pytest.fixture
def project(tmp_path, monkeypatch):
    made = Project(tmp_path)
    made.write("actions/__init__.py", "")
    made.write("actions/table.py", ACTIONS)
    made.write("config.yml", "language: en\n")
    made.write("domain.yml", DOMAIN)
    made.write("data/all.yml", DATA)
    made.write("tests/slotwise.yml", SETTINGS)
    monkeypatch.chdir(tmp_path)
    # Loading it replaces the example's `actions` package, which other tests have imported.
    monkeypatch.setattr(sys, "path", list(sys.path))
    example = {name: sys.modules.pop(name) for name in _action_modules()}
    yield made
    for name in _action_modules():
        del sys.modules[name]
    sys.modules.update(example)


def _action_modules():
    return [name for name in sys.modules if name.partition(".")[0] == "actions"]
