"""All that a scene says, written with the notation’s symbols as fields."""
