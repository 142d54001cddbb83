"""The corpus: for each thing that a compiler has been seen to do, the shortest graph that made it do so."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Literal

from numpy.random import Generator
from pydantic import Field, ValidationError

from difftest.commands.fuzz.records import Recipe
from difftest.errors import UsageError
from difftest.records import Record
from difftest.runs import folder

_MOST_BYTES = 2**26


class _Kept(Record):
    features: tuple[str, ...]
    recipe: Annotated[Recipe, Field(min_length=1)]


class _File(Record):
    format: Literal[1]
    graphs: tuple[_Kept, ...]


class Corpus:
    """Recipes by feature. A feature's first word is its kind, such as "library"."""

    def __init__(self, recipes: Mapping[str, Recipe] | None = None) -> None:
        self.recipes = dict(recipes or {})

    @classmethod
    def read(cls, path: Path) -> "Corpus":
        """Returns an empty corpus if there is no such file yet. Raises UsageError."""
        if not path.parent.is_dir():
            raise UsageError(f"--corpus: there is no folder {path.parent}.")
        if not path.exists():
            return cls()
        if not path.is_file() or path.stat().st_size > _MOST_BYTES:
            raise UsageError(f"--corpus: {path} is not a file of at most {_MOST_BYTES >> 20} MiB.")
        try:
            graphs = _File.model_validate_json(path.read_bytes()).graphs
        except ValidationError as error:
            raise UsageError(f"--corpus: {path} is no corpus of this difftest: {error.errors()[0]['msg']}.") from None
        return cls({feature: graph.recipe for graph in graphs for feature in graph.features})

    def gains(self, features: Iterable[str], recipe: Recipe) -> tuple[str, ...]:
        """Returns those of a graph's features that are new, or for which the corpus has only a longer graph."""
        return tuple(name for name in features if name not in self.recipes or len(recipe) < len(self.recipes[name]))

    def add(self, features: Iterable[str], recipe: Recipe) -> None:
        self.recipes.update(dict.fromkeys(self.gains(features, recipe), recipe))

    def pick(self, rng: Generator) -> Recipe:
        """Returns a recipe to mutate, or an empty one. Each kind of feature is as likely, however few it has."""
        if not (kinds := sorted({name.partition(" ")[0] for name in self.recipes})):
            return ()
        kind = kinds[rng.integers(len(kinds))]
        features = sorted(name for name in self.recipes if name.partition(" ")[0] == kind)
        return self.recipes[features[rng.integers(len(features))]]

    def save(self, path: Path) -> None:
        """Adds to the file, which other shards may be adding to as well."""
        with folder.locked(path.parent):
            joined, by_recipe = Corpus.read(path), dict[int, tuple[Recipe, list[str]]]()
            for feature, recipe in self.recipes.items():
                joined.add([feature], recipe)
            for feature, recipe in sorted(joined.recipes.items()):
                by_recipe.setdefault(id(recipe), (recipe, []))[1].append(feature)
            graphs = tuple(_Kept(features=tuple(features), recipe=recipe) for recipe, features in by_recipe.values())
            folder.write(
                path.parent, path.name, _File(format=1, graphs=graphs).model_dump_json(exclude_defaults=True).encode()
            )
