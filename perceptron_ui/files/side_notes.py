"""Remarks and small blocks that stand beside a sheet's table, beyond an empty column."""

from itertools import groupby

from perceptron_ui.files.fraction_cells import is_number_or_fraction
from perceptron_ui.files.grid import Row
from perceptron_ui.files.headings import names_a_label
from perceptron_ui.files.layout import SAMPLE

Block = list[list[str]]  # for each row, its filled cells within some neighbouring columns


def without_side_notes(rows: list[Row]) -> tuple[list[Row], int]:
    """The rows with their side notes emptied, and the number of cells that were emptied."""
    spans = _filled_spans(rows)
    if len(spans) < 2:
        return rows, 0
    top = [row for _, row in rows[:SAMPLE]]
    blocks = {span: [_filled(row[span.start : span.stop]) for row in top] for span in spans}
    table = max(blocks.values(), key=lambda block: sum(map(len, block)))
    beside = {at for span in spans if not _is_part_of(table, blocks[span]) for at in span}
    if not beside:
        return rows, 0
    count = sum(
        bool(cell.strip()) for _, row in rows for at, cell in enumerate(row) if at in beside
    )
    kept = (
        (line, ["" if at in beside else cell for at, cell in enumerate(row)]) for line, row in rows
    )
    return [(line, row) for line, row in kept if _filled(row)], count


def _filled_spans(rows: list[Row]) -> list[range]:
    """The runs of neighbouring columns that have something in them."""
    width = max((len(row) for _, row in rows), default=0)

    def is_used(at: int) -> bool:
        return any(at < len(row) and row[at].strip() for _, row in rows)

    runs = [list(run) for used, run in groupby(range(width), is_used) if used]
    return [range(run[0], run[-1] + 1) for run in runs]


def _is_part_of(table: Block, block: Block) -> bool:
    """Does this block belong to the table, although an empty column lies between them?

    Some tables have such a gap, for example between the features and the label.
    """
    data = [at for at, row in enumerate(table) if any(map(is_number_or_fraction, row))]
    if block is table or not data:
        return True
    heading = block[data[0] - 1] if data[0] else []
    if any(map(is_number_or_fraction, heading)):
        return False  # as in "eta, 0.5" beside the table's header
    runs_alongside = sum(bool(block[at]) for at in data) > 0.75 * len(data)
    return runs_alongside or (len(heading) == 1 and names_a_label(heading[0]))


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]
