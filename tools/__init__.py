"""Set-up for `play.py` and `check.py`. Standard library only, as nothing is installed yet."""
