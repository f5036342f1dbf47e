"""The lesson. script.py is the list of its scenes."""
