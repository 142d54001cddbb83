"""The options of `difftest accuracy`."""

from typing import Annotated

from difftest.runs.options import Options, whole_number


class AccuracyOptions(Options):
    noun = "measurement"
    resumes = ("accuracy",)

    command: str = "accuracy"
    exhaustive: bool = False
    samples: Annotated[int, whole_number(1, 2**32)] = 2**20
    attrs: tuple[str, ...] = ()
    """The attrs that the measurement is held to, each as NAME=VALUE."""

    def shared_by_shards(self) -> dict[str, object]:
        return super().shared_by_shards() | {"attrs or samples": (self.attrs, self.samples, self.exhaustive)}
