import json
from datetime import datetime, timezone

import pytest
from click.testing import CliRunner

from slotwise.cli import main
from slotwise.records import Event, Run
from slotwise.report.period import BadPeriod, read_period
from slotwise.report.phrases import percent
from tests.engine.dialogue import MONDAY


@pytest.fixture
def url(tmp_path):
    return f"sqlite:///{tmp_path}/test.db"


@pytest.fixture
def report(store, customer):
    customer("move my delivery", "11111", "22222")
    customer("move my delivery", "48213", "friday morning", "yes")
    call = Event("model", reason="timeout", data={"task": "read", "seconds": 2})
    store.log(Run("ann", "reschedule_form", "1"), 1, MONDAY, [call])
    store.flush()
    return lambda *arguments, **options: CliRunner().invoke(
        main, ["report", "--database", store.url, *arguments], **options
    )


@pytest.mark.parametrize("columns", ["40", "80", "200"])
def test_the_table_names_the_question_to_rewrite_and_cuts_no_figure(report, columns):
    output = report(env={"COLUMNS": columns}).output
    text = " ".join(output.split())
    assert "Rewrite first order_id. It went wrong in 1 of the 2 runs that asked it." in text
    assert "Completed 1 (50%) Handed over 1 (50%): exhausted 1" in text
    assert "order_id 2 1 (50%) 0 0 1 0 0" in text
    assert "order_id not_found 2 ask 1 of 2 suggest 0 of 1" in text
    assert "reschedule_form read 1 2.0 s in all 1 (100%)" in text
    assert not {"…", "\x1b"} & set(output)


def test_json(report):
    data = json.loads(report("--json", "--since", "2026-10-05", "--until", "2026-10-05").output)
    assert (data["version"], data["before"]) == (1, "2026-10-06T00:00:00+00:00")
    [form] = data["forms"]
    assert form["turns_to_complete"] == {"mean": 4, "median": 4, "p90": 4, "runs": {"4": 1}}
    assert form["slots"][0] == {
        "name": "order_id",
        "asked": 2,
        "first_try": 1,
        "after_miss": 0,
        "stuck": 1,
        "unasked": 0,
        "corrected": 0,
        "misses": {"not_found": 2},
        "rungs": {"ask": {"asked": 2, "filled": 1}, "suggest": {"asked": 1, "filled": 0}},
        "exhausted": 1,
        "skipped": 0,
        "abandoned": 0,
    }
    assert data["model"][0]["fallbacks"] == {"timeout": 1}


def test_an_empty_period_says_where_it_looked(report, store):
    expected = f"There are no runs started up to 2026-10-04 (UTC) in {store.location}.\n"
    assert report("--until", "2026-10-04").output == expected
    assert json.loads(report("--until", "2026-10-04", "--json").output)["forms"] == []


def test_a_bad_period_is_refused(report):
    result = report("--since", "2026-10-06", "--until", "2026-10-05")
    assert (result.exit_code, "ends before it starts" in result.output) == (2, True)


@pytest.mark.parametrize(
    "typed",
    [
        "2026-10-05",
        " 2026/10/5 ",
        "5 oct 2026",
        "October 5, 2026",
        "2026-10-05 01:00+01:00",
        "2026-10-05t00:00z",
    ],
)
def test_ways_to_write_a_date(typed):
    assert read_period(typed, "") == (datetime(2026, 10, 5, tzinfo=timezone.utc), None)


@pytest.mark.parametrize(
    "typed", ["5/10/2026", "2026-10", "2026-02-30", "soon", "9999-12-31", "2026-10-05T25:00"]
)
def test_what_is_not_one_date(typed):
    with pytest.raises(BadPeriod, match="Write it as 2026-10-05"):
        read_period(None, typed)


def test_rounding_hides_no_failure():
    assert [percent(part, 1000) for part in (0, 1, 333, 999, 1000)] == ["0%", "<1%", "33%", ">99%", "100%"]
