"""What the pages share. Imports run downward only: pages → perceptron_ui → perceptron."""
