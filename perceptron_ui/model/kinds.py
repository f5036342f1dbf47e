"""The kinds of value that a setting can have: their limits, and their text in a link."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from perceptron_ui.model.text import number, plain

Annotation = TypeVar("Annotation")


@dataclass(frozen=True)
class Kind(ABC):
    label: str

    @abstractmethod
    def read(self, text: str) -> Any:
        """The value that this text of a link stands for. A ValueError says why there is none."""

    def write(self, value: Any) -> str:
        return str(value)

    def validated(self, value: Any) -> Any:
        """The value is written as for a link and read back, since reading applies every limit."""
        return self.read(self.write(value))


@dataclass(frozen=True)
class Choice(Kind):
    titles: Mapping[str, str]

    def read(self, text: str) -> str:
        if text not in self.titles:
            raise ValueError("not one of the choices")
        return text


@dataclass(frozen=True)
class Flag(Kind):
    def read(self, text: str) -> bool:
        if text not in ("0", "1"):
            raise ValueError("neither 0 nor 1")
        return text == "1"

    def write(self, value: bool) -> str:
        return str(int(value))


@dataclass(frozen=True)
class Number(Kind):
    """A number within limits. It must be a whole number if `step` is an int."""

    low: float
    high: float
    step: float = 1

    @property
    def is_whole(self) -> bool:
        return isinstance(self.step, int)

    def read(self, text: str) -> float:
        whole = self.is_whole
        try:
            value = int(text) if whole else float(text)
        except ValueError:
            raise ValueError("not a whole number" if whole else "not a number") from None
        if not self.low <= value <= self.high:
            low, high = (number(limit, 15) for limit in (self.low, self.high))
            raise ValueError(f"outside {low} to {high}")
        return value

    def write(self, value: float) -> str:
        return plain(value)


@dataclass(frozen=True)
class Several(Kind):
    item: Kind
    most: int
    least: int = 0

    def read(self, text: str) -> tuple[Any, ...]:
        parts = text.split(",") if text else []
        if not self.least <= len(parts) <= self.most:
            raise ValueError(f"{len(parts):,} entries, not {self.least} to {self.most:,}")
        values = tuple(map(self.item.read, parts))
        return tuple(dict.fromkeys(values)) if isinstance(self.item, Choice) else values

    def write(self, value: tuple[Any, ...]) -> str:
        return ",".join(map(self.item.write, value))


def kinds_of(record: type) -> dict[str, Kind]:
    return annotations_of(record, Kind)  # type: ignore[type-abstract]


def annotations_of(record: type, wanted: type[Annotation]) -> dict[str, Annotation]:
    """For each field of a dataclass that is `Annotated` with a `wanted`, that annotation."""
    return {
        name: annotation
        for name, hint in record.__annotations__.items()
        for annotation in getattr(hint, "__metadata__", ())
        if isinstance(annotation, wanted)
    }
