"""Questions that are not requests, and the side questions among them that the bot's own rules answer."""

from collections.abc import Sequence

from slotwise.declarations.form import Form
from slotwise.reading.clauses import Clause
from slotwise.reading.mentions import Stance
from slotwise.reading.moves import moves_in
from slotwise.reading.result import Focus
from slotwise.reading.terms import any_of


def is_open_question(clause: Clause) -> bool:
    """Whether it asks something that is neither a request for a value nor a move."""
    requests = any(mention.everyday and mention.stance > Stance.PASSING for mention in clause.mentions)
    if not clause.asks or requests:
        return False
    if "enquiry" in clause:
        return True
    if clause.has(any_of("change different carry_out")) and not (clause.inverted and "wh" in clause.body[0]):
        return False
    return clause.inverted or "value" not in clause


def split_off_side_question(
    form: Form, intent: str | None, clauses: Sequence[Clause], focus: Focus
) -> tuple[list[Clause], list[Clause]]:
    """The clauses that bear out a side question's intent, and the rest."""
    if intent not in form.side_questions:
        return [], list(clauses)
    free = [clause for clause in clauses if not moves_in(clause)]
    question = (
        [clause for clause in free if "enquiry" in clause]
        or [clause for clause in free if is_open_question(clause)]
        or _unexplained(free, form, focus)
    )
    for mention in (mention for clause in question for mention in clause.mentions):
        fills_a_code = mention.kind == "code" and mention.find.slot.name not in focus.values
        if not fills_a_code or mention.find.candidate.problem:
            mention.judge(Stance.MENTIONED, "inside a side question")
    inside = set(question)
    return question, [clause for clause in clauses if clause not in inside]


def _unexplained(clauses: Sequence[Clause], form: Form, focus: Focus) -> list[Clause]:
    """A side question that is not worded as one, such as "opening hours", must be all that is said."""
    takes_any_words = focus.open is not None and focus.open in form and form[focus.open].parser.kind == "text"
    if takes_any_words or any(clause.has(any_of("value yes good no unsure")) for clause in clauses):
        return []
    return [clause for clause in clauses if "unknown" in clause]
