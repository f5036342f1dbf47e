"""The kinds of string that may hold fields such as [w], which words/notation.py fills in.

Any other string in the payload is sent as it is.
"""

from typing import Annotated

Text = Annotated[str, "text"]
Html = Annotated[str, "html"]
HtmlWithTerms = Annotated[str, "html with terms"]  # each term explains itself when pointed at


class Verbatim(str):
    """A user's own words, in a place that could also hold fields. They are sent as they are."""
