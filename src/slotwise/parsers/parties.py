"""Counts a party that is listed and not totalled: "me, my wife and 2 kids"."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from slotwise.declarations.parser import Candidate
from slotwise.declarations.utterance import Utterance
from slotwise.languages import words
from slotwise.parsers.grammar import Grammar, Match, Word
from slotwise.parsers.lexicon import scan


class _Member(NamedTuple):
    match: Match
    # Zero when it goes unsaid, as in "my kids".
    size: int


def find_parties(utterance: Utterance) -> Sequence[Candidate]:
    sentence = scan(utterance)
    members = [_Member(*found) for found in _grammar(utterance.locale).read(sentence, _count)]
    totals = (_total(sentence, party) for party in _parties(sentence, members))
    return [total for total in totals if total]


def _count(match: Match) -> int:
    count: int = match.fields.get("number", 1) * match.fields.get("pair", 1)
    return 0 if match.rule == "uncounted" else count


def _parties(sentence: Sequence[Word], members: Sequence[_Member]) -> Iterator[list[_Member]]:
    party: list[_Member] = []
    for member in members:
        if party and not _joins(sentence, party[-1].match, member.match):
            yield party
            party = []
        party.append(member)
    if party:
        yield party


def _joins(sentence: Sequence[Word], last: Match, following: Match) -> bool:
    between = sentence[last.last + 1 : following.first]
    if len(between) > 2 or not all("<plus>" in word.tags or word.text == "," for word in between):
        return False
    added = any("<plus>" in word.tags for word in between)
    # In "2 adults and I want a window", a new sentence has begun.
    if following.rule == "subject":
        return added and "people" not in last.fields and "kind_of_people" not in last.fields
    # In "4 people, me and 3 friends", the list spells out the total.
    if "total" in (last.rule, following.rule):
        return False
    if "people" in last.fields or "people" in following.fields:
        return added
    return bool(between) or "number" in last.fields


def _total(sentence: Sequence[Word], party: Sequence[_Member]) -> Candidate | None:
    first, last = party[0].match, party[-1].match
    if not all(member.size for member in party):
        return None
    if (
        len(party) == 1
        and first.rule not in ("alone", "total")
        and not ("pair" in first.fields and "number" in first.fields)
    ):
        return None
    # "My wife and I were wondering" is not a count unless one was asked for.
    sure = "<party_lead>" in sentence[first.first - 1].tags or any(
        "number" in one.match.fields for one in party
    )
    return Candidate(sum(member.size for member in party), first.start, last.end, weak=not sure)


@cache
def _grammar(locale: str) -> Grammar:
    return Grammar(words(locale, "numbers")["party"])
