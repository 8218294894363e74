#!/usr/bin/env python3
"""Play Little Spider from a checkout: `python play.py`. The first run sets everything up.

Arguments go to the `little-spider` command, as in `python play.py solve 51`.
"""

import sys

from tools.environment import hand_over, prepare

if __name__ == "__main__":
    hand_over([prepare("play"), "-P", "-m", "little_spider", *sys.argv[1:]])
