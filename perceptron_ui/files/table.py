"""A file as a table: named columns of numbers or words, and what was skipped to get them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptron.arrays import Bools

UNNAMED = "row name"  # the name given to a first column that has an empty heading

Column = NDArray[Any]  # floats, with NaN for a missing cell; or strings as objects, with None


@dataclass(frozen=True)
class Table:
    columns: Mapping[str, Column]
    # The row and the cause, for each column that would be numbers but for a few cells.
    problems: Mapping[str, str] = field(default_factory=dict)
    empty: Sequence[str] = ()  # headings with nothing under them
    other_lines: int = 0  # titles, comments and footnotes
    cells_beside: int = 0  # in notes that an empty column sets apart from the table
    encoding: str = "utf-8"
    guessed_commas: bool = False  # nothing proved that the comma is the decimal mark
    has_header: bool = True
    is_saved_points: bool = False  # it has the form of the points that this app saves
    # The cells as they were written, for each column in which fractions were read as numbers.
    written_fractions: Mapping[str, Column] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), ()))

    def with_label(self, name: str) -> "Table":
        """The table with this column as its label, where a cell such as 1/2 is a class's name."""
        if name not in self.written_fractions:
            return self
        others = dict(self.written_fractions)
        columns = {**self.columns, name: others.pop(name)}
        return replace(self, columns=columns, written_fractions=others)

    def holds_numbers(self, name: str) -> bool:
        return self.columns[name].dtype.kind == "f"

    def holds_whole_numbers(self, name: str) -> bool:
        return self.holds_numbers(name) and bool(
            (self.values[name].round() == self.values[name]).all()
        )

    def is_filled(self, name: str) -> Bools:
        column = self.columns[name]
        if self.holds_numbers(name):
            return ~np.isnan(column)
        return np.array([cell is not None for cell in column], dtype=bool)

    def count_filled(self, name: str) -> int:
        return int(self.is_filled(name).sum())

    @cached_property
    def values(self) -> dict[str, Column]:
        """The different values of each column, leaving out missing cells."""
        return {
            name: np.unique(column[self.is_filled(name)])
            if self.holds_numbers(name)
            else np.array([cell for cell in dict.fromkeys(column) if cell is not None], object)
            for name, column in self.columns.items()
        }

    @property
    def number_columns(self) -> list[str]:
        """The columns of numbers, including those with a few bad cells.

        Choosing such a column gives an error that names the cell, instead of leaving it out.
        """
        return [name for name in self.columns if self.holds_numbers(name) or name in self.problems]
