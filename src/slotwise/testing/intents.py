"""Guesses a message's intent from the NLU examples that it is most like. It stands in for a trained model."""

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

FALLBACK = "nlu_fallback"
_NEIGHBOURS = 3
_LEAST_SIMILARITY = 0.2


class IntentGuesser:
    """Cosine similarity of TF-IDF vectors, over words, pairs of words and runs of four letters."""

    def __init__(self, examples: Mapping[str, Sequence[str]]) -> None:
        labelled = [(intent, _features(text)) for intent, texts in examples.items() for text in texts]
        counts = Counter(feature for _, features in labelled for feature in features)
        self._rarity = {feature: math.log(1 + len(labelled) / count) for feature, count in counts.items()}
        self._intents = [intent for intent, _ in labelled]
        self._examples_with: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for index, (_, features) in enumerate(labelled):
            for feature, weight in self._vector(features).items():
                self._examples_with[feature].append((index, weight))

    def guess(self, text: str) -> str:
        similarity: dict[int, float] = defaultdict(float)
        for feature, weight in self._vector(_features(text)).items():
            for index, other_weight in self._examples_with.get(feature, ()):
                similarity[index] += weight * other_weight
        votes: dict[str, float] = defaultdict(float)
        for index in heapq.nlargest(_NEIGHBOURS, similarity, key=similarity.__getitem__):
            if similarity[index] >= _LEAST_SIMILARITY:
                # Cubed, so that one near copy outvotes two loose likenesses.
                votes[self._intents[index]] += similarity[index] ** 3
        return max(votes, key=votes.__getitem__, default=FALLBACK)

    def _vector(self, features: Sequence[str]) -> dict[str, float]:
        # A feature that no example has still counts, or one shared word would make a perfect match.
        weights = {feature: self._rarity.get(feature, 1.0) for feature in features}
        length = math.hypot(*weights.values())
        return {feature: weight / length for feature, weight in weights.items()}


def _features(text: str) -> list[str]:
    words = re.findall(r"\w+", re.sub(r"\d+", "0", re.sub("['’]", "", text.casefold())))
    pairs = [f"{first}+{second}" for first, second in pairwise(words)]
    runs = [f" {word} "[start : start + 4] for word in words for start in range(len(word) - 1)]
    return list(dict.fromkeys([*(f"={word}" for word in words), *pairs, *runs]))
