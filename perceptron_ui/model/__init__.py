"""A visitor’s state, and how events change it. Start reading at state.py. Needs only numpy."""
