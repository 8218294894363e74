#!/usr/bin/env python3
"""Write the game as a static site: `python build_site.py DIR`. The first run sets everything up."""

import sys

from tools.environment import ROOT, hand_over, prepare
from tools.programs import find_npm, install_missing, install_node_modules
from tools.site.arguments import parse_arguments

if __name__ == "__main__":
    parse_arguments(sys.argv[1:])
    python = prepare("site", "[site]")
    if advice := install_missing(["npm"]):
        sys.exit("\n".join(["The build takes Pyodide from npm, which is missing.", *advice]))
    install_node_modules(find_npm())
    code = "import sys; sys.path[0] = sys.argv.pop(1); from tools.site.building import main; main()"
    hand_over([python, "-c", code, ROOT, *sys.argv[1:]])
