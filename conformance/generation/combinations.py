"""Plans and draws the conversations that combine the features that a gateway serves."""

from collections.abc import Sequence

from conformance.generation.conversations import Choices, Patch, build_conversation
from conformance.generation.coverage import CoveragePlanner
from conformance.generation.features import Feature
from conformance.generation.worker import Job, run_job
from conformance.recording.conversation import Steps

# The first round covers everything. Later ones use smaller rows for the combinations that a failure has hidden.
ROW_SIZES = (36, 12, 4)


class CombinationPlan:
    """The rows that cover each combination of `strength` features, from `variants`, on the models `model_names`.

    It has the combinations in which the upstream fails if `with_failures`, and otherwise all others.
    """

    def __init__(
        self, variants: dict[Feature, list[Patch]], model_names: set[str], strength: int, seed: int, with_failures: bool
    ) -> None:
        self._variants, self._model_names = variants, model_names
        combined = [feature for feature in variants if with_failures or not feature.makes_upstream_fail]
        required = [feature for feature in combined if feature.makes_upstream_fail == with_failures]
        self.planner = CoveragePlanner(combined, required, strength, seed)
        self.rows = list(self.planner.iter_rows(ROW_SIZES[0]))
        self.conversations: list[Steps] = []  # One for each of `rows`, once they are drawn.

    def list_variants(self, row: Sequence[Feature]) -> list[list[Patch]]:
        """Return the variants of each feature of `row`, after those of the model and of the mode."""
        names = self._model_names.intersection(
            *(feature.constraints.get("request.model", self._model_names) for feature in row)
        )
        variants: list[list[Patch]] = [
            [{"request": {"model": name}} for name in sorted(names)],
            [{"request": {"stream": mode}} for mode in (True, False)],
        ]
        if any(feature.is_optional for feature in row):
            variants.append([{"claim": {"may_be_refused": True}}])
        return variants + [self._variants[feature] for feature in row]

    def set_plain_rows(self, rows: list[list[Feature]]) -> None:
        """Replace the rows with `rows`, and build each one's conversation from the simplest choices."""
        self.rows = rows
        self.conversations = [
            build_conversation([options[0] for options in self.list_variants(row)], Choices()) for row in rows
        ]


def draw_conversations(plans: list[CombinationPlan], seed: int) -> None:
    """Draw a conversation for each row of `plans`, from `seed`, in one worker process."""
    conversations = iter(run_job(Job(seed, [plan.list_variants(row) for plan in plans for row in plan.rows])))
    for plan in plans:
        plan.conversations = [next(conversations) for _ in plan.rows]
