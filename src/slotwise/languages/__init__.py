"""The words of each language, kept as data: `languages/<language>/<topic>.yml`."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML


def language_of(locale: str) -> str:
    return locale.partition("_")[0]


def is_supported(locale: str) -> bool:
    return files(__name__).joinpath(language_of(locale)).joinpath("wording.yml").is_file()


@cache
def words(locale: str, topic: str) -> dict[str, Any]:
    """One topic's data in the locale's language. The result is shared, so never change it."""
    path = files(__name__).joinpath(language_of(locale)).joinpath(f"{topic}.yml")
    data: dict[str, Any] = YAML(typ="safe").load(path.read_text("utf-8"))
    return data


@cache
def pattern(locale: str, topic: str, name: str) -> re.Pattern[str]:
    """One of a topic's `patterns`, for whole words of folded text. In its source, <name> stands for another."""
    source = words(locale, topic)["patterns"][name].replace("\n", "")
    source = re.sub(r"<(\w+)>", lambda other: pattern(locale, topic, other[1]).pattern, source)
    return re.compile(rf"(?<!\w)(?:{source})(?!\w)")
