"""Builds the static site. `build_site.py` is the command."""
