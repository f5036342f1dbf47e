"""How `check` reaches its verdict. Nothing here is public. Start reading at record.py.

Throughout, *theirs* is the run that the user recorded, and *ours* is the true run from `train`.
The update that is *due* is the one that the true run makes next. *Slack* is how far a recorded
weight may be from the true one and still count as equal.
"""
