"""Proves the shortest wins of small boards: `python -m lab.shortest`."""
