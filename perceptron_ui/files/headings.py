"""What the name of a column says about it."""

import re

from perceptron_ui.files.table import UNNAMED

_LABELS = {
    "label", "labels", "class", "classes", "target", "species", "variety", "category", "outcome",
    "output", "out", "diagnosis", "survived", "result", "response",
}  # fmt: skip

ID = re.compile(
    rf"(?i:{UNNAMED}|id|idx|index|rows?|row.?(names?|number)|no\.?|nr\.?|#|unnamed: ?\d+)"
    r"|.*[ _.-](?i:id)|.*[a-z](Id|ID)"
)
# Such as "Sample code number" or "Roll No".
SERIAL = re.compile(
    r"(?i:(sample|serial|case|record|patient|subject|student|roll|id|s[lr]?)[ _.]*(code[ _.]*)?"
    r"(number|num|no|nr)\.?)"
)
# "Ticket No" is an id, but "Room No" or "Mach number" may be a feature, so the values decide.
ENDS_IN_NUMBER = re.compile(r"(?i:.*[ _.-](no|nr|num|number)\.?|.+#)|.*[a-z](No|Nr|Num|Number)")
DATE = re.compile(r"year|month|day|date|timestamp", re.IGNORECASE)
# A word in the heading of a column whose cells, such as 3/4 or 120/80, are not fractions.
NOT_FRACTIONS = re.compile(
    rf"(?i:^(?:{DATE.pattern})s?$|(?<![a-z])(?:dates?|dob|birth(?:day|date)?|born|deadline|datum"
    r"|fecha|bp|blood.?pressure)(?![a-z]))|[a-z]Date|(?i:^date)[A-Z]"
)
COORDINATE = re.compile(r"[xyzab]|(x|f|feature)[ _]?[\d₀-₉]+", re.IGNORECASE)
# The last heading of points that this app saved, when 0 and 1 stand for two named classes.
NAMES_ITS_CLASSES = re.compile(r".*? \(0 = (.*); 1 = (.*)\)", re.DOTALL)


def names_a_label(heading: str) -> bool:
    return heading.lower().partition(" (")[0] in _LABELS
