"""An invented firm's people, costs and documents. Totals are worked out, never written down."""

import random
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

PEOPLE = (
    "Dana Whitlock", "Tomas Reyland", "Priya Nandal", "Colm Ferriter", "Ines Okorafor", "Hugo Lindqvale",
    "Mei Tarrant", "Yusuf Delacre",
)  # fmt: skip
_CENTRES = {
    "Warehousing": "Salaries 84,Agency staff 21,Rent and rates 46,Utilities 9,Packaging 14,Equipment hire 7",
    "Transport": "Salaries 71,Fuel 33,Carrier charges 52,Vehicle leases 24,Repairs 8,Tolls and permits 3",
    "Customer care": "Salaries 48,Overtime 5,Telephony 4,Returns handling 11,Goodwill credits 3,Training 2",
    "Purchasing": "Salaries 29,Supplier audits 4,Samples 2,Customs brokerage 7,Travel 3",
    "Systems": "Salaries 57,Hosting 18,Licences 22,Contractors 16,Devices 6,Support contracts 8",
    "Facilities": "Salaries 17,Cleaning 6,Security 9,Maintenance 11,Insurance 13,Waste collection 2",
    "Finance": "Salaries 38,Audit fees 6,Bank charges 3,Legal advice 5,Subscriptions 1",
    "People": "Salaries 22,Recruitment 8,Training 6,Benefits 12,Occupational health 2",
}
_FIXED = ("Rent and rates", "Vehicle leases", "Insurance", "Licences", "Support contracts", "Subscriptions")
_SEASON = (-18, -22, -8, -3, 2, -4, -12, -15, 5, 17, 33, 25)  # per cent above the usual month


class CostLine(NamedTuple):
    name: str
    months: tuple[int, ...]
    budget: int

    @property
    def total(self) -> int:
        return sum(self.months)

    @property
    def variance(self) -> int:
        """Positive if it is under budget."""
        return self.budget - self.total


class CostCentre(NamedTuple):
    name: str
    owner: str
    lines: tuple[CostLine, ...]

    @property
    def sum(self) -> CostLine:
        return added(self.name, self.lines)


def added(name: str, lines: Sequence[CostLine]) -> CostLine:
    months = tuple(map(sum, zip(*(line.months for line in lines), strict=True)))
    return CostLine(name, months, sum(line.budget for line in lines))


@lru_cache(1)
def centres(year: int) -> tuple[CostCentre, ...]:
    chance = random.Random(year)

    def line(entry: str) -> CostLine:
        name, thousands = entry.rsplit(" ", 1)
        planned = 1000 * int(thousands)
        usual = planned * chance.uniform(0.94, 1.05)
        if name in _FIXED:
            return CostLine(name, (round(usual),) * 12, 12 * planned)
        swing, spread = (0.2, 0.01) if name == "Salaries" else (1, 0.08)
        months = (usual * chance.gauss(1 + swing * busy / 100, spread) for busy in _SEASON)
        return CostLine(name, tuple(map(round, months)), 12 * planned)

    return tuple(
        CostCentre(name, owner, tuple(map(line, entries.split(","))))
        for (name, entries), owner in zip(_CENTRES.items(), PEOPLE, strict=True)
    )


def money(amount: int) -> str:
    return f"({-amount:,})" if amount < 0 else f"{amount:,}"


def initialled(name: str) -> str:
    return f"{name[0]}. {name.split()[-1]}"


def cover_text(name: str) -> str:
    """One of the firm's documents, from assets/covers."""
    return files("assets").joinpath(f"covers/{name}.txt").read_text("utf-8")
