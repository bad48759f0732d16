"""The same files under pytest, through the installed entry point."""

import subprocess
import sys

FILE = """
- name: it asks for the day
  turns:
    - {user: book a table, asks: day}
- name: it goes wrong
  turns:
    - {user: book a table, asks: guests}
- name: it names no slot
  turns:
    - {user: book a table, asks: dya}
"""


def run_pytest(*arguments):
    command = [sys.executable, "-m", "pytest", "-v", "--strict-markers", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True).stdout


def test_each_conversation_is_a_test_and_other_yaml_is_left_alone(project):
    project.write("tests/conversations/more/table.yml", FILE)
    project.write("tests/conversations/broken.yml", "- {name: n, trns: []}")
    project.write("docs/conversations/other.yml", "[not ours")
    output = run_pytest("-m", "conversation", "--continue-on-collection-errors")
    assert "more/table.yml::it asks for the day PASSED" in output
    assert "FAILED it goes wrong  tests/conversations/more/table.yml:6" in output
    assert "table.yml:9: The bot has no slot 'dya'. Did you mean 'day'?" in output
    assert "broken.yml:1: `trns` is not a key of a conversation; write `turns`" in output
    assert "2 failed, 1 passed, 1 error" in output
    assert "Traceback" not in output


def test_a_file_from_elsewhere_is_played_when_it_is_named(project, tmp_path_factory):
    file = tmp_path_factory.mktemp("elsewhere") / "conversations" / "table.yml"
    file.parent.mkdir()
    file.write_text(FILE)
    assert "1 passed, 2 deselected" in run_pytest(file, "-k", "asks")
