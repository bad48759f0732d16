import pytest

from slotwise.parsers import Entity, Text, YesNo


@pytest.mark.parametrize(("text", "values"), [("Yep", [True]), ("nope!", [False]), ("nobody eyes it", [])])
def test_yes_and_no_are_weak(find, text, values):
    assert [(one.value, one.weak) for one in find(YesNo(), text)] == [(value, True) for value in values]


def test_text_is_the_trimmed_message(find):
    [found] = find(Text(), "  Ring twice \n")
    assert (found.value, found.start, found.end, found.weak) == ("Ring twice", 2, 12, True)
    assert find(Text(), " \n") == []


def test_text_has_a_limit(find):
    assert [find(Text(5), text)[0].problem for text in ("12345", "123456")] == [None, "too_long"]


def test_entities_are_picked_by_name_and_role(find):
    entities = [
        {"entity": "city", "value": "Leeds", "start": 5, "end": 10, "role": "origin"},
        {"entity": "city", "value": "York", "start": 14, "end": 18, "role": "destination"},
        {"entity": "city", "value": "York", "start": 14, "end": 18},
        {"entity": "GPE", "value": "York", "start": 14, "end": 18},
    ]
    [found] = find(Entity("city", role="destination"), "from Leeds to York", entities=entities)
    assert (found.value, found.start, found.end, found.weak) == ("York", 14, 18, False)


def test_an_entity_without_offsets_covers_the_message(find):
    [found] = find(Entity("number"), "a few", entities=[{"entity": "number", "value": 3}])
    assert (found.value, found.start, found.end) == (3, 0, 5)


@pytest.mark.parametrize("text", ["Siân O’Neil", "my name is Siân O’Neil.", "It's Siân O’Neil, thanks"])
def test_a_name_that_the_pipeline_missed_is_weak(find, text):
    assert [(one.value, one.weak) for one in find(Entity("PERSON"), text)] == [("Siân O’Neil", True)]


@pytest.mark.parametrize("text", ["why?", "I don't know", "no thanks", "48312", "hang on a sec", ""])
def test_other_replies_are_not_names(find, text):
    assert find(Entity("PERSON"), text) == []
