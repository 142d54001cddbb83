"""Makes a spec from two Python functions. The spec's expressions call them, as they would an imported function."""

import functools
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.api import input_shardings, input_trees
from difftest.backends.standalone import pytrees, widening
from difftest.errors import Problem, SpecError, abbreviate
from difftest.spec import calls, checks, expressions, shorthand, validation
from difftest.spec.schema import OpSpec
from difftest.spec.yaml_reader import Document

Function = Callable[..., Any]

_EXPRESSIONS_OF_INPUTS = ("min", "max", "prepare")
_EXPRESSIONS_OF_OUTPUT = ("compare", "undefined")


@dataclass(frozen=True)
class Pair:
    """A reference function, and the candidate that is checked against it."""

    reference: Function
    candidate: Function
    place: tuple[str, int]
    """The file and line that errors point at."""
    is_in_jax: bool = False
    """Whether the reference is written in JAX."""

    @property
    def name(self) -> str:
        for function in (self.candidate, self.reference):
            while isinstance(function, functools.partial):
                function = function.func
            if (name := str(getattr(function, "__name__", ""))).isidentifier():
                return name
        return "candidate"


@dataclass(frozen=True)
class FunctionSpec:
    spec: OpSpec
    data: dict[str, Any]
    """What a spec file would hold, with arrays in its examples."""
    is_fixed: bool
    """Whether every input is a given array."""


def spec_of(pair: Pair, inputs: Any, keys: Mapping[str, Any]) -> FunctionSpec:
    """Returns a spec with `keys` as its other keys. Raises SpecError."""
    try:
        draft = _Draft(pair, inputs, keys)
    except (TypeError, ValueError) as error:
        raise SpecError(Problem(*pair.place, str(error))) from None
    document = Document(draft.data, {(): pair.place})
    fields, damaged = validation.validate(document)
    if fields is not None:
        # `data` stays empty, since arrays and functions can't be written to a file.
        origin: dict[str, Any] = {"path": Path(pair.place[0]), "search_path": (), "marks": document.marks, "data": {}}
        spec = OpSpec.model_construct(**dict(fields), **origin, functions=draft.functions)
        for where, cause in checks.faults(spec, damaged):
            document.report(where, cause)
    if document.problems:
        raise SpecError(*document.problems)
    return FunctionSpec(spec, draft.data, draft.is_fixed)


def _words_in(data: Any) -> set[str]:
    return {word for leaf in shorthand.leaves(data) if isinstance(leaf, str) for word in re.findall(r"\w+", leaf)}


def _is_from_numpy(function: Function) -> bool:
    package = str(getattr(function, "__module__", "")).partition(".")[0]
    return isinstance(function, np.ufunc) or package in ("numpy", "scipy")


def _section(keys: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    if not isinstance(section := keys.get(name, {}), Mapping):
        raise ValueError(f"{name} must be a dict, not {abbreviate(repr(section))}.")
    return section


class _Draft:
    """The data that a spec file would hold, and the functions that it names. Raises ValueError."""

    def __init__(self, pair: Pair, inputs: Any, keys: Mapping[str, Any]) -> None:
        self.functions: dict[str, Function] = {}
        self.data: dict[str, Any] = {"op": pair.name} | shorthand.plain({**keys, "examples": (), "mesh": None})
        self.data["dims"] = {name: shorthand.dim_entry(written) for name, written in _section(keys, "dims").items()}
        self.data["attrs"] = {
            name: shorthand.attr_entry(name, written) for name, written in _section(keys, "attrs").items()
        }
        self.data["output"] = shorthand.plain(_section(keys, "output"))
        by_name = isinstance(inputs, Mapping)
        named = inputs if by_name else self._with_names(shorthand.as_positional(inputs), pair)
        named = {str(name): written for name, written in named.items()}
        self.leaves = input_trees.leaves_of(named, self._taken_names(list(named.values())))
        if not self.leaves.by_name:
            raise ValueError("there must be at least one input.")
        self.data["examples"] = self._with_flat_inputs(keys.get("examples", []))
        entries = {name: shorthand.input_entry(name, written) for name, written in self.leaves.by_name.items()}
        arrays = {name: entry for name, entry in entries.items() if isinstance(entry, np.ndarray)}
        self.is_fixed = len(arrays) == len(entries)
        self.data["inputs"] = entries
        self.sizes = {"dtype", *self.data["dims"]} | _words_in(
            [entry.get("shape", "shape") for name, entry in entries.items() if name not in arrays]
        )
        self._name_the_callables(arrays)
        if arrays:
            self._take_arrays(arrays)
        self._take_shardings(keys.get("mesh"))
        self._call_both(pair, list(named), by_name=by_name)

    def _taken_names(self, values: list[Any]) -> set[str]:
        sizes = _words_in(shorthand.plain([input_trees.shapes_in(value) for value in values]))
        return {
            *sizes,
            *self.data["dims"],
            *self.data["attrs"],
            *expressions.RESERVED,
            *expressions.ON_A_MESH,
            "out",
            "shape",
        }

    def _with_flat_inputs(self, examples: Any) -> Any:
        """Returns the examples as plain data. Whatever is not of their form is left to validation."""
        if isinstance(examples, list | tuple):
            examples = [
                {**example, "inputs": self.leaves.of_example(example["inputs"])}
                if isinstance(example, Mapping) and isinstance(example.get("inputs"), Mapping)
                else example
                for example in examples
            ]
        return shorthand.plain(examples)

    def _with_names(self, values: list[Any], pair: Pair) -> dict[str, Any]:
        """Names positional inputs after a function's parameters, unless one of those names is a size or an attr too."""
        taken = self._taken_names(values)
        options = [*map(calls.positional_names, (pair.candidate, pair.reference)), list("xyz")]
        fitting = (names for names in options if len(names) >= len(values) and not taken & set(names[: len(values)]))
        return dict(zip(next(fitting, [f"arg{i}" for i in range(len(values))]), values, strict=False))

    def _call(self, label: str, function: Function, arguments: str) -> str:
        self.functions[name := f"_{label}_"] = function
        return f"{name}({arguments})"

    def _name_the_callables(self, arrays: Mapping[str, Any]) -> None:
        """Turns each function given for an expression into a call on the names it takes, or else on its subject."""
        inputs = self.data["inputs"]
        places = [
            (entry, key, name) for name, entry in inputs.items() if name not in arrays for key in _EXPRESSIONS_OF_INPUTS
        ]
        places += [(self.data["output"], key, "out") for key in _EXPRESSIONS_OF_OUTPUT]
        for section, key, subject in places:
            if callable(function := section.get(key)):
                names = calls.required_names(function)
                is_about_subject = key in ("prepare", "compare") and subject not in names and len(names) <= 1
                arguments = subject if is_about_subject else ", ".join(names)
                section[key] = self._call(f"{key}_{len(self.functions)}", function, arguments)

    def _take_arrays(self, arrays: dict[str, Any]) -> None:
        """Makes inputs of given arrays. Those of the leading dtype take the program's dtype, and others keep theirs."""
        for name, array in arrays.items():
            if array.dtype.name not in dtypes.NAMES:
                raise ValueError(f"the input {name!r} has the dtype {array.dtype}, which difftest can't use.")
        floats = [array.dtype.name for array in arrays.values() if dtypes.is_inexact(array.dtype)]
        leading = floats[0] if floats else next(iter(arrays.values())).dtype.name if self.is_fixed else None
        for name, array in arrays.items():
            entry = {"shape": list(array.shape), "dtype": None if array.dtype.name == leading else array.dtype.name}
            if not self.is_fixed:
                entry["prepare"] = self._call(f"given_{len(self.functions)}", array.copy, "")
            self.data["inputs"][name] = entry
        if self.is_fixed:
            self._make_examples(arrays, str(leading))

    def _take_shardings(self, named: Any) -> None:
        mesh, shardings = input_shardings.keys_for(self.leaves.by_name, named)
        del self.data["mesh"]
        self.data |= {"mesh": shorthand.plain(mesh)} if mesh else {}
        for name, sharding in shardings.items():
            self.data["inputs"][name]["sharding"] = sharding

    def _make_examples(self, arrays: dict[str, Any], leading: str) -> None:
        """Adds examples of the given arrays: for each dtype, enough that each attr takes each of its choices."""
        written = self.data.setdefault("dtypes", [leading])
        texts = written.replace(",", " ").split() if isinstance(written, str) else written
        choices = {name: attr.get("choice") or attr.get("dtype") for name, attr in self.data["attrs"].items()}
        if drawn := [name for name, options in choices.items() if not isinstance(options, list)]:
            raise ValueError(f"with arrays for inputs nothing is drawn, so list the values of the attr {drawn[0]!r}.")
        self.data["examples"] = [
            {
                "inputs": arrays,
                "dtype": dtype,
                "attrs": {name: options[turn % len(options)] for name, options in choices.items()},
            }
            for dtype in dtypes.expand_all(map(str, texts))
            for turn in range(max(map(len, choices.values()), default=1))
        ] + list(self.data.get("examples", ()))

    def _call_both(self, pair: Pair, inputs: list[str], *, by_name: bool) -> None:
        attrs = self.data["attrs"]
        used = _words_in([self.data[key] for key in ("inputs", "dims", "attrs", "output")])
        for name in attrs:
            if name not in used and not calls.takes(pair.reference, name) and not calls.takes(pair.candidate, name):
                raise ValueError(f"neither function has a parameter for the attr {name!r}.")
        if pair.is_in_jax and _is_from_numpy(pair.candidate):
            raise ValueError("the reference is JAX and the candidate is NumPy. The NumPy function goes first.")
        structures: list[tuple[str, ...]] = []

        def arguments_of(label: str, function: Function, flat: type[pytrees.Flat]) -> str:
            if not callable(function):
                raise ValueError(f"the {label} must be a function, not {abbreviate(repr(function))}.")
            try:
                positional, keywords = calls.arguments(
                    function, inputs, attrs, self.sizes - set(attrs), by_name=by_name
                )
            except ValueError as error:
                raise ValueError(f"the {label} {error}") from None
            places: list[tuple[int | str, str]] = [*enumerate(positional), *zip(keywords, keywords, strict=True)]
            trees = {place: self.leaves.skeletons[name] for place, name in places if name in self.leaves.skeletons}
            # The oracle knows the steps and the derivatives of a library's function by its name.
            is_bare = flat is pytrees.FlatNumpyReference and _is_from_numpy(function) and not trees
            self.functions[f"_{label}_"] = function if is_bare else flat(function, trees, structures)
            by_keyword = (f"{name}={self.leaves.argument(name)}" for name in keywords)
            return ", ".join([*map(self.leaves.argument, positional), *by_keyword])

        if pair.is_in_jax:
            arguments = arguments_of("reference", pair.reference, pytrees.FlatReference)
            impl = {"reference": self._call("widened", widening.widened, f"_reference_, dtype, {arguments}")}
        else:
            impl = {"numpy": f"_reference_({arguments_of('reference', pair.reference, pytrees.FlatNumpyReference)})"}
        impl["jax"] = f"_candidate_({arguments_of('candidate', pair.candidate, pytrees.FlatCandidate)})"
        self.data["impl"] = impl
