"""Calendar arithmetic from one day's point of view."""

from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.easter import easter

# Far enough ahead to find a 29 February.
_YEARS_SEARCHED = 9


@dataclass(frozen=True)
class Calendar:
    today: date
    # The locale writes the day before the month.
    day_first: bool

    def next_weekday(self, weekday: int) -> date:
        return self.today + timedelta((weekday - self.today.weekday() - 1) % 7 + 1)

    def in_week(self, weeks_on: int, weekday: int) -> date:
        return self.today + timedelta(7 * weeks_on + weekday - self.today.weekday())

    def next_day_of_month(self, day: int) -> date | None:
        dates = (month_day(self.today, months_on, day) for months_on in range(3))
        return next((on for on in dates if on and on >= self.today), None)

    def day_in_year(self, year: int | None, month: int, day: int) -> date | None:
        """Without a year, the next such date from today."""
        if year is not None:
            return _valid(year, month, day)
        dates = (_valid(self.today.year + ahead, month, day) for ahead in range(_YEARS_SEARCHED))
        return next((on for on in dates if on and on >= self.today), None)

    def full_year(self, year: int) -> int:
        if year > 99:
            return year
        return 2000 + year if 2000 + year <= self.today.year + 30 else 1900 + year

    def holiday(self, on: list[int]) -> date | None:
        """The next [month, day], or the next day that is [so many days] from Easter Sunday."""
        if len(on) == 2:
            return self.day_in_year(None, *on)
        dates = (easter(self.today.year + years_on) + timedelta(on[0]) for years_on in (0, 1))
        return next(day for day in dates if day >= self.today)


def month_day(base: date, months_on: int, day: int) -> date | None:
    years_on, month = divmod(base.month - 1 + months_on, 12)
    return _valid(base.year + years_on, month + 1, day)


def _valid(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
