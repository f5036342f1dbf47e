"""The simulator around the engine. docs/architecture.md says how its layers fit together."""
