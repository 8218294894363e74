import gzip
import io
import json
import lzma
import re
import subprocess
import sys

import pytest
from PIL import Image

from tests.shared import ROOT
from tests.site.hosting import build_contents, built_site
from tools.site.arguments import parse_arguments
from tools.site.building import site_files, write_site
from tools.site.python import DEPENDENCIES


@pytest.fixture(scope="module")
def site():
    return site_files(build_contents())


def builds_in(site):
    return {name.partition("/")[0] for name in site if "/" in name}


def test_a_first_visit_is_under_five_and_a_half_megabytes_gzipped(site):
    assert sum(len(gzip.compress(data, 1)) for data in site.values()) < 5_500_000


def test_pyodide_keeps_its_guard_against_a_crash_on_ios():
    """Without it, as in 314.0.8, Pyodide uses a part of WebAssembly that crashed iOS 18.3."""
    for name in ("pyodide.js", "pyodide.asm.js"):
        code = build_contents()[f"browser/pyodide/{name}"]
        assert re.search(rb"/iPad\|iPhone\|iPod/\.test\(.{,200}navigator\.maxTouchPoints", code)


def test_a_link_has_a_preview_whose_picture_has_its_whole_address(site):
    _, address = parse_arguments([str(built_site()), "--url", "https://example.org/a&b"])
    published = site_files(build_contents(), address)
    facts = dict(
        re.findall(r'property="og:(.+?)" content="(.+?)"', published["index.html"].decode())
    )
    assert facts["image"] == "https://example.org/a&amp;b/preview.jpg"
    with Image.open(io.BytesIO(published["preview.jpg"])) as picture:
        assert picture.size == (int(facts["image:width"]), int(facts["image:height"]))
    assert (facts["title"], "patience" in facts["description"]) == ("Little Spider", True)
    assert b"og:title" in site["index.html"]
    assert b"og:image" not in site["index.html"]


def test_nothing_is_shipped_of_numba_numpy_or_the_server():
    shipped = json.loads(
        lzma.decompress(build_contents()["browser/packages.bin.xz"]).partition(b"\n")[0]
    )
    packages = {name.partition("/")[0] for name in shipped}
    assert packages == {"little_spider", *(name.replace("-", "_") for name in DEPENDENCIES)}
    assert not [name for name in shipped if re.search("/(kernels|web|cli|study)/", name)]


def test_every_operation_runs_on_what_is_left_of_the_standard_library(tmp_path):
    for name in ("pyodide/python_stdlib.zip", "packages.bin"):
        unpacked = lzma.decompress(build_contents()[f"browser/{name}.xz"])
        (tmp_path / name.rpartition("/")[2]).write_bytes(unpacked)
    scripts = ROOT / "tests/site/running.js", ROOT / "tests/api/bare_game.py"
    report = json.loads(
        subprocess.check_output(["node", scripts[0], tmp_path, scripts[1], "games"])
    )
    assert report["not_called"] == []


def test_the_page_names_only_its_own_files_and_by_relative_paths(site):
    page = site["index.html"].decode()
    named = re.findall(r'(?:href|src)="([^#"][^"]*)"', page)
    icons = [icon["src"] for icon in json.loads(site["manifest.webmanifest"])["icons"]]
    needed = {name for name in site if re.search(r"(chunk-.*|main|boot|site)\.js$|\.css$", name)}
    assert set() < needed <= set(named)
    assert set(named + icons) <= set(site)
    assert "default-src 'none'" in page


def test_the_notices_cover_all_that_others_wrote(site):
    notices = site["licences.txt"].decode()
    ours = "Pyodide Python Roboto annotated-types cachetools charset pysol numba xz-decompress"
    pyodides = "Emscripten musl libffi Zstandard Expat libmpdec HACL stackframe MiniLZ4 Mozilla"
    for name in f"{ours} {pyodides}".split():
        assert re.search(f"^=+\n{name}", notices, re.MULTILINE)
    assert "SIL OPEN FONT LICENSE" in notices.upper()
    assert "python.org" in notices


def test_the_same_source_makes_the_same_build_and_any_change_another(site):
    assert site_files(dict(reversed(build_contents().items()))) == site
    changed = site_files(build_contents() | {"page/icons.svg": b"<svg/>"})
    assert builds_in(changed).isdisjoint(builds_in(site))
    assert changed["service-worker.js"] != site["service-worker.js"]


def test_a_new_build_replaces_the_old_and_leaves_other_files(site, tmp_path):
    write_site(site_files(build_contents() | {"page/icons.svg": b"<svg/>"}), tmp_path)
    (tmp_path / "CNAME").write_text("kept")
    write_site(site, parse_arguments([str(tmp_path)])[0])
    found = {
        path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()
    }
    assert found == {*site, "CNAME"}


def test_an_earlier_build_may_be_built_over():
    assert parse_arguments([str(built_site())]) == (built_site(), None)


@pytest.mark.parametrize("address", ["example.org/cards", "https://example.org/?deal=1"])
def test_an_address_that_is_not_a_sites_own_is_refused(address, tmp_path, capsys):
    with pytest.raises(SystemExit):
        parse_arguments([str(tmp_path), "--url", address])
    assert "whole address" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("target", "cause"), [(".", "holds another site"), ("index.html", "is a file")]
)
def test_what_is_not_ours_is_refused_before_any_set_up(tmp_path, target, cause):
    (tmp_path / "index.html").write_text("mine")
    command = [sys.executable, ROOT / "build_site.py", tmp_path / target]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert (tmp_path / "index.html").read_text() == "mine"
