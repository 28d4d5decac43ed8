"""Days as people type them."""

from datetime import date

import pytest

from engine.errors import CribbageError
from game.features.log.dates import read_day, read_span


@pytest.mark.parametrize(
    "typed", ["2027-03-14", " 2027/3/14", "14 March 2027", "Mar 14th, 2027", "14.03.2027", "3/14/2027"]
)
def test_a_date_is_read_as_people_type_it(typed):
    assert read_day(typed) == date(2027, 3, 14)


def test_a_month_or_a_year_is_a_span():
    assert read_span("feb 2028") == read_span("2028-02") == (date(2028, 2, 1), date(2028, 2, 29))
    assert read_span("2027") == (date(2027, 1, 1), date(2027, 12, 31))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("01/02/2027", "two ways"), ("2027-02-30", "calendar"), ("2027", "needs a day"), ("²", "not a date")],
)
def test_a_doubtful_date_is_refused(typed, cause):
    with pytest.raises(CribbageError, match=cause):
        read_day(typed)
