"""A program written against release c9badad goes on working."""

import json

import pytest

from tests.cli.released.write import FOLDER, flags, library

RELEASED = json.loads((FOLDER / "interface.json").read_bytes())


@pytest.mark.parametrize("part", ["names", "refusals", "faults"])
def test_every_name_is_still_there(part):
    assert set(RELEASED[part]) <= set(library()[part])


def test_every_attribute_is_still_there():
    for name, attributes in library()["attributes"].items():
        assert set(RELEASED["attributes"][name]) <= set(attributes), name


def test_parameters_keep_their_order_and_defaults_and_new_ones_are_optional():
    for name, parameters in library()["parameters"].items():
        old = RELEASED["parameters"][name]
        assert parameters[: len(old)] == old
        assert not any("_empty" in default for *_, default in parameters[len(old) :])


@pytest.mark.parametrize("name", RELEASED["flags"])
def test_every_flag_is_still_there(run, name):
    assert set(RELEASED["flags"][name]) <= set(flags(run(name, "--help").out))


@pytest.mark.parametrize("line", RELEASED["exact"])
def test_a_command_has_its_old_status_and_output(run, line):
    outcome = run(*line.split())
    assert [outcome.status, outcome.out] == RELEASED["exact"][line]


@pytest.mark.parametrize("line", RELEASED["json"])
def test_json_keeps_its_fields_in_their_order_and_their_meaning(run, line):
    upgrade_step = ["--dealer", "plain"] if line.startswith("study") else []
    old, new = RELEASED["json"][line], run(*line.split(), *upgrade_step).json
    assert list(new)[: len(old)] == list(old)
    for field, value in old.items():
        assert type(new[field]) is type(value)
        assert field in ("moves", "positions", "seconds") or new[field] == pytest.approx(value)
