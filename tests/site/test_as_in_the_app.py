"""The app's tests of input and access, run on the site: conftest.py has another `enter`."""

from tests.browser.test_access import *  # noqa: F403
from tests.browser.test_fields import *  # noqa: F403
from tests.browser.test_table import *  # noqa: F403
