"""The browsers that the page admits have all that it uses, by MDN's browser-compat-data."""

import json
import subprocess

import pytest

from little_spider.words import Words
from tests.shared import ROOT
from tools.site.bundling import OLDEST_BROWSERS
from tools.site.python import PACKAGE

OLDEST = {name: float(version) for name, version in OLDEST_BROWSERS.items()}
OLDEST["safari_ios"] = OLDEST["safari"]
# The page looks for these before it uses them.
LOOKED_FOR = {"share", "canShare", "readText"}
# Without these the page only looks a little plainer.
TRIMMINGS = {"cursor", "resize", "hyphens", "forced-color-adjust", "ui-monospace", "text-wrap"}
TRIMMINGS |= {"mask-image"}
TRIMMINGS |= {"scrollbar-color", "scrollbar-width", "starting-style", "transition-behavior"}
# Older browsers have these with a prefix, which the style sheets give too.
PREFIXED = {"text-size-adjust", "user-select"}


@pytest.fixture(scope="module")
def features():
    """By their path in the data. Each has its `file`, and each browser's first version with it."""
    if not (ROOT / "node_modules/@mdn").exists():
        pytest.skip("needs MDN's data, which `python check.py` installs")
    script = ROOT / "tests/site/compatibility.js"
    return json.loads(
        subprocess.check_output(["node", script, PACKAGE / "page", PACKAGE / "browser"])
    )


def test_the_page_admits_the_browsers_that_it_names_and_no_older(features):
    probes = [feature for feature in features.values() if feature["file"] == "probe"]
    assert {name: max(probe[name] for probe in probes) for name in OLDEST} == OLDEST
    assert all(version in Words()("loading.too_old") for version in OLDEST_BROWSERS.values())


def test_the_oldest_of_them_have_every_feature_that_the_page_needs(features):
    assert {"api.Worker", "javascript.builtins.Array.at", "css.properties.grid-area"} < {*features}
    lacking = {
        path: feature
        for path, feature in features.items()
        if any((feature[name] or float("inf")) > oldest for name, oldest in OLDEST.items())
        and (LOOKED_FOR | TRIMMINGS | PREFIXED).isdisjoint(path.split("."))
        and ".-" not in path  # Meant for one browser alone, such as -webkit-touch-callout.
    }
    assert lacking == {}


@pytest.mark.parametrize("name", sorted(PREFIXED))
def test_what_older_browsers_know_by_a_prefix_is_given_with_it_too(name):
    styles = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.glob("page/styles/*.css"))
    assert styles.count(f" {name}:") == styles.count(f" -webkit-{name}:")
