import pytest

from slotwise import Ask, Choose, Date, DeclarationError, Form, FormAction, Handover, Slot, Suggest


def check(value, context): ...


def options(context): ...


def form(*slots, **more):
    return Form("a_form", slots=slots or [Slot("day", Date())], **{"submit": check, **more})


@pytest.mark.parametrize(
    ("wrong", "remedy"),
    [
        ({"parser": Date}, "with its brackets"),
        ({"parser": "date"}, "give a parser"),
        ({"attempts": 0}, "1 or more"),
        ({"attempts": 1, "ladder": [Ask(), Suggest(options)]}, "set attempts=2"),
        ({"ladder": [Ask]}, "build the ladder"),
        ({"ladder": []}, "as a list"),
        ({"ladder": [Choose(["friday"])]}, "give Choose a function"),
        ({"exhausted": Handover}, "Handover()"),
        ({"validate": options}, "function(value, context)"),
        ({"depends_on": "order"}, "['order']"),
        ({"depends_on": ["order"]}, "add validate="),
        ({"initial": "friday"}, "function(context)"),
        ({"sensitive": True, "ladder": [Suggest(options)]}, "sensitive"),
    ],
)
def test_a_wrong_slot_is_named_with_its_remedy(wrong, remedy):
    with pytest.raises(DeclarationError, match="Slot 'day'") as error:
        Slot("day", **{"parser": Date(), **wrong})
    assert remedy in str(error.value)


@pytest.mark.parametrize(
    ("declare", "remedy"),
    [
        (lambda: form(Slot("day", Date()), Slot("day", Date())), "'day' is listed twice"),
        (lambda: form(Slot("form_status", Date())), "'form_status' has a reserved name"),
        (lambda: form(Slot("day", Date(), validate=check, depends_on=["odrer"])), "'day' depends on 'odrer'"),
        (lambda: form(timezone="London"), "Europe/London"),
        (lambda: form(locale="fr_FR"), "no words for locale"),
        (lambda: form(intents={"stop": "quit"}), "one of cancel"),
        (lambda: form(submit=options), "function(submission, context)"),
    ],
)
def test_a_wrong_form_is_named_with_its_remedy(declare, remedy):
    with pytest.raises(DeclarationError, match="Form 'a_form'") as error:
        declare()
    assert remedy in str(error.value)


def test_an_action_needs_a_form():
    with pytest.raises(DeclarationError, match="set `form`"):
        type("Formless", (FormAction,), {"form": "a_form"})
