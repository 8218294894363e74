"""The steps of the ladder that leads from a first win to the full game."""

STEPS = {1: 16, 2: 24, 3: 32, 4: 40, 5: 48}  # each step's number of cards to play
# The boards of these steps are dealt from a loosely sorted pack, the others from a shuffled one.
ARRANGED = 4, 5
