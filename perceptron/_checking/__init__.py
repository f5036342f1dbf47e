"""How `check` reaches its verdict. Nothing here is public. Start reading at record.py."""
