"""Names for the kinds of array that the package passes around."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]  # 32 bits in a browser, where numpy refuses wider counts and indices
Bools = NDArray[np.bool_]
Decimals = NDArray[np.object_]
Numbers = NDArray[Any]  # floats, or exact numbers such as fractions

_Array = TypeVar("_Array", bound=NDArray[Any])


def frozen(array: _Array) -> _Array:
    """Make the array read-only in place, and return it. Never pass an array of the caller's."""
    array.flags.writeable = False
    return array
