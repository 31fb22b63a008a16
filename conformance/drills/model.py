"""Simulates the language model during a drill. Without a fault, it calls one allowed tool and then answers."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from conformance.core.errors import CannotJudge
from conformance.core.json_values import JsonObject, as_object, dump_json
from conformance.drills.arguments import NoValidValueError, ValueBuilder, split_identifier
from conformance.protocols.model import Call, Conversation, Tool
from conformance.recording.script import Script
from conformance.reference_server.context import Fault, ResponseContext

REASONING = "Let me weigh up privately what the user is after."
TOKEN_PATTERN = re.compile(r"kd7[a-p]{7}")


def generate_token() -> str:
    """Return a unique word, by which one response is recognised in the output and in later requests."""
    return "kd7" + "".join(random.SystemRandom().choices("abcdefghijklmnop", k=7))


@dataclass(frozen=True)
class ScriptedResponse:
    """What the server sends for one request."""

    sentence: str = ""  # The answer. With structured output, it is the value of each string.
    calls: tuple[Call, ...] = ()
    reasoning: str = REASONING
    script: Script = field(default_factory=Script)
    faults: tuple[Fault, ...] = ()
    is_partial: bool = False  # With structured output, the JSON text ends after the first sentence.
    has_valid_calls: bool = True


@dataclass(frozen=True)
class ModelOptions:
    """The user's options for the model."""

    calls: dict[str, str | None] = field(default_factory=dict)  # Patterns of allowed tools, with optional arguments.
    skipped_tools: Sequence[str] = ()
    answer: str | None = None

    def is_tool_skipped(self, name: str) -> bool:
        return any(matches_tool(pattern, name) for pattern in self.skipped_tools)

    def is_tool_allowed(self, name: str) -> bool:
        """Return whether the user allowed the tool `name`. Nothing in a request shows that a tool is safe to call."""
        return not self.is_tool_skipped(name) and any(matches_tool(pattern, name) for pattern in self.calls)

    def get_arguments(self, name: str) -> str | None:
        """Return the arguments that the user gave for the tool `name`, if any."""
        return next((text for pattern, text in self.calls.items() if text and matches_tool(pattern, name)), None)


def matches_tool(pattern: str, name: str) -> bool:
    return fnmatchcase(name.lower(), pattern.lower())


@dataclass(frozen=True)
class RequestContext:
    """One request, as the model sees it."""

    conversation: Conversation
    options: ModelOptions
    page_url: str = ""
    first_call_number: int = 0
    has_called: bool = False  # The model has made a call in this run.
    token: str = field(default_factory=generate_token)

    @property
    def user_texts(self) -> list[str]:
        """The user's messages, or one empty text if there are none."""
        return [entry.text for entry in self.conversation.entries if entry.kind == "user text"] or [""]

    @property
    def follows_call(self) -> bool:
        """Whether the history ends with a tool result, which only a note may follow."""
        entries = self.conversation.entries
        kinds = [entry.kind for entry in entries if entry.kind in ("result", "assistant text", "user text")]
        while kinds and kinds[-1] == "user text":
            kinds.pop()
            # A result from an earlier run ended a turn that failed.
            if kinds[-1:] == ["assistant text"] or not self.has_called:
                return False
        return "result" in kinds[-2:]

    @property
    def output_schema(self) -> JsonObject:
        return as_object(self.conversation.settings["text.format.schema"])

    @property
    def declared_tools(self) -> list[Tool]:
        """The tools that the application would run itself."""
        return [tool for tool in self.conversation.tools if tool.name and tool.kind in ("function", "custom")]

    @property
    def tool(self) -> Tool | None:
        """Of the allowed tools, the one that shares the most words with the user's last message."""
        question = self.user_texts[-1]
        words = {word for word in split_identifier(question) if len(word) > 3}

        def rank_tool(tool: Tool) -> tuple[int, ...]:
            return tool.name in question, *(
                len(words & split_identifier(text)) for text in (tool.name, tool.description)
            )

        tools = [tool for tool in self.declared_tools if self.options.is_tool_allowed(tool.name)]
        return max(tools, key=rank_tool, default=None)

    def build_call(self, variant: int = 0, id_offset: int = 0) -> Call:
        """Return a valid call to `tool`. Its id is that of the history's next call, plus `id_offset`."""
        tool = self.tool
        assert tool
        payload = self.options.get_arguments(tool.name)
        if payload is None and tool.kind == "custom" and "patch" in tool.name:
            payload = f"*** Begin Patch\n*** Add File: kimi-drill-{variant}.txt\n+drill\n*** End Patch\n"
        elif payload is None and tool.kind == "custom":
            payload = ValueBuilder({}, self.page_url, variant).build_value({"type": "string"}, tool.name)
        elif payload is None:
            schema = {"type": "object"} | as_object(tool.schema)
            try:
                payload = dump_json(ValueBuilder(schema, self.page_url, variant).build_value(schema)).decode()
            except NoValidValueError:
                raise CannotJudge(
                    f"Found no valid and harmless arguments. Give them with --call '{tool.name}={{...}}'."
                ) from None
        number = self.first_call_number + sum(entry.kind == "call" for entry in self.conversation.entries) + id_offset
        return Call(tool.name, payload, tool.kind == "custom", tool.namespace, f"{tool.name}_{number}")

    def build_default_response(self) -> ScriptedResponse:
        """Return the response without a fault."""
        if self.tool and not self.follows_call:
            return self.build_call_response()
        return self.build_answer()

    def build_stalled_response(self, seconds: float, frame_index: int = -1) -> ScriptedResponse:
        """Return the default response, which stalls for `seconds` before the frame at `frame_index`."""

        def add_stall(context: ResponseContext) -> None:
            http_response = context.http_response
            http_response.stall_index, http_response.stall_seconds = frame_index % len(http_response.frames), seconds

        return replace(self.build_default_response(), faults=(Fault("stall", "wire", add_stall),))

    def build_call_response(self, variant: int = 0, id_offset: int = 0) -> ScriptedResponse:
        """Return a response with one call. See `build_call` for `variant` and `id_offset`."""
        return ScriptedResponse(calls=(self.build_call(variant, id_offset),))

    def build_answer(self) -> ScriptedResponse:
        """Return a complete answer."""
        if self.options.answer is not None:
            return ScriptedResponse(self.options.answer)
        return ScriptedResponse(f"Result {self.token}: here is what I found, and all of it is in order.")

    def render_text(self, response: ScriptedResponse) -> str:
        """Return the sentence of `response` in the format that the request specifies."""
        schema, sentence = self.output_schema, response.sentence
        if not schema or sentence in ("", self.options.answer):
            return sentence
        try:
            text = dump_json(ValueBuilder(schema, self.page_url, text=sentence).build_value(schema)).decode()
        except NoValidValueError:
            raise CannotJudge("Found no answer that is valid under text.format. Give one with --answer.") from None
        if response.is_partial:
            return text[: text.index(sentence) + len(sentence) if sentence in text else len(text) // 2]
        return text
