"""Things to hand out."""
