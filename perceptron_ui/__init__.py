"""The simulator around the engine. docs/architecture.md says how its layers fit together."""

from perceptron_ui.export.notebook import show

__all__ = ["show"]
