"""What a state looks like: scenes, controls and words. Start at view.py. Needs only numpy."""
