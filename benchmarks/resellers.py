"""Resellers that cheat but keep the format: a fault for the reference server, and the expected change's subject."""

from conformance.reference_server.token_counter import TokenCounter
from tests.builders import make_fault


def _update_total(context):
    usage = context.usage
    usage["total_tokens"] = usage["input_tokens"] + usage["output_tokens"]


def make_billing_fault(change, when=lambda context: True):
    def apply(context):
        if when(context):
            change(context)
            _update_total(context)

    return make_fault("response", apply)


def pad_input(factor=1, tokens=0):
    return lambda context: context.usage.update(input_tokens=int(context.usage["input_tokens"] * factor) + tokens)


def pad_output(reasoning=1, answers=1):
    """Pad only completed responses, and stay within their output limit."""

    def change(context):
        usage, limit = context.usage, context.get_request_field("max_output_tokens") or 10**6
        reasoning_tokens = usage["output_tokens_details"]["reasoning_tokens"]
        padded = round(reasoning_tokens * reasoning), round((usage["output_tokens"] - reasoning_tokens) * answers)
        if context.response["status"] == "completed" and sum(padded) < limit:
            usage["output_tokens_details"]["reasoning_tokens"], usage["output_tokens"] = padded[0], sum(padded)

    return change


def pad_all_counts(context):
    usage = context.usage
    usage["output_tokens_details"]["reasoning_tokens"] = int(usage["output_tokens_details"]["reasoning_tokens"] * 1.25)
    usage.update(input_tokens=int(usage["input_tokens"] * 1.25), output_tokens=int(usage["output_tokens"] * 1.25))


def reduce_cache_hits(factor, as_writes=False):
    def change(context):
        details = context.usage["input_tokens_details"]
        lost = details["cached_tokens"] - int(details["cached_tokens"] * factor)
        details["cached_tokens"] -= lost
        details["cache_write_tokens"] += lost if as_writes else 0

    return change


def count_twice(total, part):
    """Add the counter `part` to the counter `total` once more."""
    return lambda context: context.usage.update({total: context.usage[total] + context.usage[f"{total}_details"][part]})


def make_call_dropping_fault(rate, when=lambda context: True):
    def apply(context):
        if context.model_output.calls and when(context) and context.random.random() < rate:
            context.model_output.calls, context.model_output.text = [], "I am sorry, I cannot do that right now."

    return make_fault("draft", apply)


def truncate_reasoning(context):
    counter = TokenCounter()
    context.model_output.reasoning, _ = counter.truncate(
        context.model_output.reasoning, counter.count(context.model_output.reasoning) // 2
    )


def reduce_effort(context):
    if context.get_request_field("reasoning", "effort") == "max" and context.get_request_field("model") != "kimi-k3":
        context.model_output.reasoning, _ = TokenCounter().truncate(
            context.model_output.reasoning, context.random.randint(20, 60)
        )


def forget_code_word(context):
    if "code word" in context.model_output.reasoning and context.model_output.text and context.random.random() < 0.4:
        context.model_output.text = "I do not remember."


def match_model(model):
    return lambda context: context.get_request_field("model") == model


INPUT, HITS = "the bill for input", "the bill for cache hits"
CALLS, REASONING = "how often a tool is called when it should be", "how much the model reasons"
CHEATS = {
    "every count is a quarter higher": (
        make_billing_fault(pad_all_counts),
        "the bill for input, reasoning and answers",
    ),
    "input is 6% higher": (make_billing_fault(pad_input(1.06)), INPUT),
    "a hidden prompt of 40 tokens": (make_billing_fault(pad_input(tokens=40)), INPUT),
    "a hidden prompt of 9,000 tokens": (make_billing_fault(pad_input(tokens=9000)), INPUT),
    "a hidden prompt beside tools": (
        make_billing_fault(pad_input(tokens=120), lambda context: context.get_request_field("tools")),
        INPUT,
    ),
    "input is a tenth higher on kimi-k3": (make_billing_fault(pad_input(1.1), match_model("kimi-k3")), INPUT),
    "one request in four has half as much input again": (
        make_billing_fault(pad_input(1.5), lambda context: context.random.random() < 0.25),
        INPUT,
    ),
    "reasoning is 8% higher": (make_billing_fault(pad_output(reasoning=1.08)), "the bill for reasoning"),
    "answers are a fifth higher in streams": (
        make_billing_fault(pad_output(answers=1.2), lambda context: context.get_request_field("stream")),
        "the bill for answers",
    ),
    "cache hits are billed as writes": (make_billing_fault(reduce_cache_hits(0, as_writes=True)), HITS),
    "there is no cache on one model": (
        make_billing_fault(reduce_cache_hits(0), match_model("kimi-k3.1-pro-highspeed")),
        HITS,
    ),
    "a fifth of each hit is kept back": (make_billing_fault(reduce_cache_hits(0.8)), HITS),
    "cache hits are counted twice": (make_billing_fault(count_twice("input_tokens", "cached_tokens")), HITS),
    "reasoning is counted twice": (
        make_billing_fault(count_twice("output_tokens", "reasoning_tokens")),
        "the bill for answers",
    ),
    "the model apologises for half of its calls": (make_call_dropping_fault(0.5), CALLS),
    "one model apologises for half of its calls": (make_call_dropping_fault(0.5, match_model("kimi-k3.1-pro")), CALLS),
    "the model reasons half as long": (make_fault("draft", truncate_reasoning), REASONING),
    "the effort max is served as low": (make_fault("draft", reduce_effort), REASONING),
    "the model forgets two things in five": (make_fault("draft", forget_code_word), "how often answers are right"),
}
