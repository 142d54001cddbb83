import pytest

from difftest.spec import yaml_reader
from difftest.spec.yaml_editor import edited

TYPED = """\
# Ours, café \N{GRINNING FACE}.
entries:  # by op
  # Activations

  # About a.
  - op: a  # within a
    why: &why "no # comment"
  # About b.
  - op: b
    # Within b.
    note: |
      # Text.

  - op: c
    same: *why  # beside c
works:
  # About a.
  a: {jit: [floats]}  # beside a
  b:
    jit: ["#"]  # within b
# The end.
"""
UNCHANGED = {"entries": dict.fromkeys(range(3)), "works": dict.fromkeys("ab")}


@pytest.mark.parametrize(
    "content",
    [TYPED.encode(), TYPED.replace("\n", "\r\n").encode("utf-8-sig"), TYPED.encode("utf-16"), TYPED.strip().encode()],
    ids=["plain", "windows", "utf-16", "no last newline"],
)
def test_what_is_not_changed_stays_as_it_was_typed(write, content):
    assert edited(write("a.yaml", content), UNCHANGED, "# New.") == TYPED


def test_a_removed_item_takes_its_own_comments_and_no_others(write):
    text = edited(write("a.yaml", TYPED.encode()), UNCHANGED | {"entries": {1: None, 3: "op: d\nn: 1"}}, "")
    a, c = TYPED[TYPED.index("  # About a") : TYPED.index("  # About b")], "\n  - op: c\n    same: *why  # beside c\n"
    assert text == TYPED.replace(a, "").replace(c, "  - op: d\n    n: 1\n")


def test_the_comments_of_a_rewritten_key_move_above_it(write):
    layout = {"format": "format: 1", "works": {"b": "b: 1", "a": "a: {jit: [floats]}"}}
    assert edited(write("a.yaml", TYPED.encode()), layout, "").splitlines()[1:] == [
        "format: 1",
        "works:",
        "  # within b",
        "  b: 1",
        "  # About a.",
        "  a: {jit: [floats]}  # beside a",
        "# The end.",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "entries:\n- op: a  # Ours.\n  n: [1,\n    2]\n",
        "---\nentries:\n      -   op: a\n          n:\n          - 1\n          - 2\n# Ours.\n...\n",
        "entries:\n-  # Ours.\n  op: a\n  n: [1, 2]\n",
        "entries: [{op: a, n: [1, 2]}]  # Ours.\n",
        '{"entries": [  # Ours.\n  {"op": "a",\n"n": [1, 2]},\n]}',
    ],
)
def test_an_item_is_added_to_a_list_in_any_style(write, typed):
    text = edited(write("a.yaml", typed.encode()), {"entries": {0: None, 1: "op: b"}}, "")
    assert yaml_reader.read(write("b.yaml", text.encode())).data == {"entries": [{"op": "a", "n": [1, 2]}, {"op": "b"}]}
    assert text.count("# Ours.") == 1


@pytest.mark.parametrize(("typed", "first"), [("", "# New."), ("# Ours.", "# Ours."), ("# Ours.\nentries:", "# Ours.")])
def test_only_an_empty_file_gets_the_header(write, typed, first):
    assert edited(write("a.yaml", typed), {"entries": {0: "op: a"}}, "# New.") == f"{first}\nentries:\n  - op: a\n"
