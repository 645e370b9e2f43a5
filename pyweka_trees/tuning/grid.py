"""The settings that a sweep tries: every possible combination of some options' values."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Self

import numpy as np

from pyweka_trees.errors import OptionError
from pyweka_trees.jvm.classifiers import STOCK_J48
from pyweka_trees.jvm.evaluation import METRICS, GridSpec
from pyweka_trees.learners.algorithms import J48, Algorithm
from pyweka_trees.learners.grids import MAX_SETTINGS, grids
from pyweka_trees.learners.learner import Learner
from pyweka_trees.learners.options import Option, checked_settings, clash, parse_flags

_M, _C = "min_num_obj", "confidence_factor"
_J48_NAMES = {_M: "m", _C: "c"}
_SWITCH_WORDS: dict[str, bool | None] = {"false": False, "true": True}


@dataclass(frozen=True)
class Grid:
    """Settings are numbered as in `SweepScores`. J48's M changes fastest: its values share one growth."""

    values: dict[str, tuple[Any, ...]]
    """What was asked for, by keyword."""
    variants: tuple[dict[str, Any], ...]
    """The possible combinations of every option but J48's M."""
    fixed: Learner
    """With the swept options at their defaults."""

    def __len__(self) -> int:
        return len(self.variants) * (len(self.ms) or 1)

    @property
    def algorithm(self) -> Algorithm:
        return self.fixed.algorithm

    @property
    def ms(self) -> tuple[int, ...]:
        """Empty unless the learner is J48."""
        return self.values.get(_M, ())

    @property
    def skipped(self) -> int:
        return math.prod(map(len, self.values.values())) - len(self)

    def name(self, keyword: str) -> str:
        """What a result calls an option."""
        return _J48_NAMES.get(keyword, keyword) if self.algorithm is J48 else keyword

    def column(self, keyword: str) -> str:
        """An option's column in the table, where a metric may have its name already."""
        return f"{keyword}_option" if keyword in METRICS else self.name(keyword)

    def columns(self) -> dict[str, Any]:
        def each_setting(keyword: str) -> Any:
            if keyword == _M:
                return np.tile(self.ms, len(self.variants))
            return np.repeat([one[keyword] for one in self.variants], len(self.ms) or 1)

        return {self.column(keyword): each_setting(keyword) for keyword in self.values}

    def learner(self, setting: int, paper_variant: int = 0) -> Learner:
        if setting >= len(self):
            return self._with({} if setting == len(self) else self.variants[paper_variant])
        variant, at = divmod(setting, len(self.ms) or 1)
        return self._with(self.variants[variant] | ({_M: self.ms[at]} if self.ms else {}))

    def fixing(self, **settings: Any) -> Self:
        return replace(self, fixed=self._with(settings))

    def spec(self, fast: bool) -> GridSpec:
        if self.ms:  # Java rescales the table once, for all the settings.
            *variants, untuned = (self._with(one | {"rescale": False}).flags for one in (*self.variants, {}))
            return GridSpec(STOCK_J48, variants, untuned, self.ms, fast, self.fixed.settings["rescale"])
        untuned_spec, specs = self.fixed.spec(), (self._with(one).spec() for one in self.variants)
        return GridSpec(untuned_spec.class_name, [spec.flags for spec in specs], untuned_spec.flags)

    def _with(self, settings: dict[str, Any]) -> Learner:
        return Learner(self.algorithm, self.fixed.settings | settings, self.fixed.engine)


def checked_grid(
    algorithm: Algorithm,
    vary: Iterable[tuple[str, Any]],
    options: str | Sequence[str],
    engine: str,
    rescale: bool,
) -> Grid:
    """`vary` pairs keywords or flags with their values, and `options` holds the flags that stay fixed."""
    fixed, values = parse_flags(algorithm.options, options), dict[str, tuple[Any, ...]]()
    for name, given in vary:
        option, by_flag = _option(algorithm, name)
        if option.keyword in values or option.keyword in fixed:
            raise OptionError(f"{option.name} is given twice. Either fix it or vary it, once.")
        values[option.keyword] = _values(option, given, by_flag)
    if algorithm is J48:
        for keyword, name in _J48_NAMES.items():
            if keyword in fixed:
                flag = J48.option(keyword).flag
                raise OptionError(f"A sweep varies {flag} itself. Give its values with {name}= or --{name}.")
        values = {_M: tuple(range(1, 101)), _C: (J48.option(_C).default,)} | values
    if math.prod(map(len, values.values())) > MAX_SETTINGS:
        raise OptionError(f"A sweep can try at most {MAX_SETTINGS:,} combinations.")
    settings = checked_settings(algorithm.options, {"rescale": rescale} | fixed)
    others = [keyword for keyword in reversed(values) if keyword != _M]
    combinations = [dict(zip(others, one, strict=True)) for one in product(*(values[key] for key in others))]
    variants = tuple(one for one in combinations if not clash(algorithm.options, settings | one))
    if not variants:
        raise OptionError(clash(algorithm.options, settings | combinations[0]))
    if clash(algorithm.options, settings):  # A fixed option can need a swept one, as -N needs -R.
        settings |= variants[0]
    return Grid(values, variants, Learner(algorithm, settings, engine))


def _option(algorithm: Algorithm, name: str) -> tuple[Option, bool]:
    """The option that a keyword or flag names, and whether it was the flag."""
    # Rescaling is of the whole table, and TunedJ48's m and c are lists to try already.
    variable = [option for option in algorithm.options if option.keyword not in ("rescale", "m", "c")]
    for option in variable:
        if name == option.keyword or (algorithm is J48 and name == _J48_NAMES.get(option.keyword)):
            return option, False
        if name in (option.flag, option.flag[1:]):
            return option, True
    listed = ", ".join(option.name for option in variable)
    raise OptionError(f"{algorithm.name} has no option {name!r} to vary. It has {listed}.")


def _values(option: Option, given: Any, by_flag: bool) -> tuple[Any, ...]:
    """Numbers rise, after any None. Of other values the default comes first, so that it wins a tie."""
    if option.values and option.values.parse in (int, float):
        listed = (
            _listed(option, given) if option.default is None and isinstance(given, str | list | tuple) else []
        )
        if None not in listed:
            return tuple(grids(option.values).checked(given, option.name))
        rest = [value for value in listed if value is not None]
        return (None, *_values(option, ",".join(map(str, rest)), by_flag)) if rest else (None,)
    values = [option.checked(value) for value in _listed(option, given)]
    if not values:
        raise OptionError(f"Give {option.name} at least one value to try.")
    if by_flag and not option.values:  # True then means that the flag is given, as it does in RWeka.
        values = [value != option.default for value in values]
    return tuple(sorted(dict.fromkeys(values), key=lambda value: value != option.default))


def _listed(option: Option, given: Any) -> list[Any]:
    if isinstance(given, str):
        meanings = _SWITCH_WORDS if not option.values else {"none": None} if option.default is None else {}
        words = map(str.strip, given.split(";" if "=" in given else ","))  # Class weights hold commas.
        return [meanings.get(word.lower(), word) for word in words]
    return list(given) if isinstance(given, Iterable) and not isinstance(given, Mapping) else [given]
