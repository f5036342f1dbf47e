"""The conversation with one tab, wherever Python runs. Start at session.py. Needs only numpy."""
