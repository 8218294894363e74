"""The source of the compiled part of the solver. Only `solver.compiler` and `lab` import it."""
