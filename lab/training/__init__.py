"""Teaches the solver's network from its own wins: `python -m lab.training`."""
