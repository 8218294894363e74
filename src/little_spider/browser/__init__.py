"""The host of `api` that runs in a browser, under Pyodide. `build_site.py` ships it."""
