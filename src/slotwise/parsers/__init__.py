"""The built-in parsers. Each finds every value of its type; what the customer meant is decided later."""

from slotwise.parsers.choices import Choice, Pick
from slotwise.parsers.codes import Code
from slotwise.parsers.dates import Date
from slotwise.parsers.emails import Email
from slotwise.parsers.integers import Integer
from slotwise.parsers.phones import Phone
from slotwise.parsers.plain import Entity, Text, YesNo
from slotwise.parsers.times import Time

__all__ = ["Choice", "Code", "Date", "Email", "Entity", "Integer", "Phone", "Pick", "Text", "Time", "YesNo"]
