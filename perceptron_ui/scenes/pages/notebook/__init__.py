"""What `show` adds to the usual scene: a checked run, and a run that is cut short."""
