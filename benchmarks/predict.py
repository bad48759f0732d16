"""Read corpus rows as JSON Lines, and write what Slotwise makes of each: `predict.py turns < rows.jsonl`.

The forms are declared as any project would declare them. Nothing here looks at a row's words.
"""

import json
import sys
from datetime import datetime, timezone

from slotwise import CONFIRMATION, Date, Focus, Form, Integer, Message, Move, Slot, Time, Utterance, read

PEOPLE = ["people", "person", "adult", "guest", "individual", "of us", "folk", "member"]
TRAVELLERS = [*PEOPLE, "ticket", "seat", "passenger", "traveler", "traveller", "spot"]
GROUP = ["for", "party", "group", "people", "guests", "family", "total", "only"]
STARTING = ["start", "starting", "starts", "begin", "beginning", "begins", "from"]
ENDING = ["end", "ending", "ends", "until", "through", "thru", "up to", "last"]
CHECK_IN = ["check in", "checking in", "check-in", "checkin", "checking-in", "arrive", "arriving", "arrival"]
CHECK_OUT = [
    "check out",
    "checking out",
    "check-out",
    "checkout",
    "out",
    "leave",
    "leaving",
    "depart",
    "departure",
]
PICK_UP = ["pick", "picking", "pickup", "pick-up", "collect", "get", "grab"]
DROP_OFF = ["drop", "dropping", "dropoff", "drop-off", "return", "returning", "returned", "back", "keep"]
OUTWARD = ["leave", "leaving", "depart", "departing", "departure", "fly out", "flying out", "go", "take off"]
HOMEWARD = ["return", "returning", "back", "home"]
BOOKING = ["booking", "booked", "reservation", "reserved", "scheduled"]


def form(name, *slots):
    return Form(name, slots=slots, locale="en_US", submit=lambda submission, context: None)


def time(name="time", *cues):
    return Slot(name, Time(), cues=["at", "around", *cues])


def count(name, maximum, units, cues=()):
    return Slot(name, Integer(1, maximum, units=units), cues=cues)


FORMS = {
    each.name: each
    for each in (
        form("restaurant", Slot("date", Date()), time(), count("party_size", 6, [*PEOPLE, "seat"], GROUP)),
        form("appointment", Slot("date", Date()), time()),
        form(
            "property_visit",
            Slot("date", Date()),
            count("bedrooms", 4, ["bedroom", "bed room", "bed", "room"]),
            count("bathrooms", 4, ["bathroom", "bath room", "bath"]),
        ),
        form(
            "rental_car",
            Slot("pickup_date", Date(), cues=PICK_UP + STARTING),
            time("pickup_time"),
            Slot("dropoff_date", Date(), cues=DROP_OFF + ENDING),
        ),
        form(
            "hotel",
            Slot("check_in_date", Date(), cues=CHECK_IN + STARTING),
            count("days", 13, ["day", "night"]),
            count("rooms", 3, ["room"]),
        ),
        form(
            "holiday_house",
            Slot("check_in_date", Date(), cues=CHECK_IN + STARTING),
            Slot("check_out_date", Date(), cues=CHECK_OUT + ENDING),
            count("adults", 5, PEOPLE, GROUP),
        ),
        form(
            "bus_train",
            Slot("date", Date(), cues=OUTWARD),
            time(),
            count("travelers", 5, TRAVELLERS, [*GROUP, "tickets"]),
        ),
        form(
            "flight",
            Slot("departure_date", Date(), cues=OUTWARD + STARTING),
            Slot("return_date", Date(), cues=HOMEWARD + ENDING),
            count("passengers", 4, TRAVELLERS, [*GROUP, "tickets"]),
        ),
        form("event", Slot("date", Date()), count("tickets", 9, TRAVELLERS, GROUP)),
    )
}
TABLE = form(
    "table",
    Slot("date", Date(), cues=BOOKING),
    time("time", *BOOKING),
    count(
        "people",
        None,
        [*PEOPLE, "seat", "diner", "couple", "child", "children", "kid", "other"],
        [*GROUP, "table"],
    ),
)
# For the rows that carry no time of their own.
SOME_MORNING = datetime(2018, 5, 1, 9, tzinfo=timezone.utc)


def now(row):
    return datetime.fromisoformat(row["now"]).replace(tzinfo=timezone.utc)


def turn(row):
    focus = Focus(CONFIRMATION if row["open"] == "confirm" else row["open"], row["state"])
    reading = read(FORMS[row["form"]], Message(row["text"], now(row)), focus)
    held = dict(row["state"])
    for name, decision in reading.decisions.items():
        if len(decision.values) == 1:
            held[name] = decision.values[0]
        elif held.get(name) in decision.refused:
            del held[name]
    return held


def dates(row):
    utterance = Utterance(row["text"], now(row), "en_US" if row["order"] == "MDY" else "en_GB")
    return [found.value.isoformat() for found in Date().find(utterance) if not (found.weak or found.problem)]


def reply(row):
    focus = Focus(CONFIRMATION, {"date": "2018-05-04", "time": "18:30"})
    reading = read(FORMS["appointment"], Message(row["text"], SOME_MORNING), focus)
    if Move.CANCEL in reading.moves:
        return "cancel"
    if Move.REPEAT in reading.moves:
        return "repeat"
    return reading.answer if reading.answer in ("yes", "no", "unsure") else "other"


def spans(row):
    focus = Focus(row["open"] if row["open"] in TABLE else None)
    reading = read(TABLE, Message(row["text"], SOME_MORNING), focus)
    return {name: decision.text for name, decision in reading.decisions.items() if decision.values}


PREDICTORS = {"turns": turn, "dates": dates, "replies": reply, "spans": spans}

if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in PREDICTORS:
        sys.exit(f"Usage: predict.py {'|'.join(PREDICTORS)} < rows.jsonl")
    for row in map(json.loads, sys.stdin):
        print(json.dumps({"id": row["id"], "got": PREDICTORS[sys.argv[1]](row)}))
