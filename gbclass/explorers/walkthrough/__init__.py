"""The algorithm, one step to a screen, for a projector."""
