"""The command line and Python have their values checked by the same options, and a journal keeps what plans a run."""

import json

import numpy as np
import pytest
from click.testing import CliRunner

import difftest
from difftest.cli import main
from difftest.commands.shared.options import parse
from difftest.commands.sweep.options import SweepOptions


@pytest.mark.parametrize(
    ("keyword", "flag", "value"),
    [
        ("jobs", "--jobs", 0),
        ("programs", "--programs", 10**6),
        ("timeout", "--timeout", -1.0),
        ("modes", "--mode", "jti"),
    ],
)
def test_a_flag_and_its_keyword_are_refused_in_the_same_words(keyword, flag, value):
    with pytest.raises(difftest.UsageError) as caught:
        difftest.run("neg", **{keyword: value})
    refused = CliRunner().invoke(main, ["run", "neg", flag, str(value)])
    assert (refused.exit_code, refused.stderr) == (2, f"{flag}{str(caught.value).removeprefix(keyword)}\n")


@pytest.mark.parametrize("keywords", [{"dtypes": []}, {"dtypes": object}, {"seed": 1.5}, {"out": 3}])
def test_a_keyword_that_no_flag_could_spell_is_refused_by_name(keywords):
    with pytest.raises(difftest.UsageError, match=f"^{next(iter(keywords))}: "):
        difftest.run("neg", **keywords)


def test_options_are_read_back_as_they_were_parsed_without_those_that_say_where_the_work_is_done():
    given = {"dtypes": [np.float16, "f32,bf16"], "budget": "1h30m", "shard": "2/3", "xla_flags": ("fast",)}
    options = parse(SweepOptions, given | {"jobs": 3, "out": "here"})
    written = json.loads(options.model_dump_json())
    again = SweepOptions.model_validate(written)
    assert (again.dtypes, again.budget, again.shard) == (("float16", "float32", "bfloat16"), 5400, (2, 3))
    assert (again.backend.xla_flags, again.seed) == (("--fast",), options.seed)
    assert not {"jobs", "out"} & set(written)
