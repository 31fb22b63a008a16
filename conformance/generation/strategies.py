"""The Hypothesis strategy for conversations, and sampling from a strategy."""

from collections.abc import Sequence
from typing import Any

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from conformance.generation.conversations import Choices, Patch, build_conversation
from conformance.recording.conversation import Steps

# Hypothesis only generates. Our reducer shrinks, as it also handles failures that Hypothesis did not generate.
_GENERATE_ONLY = settings(
    database=None, deadline=None, derandomize=False, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)


class _DrawnChoices(Choices):
    def __init__(self, draw: st.DrawFn) -> None:
        self._draw = draw

    def choose_element[Element](self, elements: Sequence[Element]) -> Element:
        return elements[self._draw(st.integers(0, len(elements) - 1))]

    def choose_order[Element](self, elements: list[Element]) -> list[Element]:
        return self._draw(st.permutations(elements))

    def choose_samples(self, samples: list[str]) -> list[str]:
        """Shuffle `samples`, and add a word that combines their characters in a new way."""
        characters = sorted({*"".join(samples)})
        word = "".join(self.choose_element(characters) for _ in range(8 if samples else 0))
        return [*self.choose_order(samples), *filter(None, [word])]


@st.composite
def conversations(draw: st.DrawFn, features: list[list[Patch]]) -> Steps:
    """Draw a conversation with one variant of each of `features`."""
    choices = _DrawnChoices(draw)
    return build_conversation([choices.choose_element(variants) for variants in features], choices)


def draw_examples(strategy: st.SearchStrategy[Any], count: int, seed_value: int) -> list[Any]:
    """Return up to `count` examples of `strategy` for `seed_value`."""
    examples = []

    @seed(seed_value)
    @settings(_GENERATE_ONLY, max_examples=count + 1)
    @given(strategy)
    def collect_example(example: Any) -> None:
        examples.append(example)

    collect_example()
    # The first example is the simplest, and the same for every seed.
    return examples[1:] or examples
