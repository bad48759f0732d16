"""Split the terms into clauses. People often leave out punctuation, so words split them too."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from slotwise.reading.mentions import Mention
from slotwise.reading.terms import Term, any_of, classes_of

_PUNCTUATION = any_of("stop question_mark pause")
_LINKS = any_of("contrast reason result condition fallback likewise")
COORDINATORS = any_of("and or")
_INTERJECTIONS = any_of("yes no greeting wait")
# After one of these the clause is plainly unfinished.
_UNFINISHED = _LINKS | COORDINATORS | any_of("auxiliary negator binder subject wh hedge unsure")
_VERDICTS = any_of("good bad possible away")
# Words that can come before the real start of a clause.
LEAD_IN = _LINKS | COORDINATORS | any_of("courtesy repair symbol")
# With any of these in its clause, a phrase such as "stop" is no longer on its own.
CONTENT = any_of("unknown value present away negator wh story bad")
# How far a list of values, or the small words before a value, is followed.
_LOOK_AHEAD = 12


@dataclass(eq=False)
class Clause:
    terms: list[Term]
    # The classes of the punctuation that ends it; empty when it runs straight on.
    ending: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        """Sum the terms up again, after one has changed."""
        self.classes = classes_of(self.terms)
        # The slots that one of its words points to without naming them.
        self.cues = frozenset[str]().union(*[term.cues - term.names for term in self.terms if term.cues])
        self.mentions = [term.mention for term in self.terms if term.mention]

    def __contains__(self, word_class: str) -> bool:
        return word_class in self.classes

    def has(self, classes: frozenset[str]) -> bool:
        return not self.classes.isdisjoint(classes)

    @cached_property
    def body(self) -> list[Term]:
        """The terms from the first one that is more than a link or a courtesy."""
        for index, term in enumerate(self.terms):
            if not term.among(LEAD_IN) and term.classes != {"filler"}:
                return self.terms[index:]
        return []

    @cached_property
    def inverted(self) -> bool:
        """Whether it has the word order of a question: "is it", "what time"."""
        if len(self.body) < 2:
            return False
        first, second = self.body[:2]
        if "wh" in first:
            is_relative = "pronoun" in first or second.among(any_of("subject pronoun"))
            return not is_relative or "condition" in first or "question_mark" in self.ending
        if "enquiry" in first and "question_mark" in self.ending:
            return True
        if "auxiliary" not in first:
            return False
        if second.among(any_of("subject pronoun owner")):
            return "request" not in first or "it" not in second
        takes_a_noun = not first.among(any_of("request having")) and second.among(
            any_of("value article booking")
        )
        return takes_a_noun or "question_mark" in self.ending

    @property
    def asks(self) -> bool:
        return self.inverted or "question_mark" in self.ending


def split_clauses(terms: Sequence[Term]) -> list[Clause]:
    clauses: list[Clause] = []
    current: list[Term] = []
    for index, term in enumerate(terms):
        ahead = terms[index + 1 : index + _LOOK_AHEAD]
        if current:
            _settle_class(term, current[-1], ahead)
        if (current or clauses) and _is_signature(
            term, (current or clauses[-1].terms)[-1], ahead, not current
        ):
            term.classes = any_of("courtesy sign_off")
        if "opinion" in term and _gives_verdict(ahead):
            term.classes = any_of("filler")  # "I think that's fine" is no less sure than "that's fine"
        if "no" in term and "negator" in term:
            beside_a_value = _next_value(ahead) or (current and current[-1].mention)
            term.classes = any_of("negator" if beside_a_value else "no")  # "definitely not (monday)"
        if term.among(_PUNCTUATION):
            if current:
                clauses.append(Clause(current))
            if clauses:
                clauses[-1].ending |= term.classes
            current = []
            continue
        if current and _starts_clause(term, current, ahead):
            clauses.append(Clause(current))
            current = []
        current.append(term)
    return [*clauses, Clause(current)] if current else clauses


def _settle_class(term: Term, previous: Term, ahead: Sequence[Term]) -> None:
    """Decide the words whose class depends on their neighbours."""
    if "contrast" in term and "whichever" in previous and _next_value(ahead):
        if not any(later.among(any_of("prefer")) for later in ahead[:4]):
            term.classes = any_of("excluder")  # "any day but tuesday"
    elif "comma" in term and previous.mention and _is_list(previous.mention, ahead):
        term.classes = any_of("or")  # "monday, tuesday or friday"
    elif (
        "dash" in term
        and previous.mention
        and _is_rival(previous.mention, ahead)
        and previous.end == term.start
    ):
        term.classes = any_of("to")  # "mon-wed"
    elif term.among(any_of("dash colon")) and previous.cues and _next_value(ahead):
        term.classes = any_of("glue")  # "order: 48213"
    elif "no" in term and previous.names and "booking" in previous and _next_value(ahead):
        term.classes = any_of("glue")  # "order no 48213"
    elif "no" in term and "condition" in previous:
        term.classes = any_of("negator")  # "assuming no charge"
    elif "removal" in previous and "present" in previous and term.among(any_of("owner determiner")):
        previous.classes = any_of("filler")  # "off your website"
    elif "it" in term and previous.mention and _is_bare_copula(ahead):
        term.classes = any_of("good")  # "thursday it is"
    elif "being_in" in previous and not term.mention and _names_a_place([term, *ahead]):
        previous.classes = any_of("away")  # "I'm in Leeds"


def _is_bare_copula(ahead: Sequence[Term]) -> bool:
    is_copula = bool(ahead) and {"auxiliary", "glue"} <= ahead[0].classes
    return is_copula and all(term.among(any_of("stop pause filler courtesy symbol")) for term in ahead[1:3])


def _is_signature(term: Term, previous: Term, ahead: Sequence[Term], is_alone: bool) -> bool:
    """Whether a strange word signs the message off: "Kind regards, Margaret", "thanks, Tom x"."""
    is_last = all(later.among(any_of("stop courtesy symbol")) for later in ahead)
    is_closing = "thanks" in previous or (is_alone and any("kiss" in later for later in ahead))
    return "unknown" in term and ("sign_off" in previous or (is_closing and is_last))


def _gives_verdict(ahead: Sequence[Term]) -> bool:
    verdict = next((term for term in ahead if not term.among(any_of("pronoun auxiliary filler glue"))), None)
    return verdict is not None and verdict.among(any_of("good bad"))


def _names_a_place(terms: Sequence[Term]) -> bool:
    words = [term for term in terms[:2] if not term.among(any_of("determiner owner"))]
    return bool(words) and "unknown" in words[0]


def _is_rival(first: Mention, ahead: Sequence[Term]) -> bool:
    second = _next_value(ahead)
    return second is not None and second.rivals(first)


def _next_value(ahead: Sequence[Term]) -> Mention | None:
    """The value that comes next, with nothing but small words before it."""
    for term in ahead:
        if "glue" not in term and "symbol" not in term:
            return term.mention
    return None


def _is_list(first: Mention, ahead: Sequence[Term]) -> bool:
    for index, term in enumerate(ahead):
        if term.among(COORDINATORS):
            last = _next_value(ahead[index + 1 :])
            # With approval after it, the list is the alternative to what came before the comma.
            approved = any(later.among(any_of("good courtesy prefer")) for later in ahead[index:])
            return index > 0 and last is not None and last.rivals(first) and not approved
        if not (term.mention.rivals(first) if term.mention else term.among(any_of("comma glue"))):
            return False
    return False


def _starts_clause(term: Term, current: Sequence[Term], ahead: Sequence[Term]) -> bool:
    previous = current[-1]
    if term.among(COORDINATORS):
        joins_names = previous.names and any(later.names for later in ahead[:2])
        return not (joins_names or (previous.mention and _next_value(ahead)))
    if term.among(_LINKS):
        intensifies = "result" in term and previous.among(any_of("auxiliary being"))  # "I am so glad"
        return not (intensifies or previous.among(any_of("binder unsure request")))
    if previous.among(_INTERJECTIONS) and len(current) == 1 and "carry_out_the" not in previous:
        return not ("no" in previous and "habit" in term) and "courtesy" not in term
    if previous.among(_UNFINISHED) or ("skip" in previous and "wh" in term):
        return False
    if _next_value([term, *ahead]):
        return _ends_verdict(current) or _gets_own_verdict(term, current, ahead)
    return _opens_statement(term, previous, ahead[0] if ahead else None)


def _ends_verdict(current: Sequence[Term]) -> bool:
    """Whether the clause so far is a value with a verdict on it: "thursday is no good"."""
    return current[-1].among(_VERDICTS) and any(t.mention and t.mention.everyday for t in current[-6:])


def _gets_own_verdict(term: Term, current: Sequence[Term], ahead: Sequence[Term]) -> bool:
    """Whether a value after a refusal is approved of: "I'm away friday works"."""
    if not term.mention or not ahead or not current[-1].among(any_of("away bad value")):
        return False
    if (
        not any(earlier.among(any_of("negator away bad")) for earlier in current[-6:])
        or "binder" in current[-2:][0]
    ):
        return False
    if current[-1].mention and any(earlier.among(any_of("binder excluder")) for earlier in current[-6:]):
        return False
    return "suits" in ahead[0] or ("auxiliary" in ahead[0] and any("good" in later for later in ahead[1:3]))


def _opens_statement(term: Term, previous: Term, following: Term | None) -> bool:
    if term.among(any_of("carry_out carry_out_the")) and previous.among(any_of("pronoun courtesy")):
        return False
    if "yes" in term and previous.among(any_of("mine determiner")):
        return False
    if term.among(any_of("subject wh unsure thanks_for")) or term.among(_INTERJECTIONS):
        return True
    if "repair" in term:
        return following is not None and "prefer" not in term and "hope" not in previous
    if "change" in term:
        return not previous.among(any_of("pronoun request owner glue courtesy booking"))
    if following is None:
        return False
    if term.among(any_of("good bad")) and previous.names and following.names:
        return True  # "right day wrong time"
    if "auxiliary" in term:
        return following.among(any_of("subject pronoun")) and not previous.among(any_of("pronoun request"))
    if "pronoun" in term:
        return following.among(any_of("auxiliary good bad present")) and not previous.among(
            any_of("request change")
        )
    return False
