"""The compiled part of the solver. Importing it imports Numba, so nothing does at start-up."""
