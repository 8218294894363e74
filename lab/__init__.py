"""The commands that make what the project ships: weights, catalogues and findings."""
