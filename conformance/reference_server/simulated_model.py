"""A small rule-based model. It responds to the text of a request, and has no knowledge of the suite's cases."""

import re
from difflib import SequenceMatcher
from random import Random
from typing import Any

from conformance.core.json_values import JsonObject, as_list, as_object, as_text, dump_json, get_path
from conformance.recording.script import SIGNATURE, ExactCall
from conformance.reference_server.context import ModelOutput
from conformance.reference_server.prompt import Prompt, split_tokens
from conformance.spec.openapi import resolve_reference

_REASONING_TOKENS = {"low": (20, 60), "high": (60, 200), "max": (200, 2000)}
_FILLER_WORDS = "let me check what the user wants and then think about how best to answer it well".split()  # noqa: SIM905
_CITIES = re.compile("Paris|Tokyo|Oslo|Lima|北京")
_CODE_WORD = re.compile(r"code word is (\w+)")
_TOOL_DECLINE_RATE = 0.1
_SIGNATURE_TOKENS = len(split_tokens(SIGNATURE))


def generate_output(body: JsonObject, prompt: Prompt, effort: str, random: Random) -> ModelOutput:
    """Return the model's output for the request `body` and its `prompt`, with reasoning sized by `effort`."""
    code_words = _CODE_WORD.findall(" ".join(_select_relevant_texts(prompt)))
    observations = f"I see the code word {code_words[-1]}. " if code_words else ""
    observations += f"I see {', '.join(prompt.detect_colours())}. " if prompt.images else ""
    filler_token_count = random.randint(*_REASONING_TOKENS[effort]) - len(split_tokens(observations.strip()))
    model_output = ModelOutput(reasoning=observations + generate_reasoning(filler_token_count, random))
    question = prompt.question
    task = question.partition("with exactly")[0]
    is_text_only = prompt.has_tool_output or re.search(r"(^|\s)(Reply with|Repeat exactly)|code word|colou?r", task)
    # Like a real model, it sometimes declines to call a tool, unless the question says "must".
    if not is_text_only and (random.random() >= _TOOL_DECLINE_RATE or "must" in question):
        _use_tools(model_output, body, prompt, random)
    if schema := as_object(get_path(body, "text", "format", "schema")):
        model_output.text = "" if model_output.calls else dump_json(_generate_instance(schema, schema, "OK")).decode()
    elif not model_output.calls:
        model_output.text = _generate_answer(prompt, code_words, random)
    return model_output


def _select_relevant_texts(prompt: Prompt) -> list[str]:
    if "yourself" in prompt.question:
        return [text for role, text in prompt.messages if role == "assistant"]
    if topic := re.search(r"code word for (\w+)", prompt.question):
        return [call for call in prompt.calls.values() if topic[1] in call]
    return prompt.texts


def generate_reasoning(token_count: int, random: Random) -> str:
    """Return about `token_count` tokens of filler text that starts with the reference server's signature."""
    return " ".join([SIGNATURE, *random.choices(_FILLER_WORDS, k=token_count - _SIGNATURE_TOKENS)])


def _generate_answer(prompt: Prompt, code_words: list[str], random: Random) -> str:
    question = prompt.question
    if exact := re.search(r"Repeat exactly: (.+)", question, re.DOTALL):
        return exact[1]
    if numbers := _generate_number_sequence(question):
        return numbers
    if "code word with the role" in question:
        return _list_roles(prompt)
    if "code words" in question:
        return ", ".join(code_words)
    if "code word" in question:
        return (
            random.choice(["{}", "It is {}.", "**{}**"]).format(code_words[-1])
            if code_words
            else "I was given no code word."
        )
    if prompt.images:
        return f"I see {', '.join(prompt.detect_colours()) or 'an image'}."
    if exact := re.search(r"(?:^|\s)Reply with (.+?)\.?$", question):
        return exact[1]
    return random.choice(["Hello!", "Here is what I can tell you.", "That is all done."])


def _list_roles(prompt: Prompt) -> str:
    """List each code word in `prompt` with the role of its message, in alphabetical order."""
    return ", ".join(sorted(f"{word}: {role}" for role, text in prompt.messages for word in _CODE_WORD.findall(text)))


def _generate_number_sequence(question: str) -> str:
    match = re.search(r"from 1 to (\d{1,6})\b", question)
    return " ".join(map(str, range(1, int(match[1]) + 1))) if match else ""


def _use_tools(model_output: ModelOutput, body: JsonObject, prompt: Prompt, random: Random) -> None:
    question = prompt.question
    if "search" in question.lower() and (search := build_search_call(body, prompt)):
        model_output.search = search
        return
    callable_tools = [(namespace, tool) for namespace, tool in prompt.tools if tool["type"] != "web_search"]
    if not callable_tools:
        return
    # A translating gateway may have prefixed a tool's name with its namespace.
    mentioned_names = re.findall(r"\w+_\w+", question)
    requested_tools = (
        pair
        for pair in callable_tools
        if pair[1]["name"] in question or any(name in pair[1]["name"] for name in mentioned_names)
    )
    namespace, tool = next(requested_tools, callable_tools[0])
    if payload_match := re.search(r"with exactly (?:these arguments|this input): (.+)", question, re.DOTALL):
        is_patch = payload_match[1].startswith("*** ")
        model_output.calls.append(_build_call_for_tool(namespace, tool, payload_match[1], is_text=is_patch))
        return
    for subject in list(dict.fromkeys(_CITIES.findall(question))) or [_generate_number_sequence(question) or "hello"]:
        if tool["type"] == "custom" or "apply_patch" in tool["name"]:
            model_output.calls.append(_build_call_for_tool(namespace, tool, _build_patch(subject), is_text=True))
        else:
            schema = tool.get("parameters", {})
            model_output.calls.append(
                make_call(tool["name"], as_object(_generate_instance(schema, schema, subject)), namespace)
            )
    model_output.text = random.choice(["", "", "I will look into it."])


def build_exact_call(scripted: ExactCall, prompt: Prompt, *, may_be_renamed: bool) -> JsonObject:
    """Build the call `scripted` for its tool in `prompt`. If `may_be_renamed`, that is the most similar one."""
    tools = [(namespace, tool) for namespace, tool in prompt.tools if "name" in tool]
    if scripted.is_invented or not (may_be_renamed or any(tool["name"].endswith(scripted.tool) for _, tool in tools)):
        tools = []

    def measure_similarity(pair: tuple[str | None, JsonObject]) -> float:
        full_name = f"{pair[0] or ''}{pair[1]['name']}"
        return SequenceMatcher(None, scripted.namespace + scripted.tool, full_name).ratio()

    tools = [pair for pair in tools if (pair[0] or "", pair[1]["name"]) == (scripted.namespace, scripted.tool)] or tools
    namespace, tool = max(tools, key=measure_similarity, default=(None, {"name": scripted.tool, "type": "function"}))
    return _build_call_for_tool(namespace, tool, scripted.payload, is_text=scripted.is_custom)


def _build_call_for_tool(namespace: str | None, tool: JsonObject, payload: str, *, is_text: bool) -> JsonObject:
    if tool["type"] == "custom":
        return make_call(tool["name"], payload, namespace)
    if is_text:
        # A translating gateway wraps a custom tool as a function with one string parameter.
        parameter = next(iter(as_object(get_path(tool, "parameters", "properties"))), "input")
        return make_call(tool["name"], {parameter: payload}, namespace)
    return make_call(tool["name"], {}, namespace) | {"arguments": payload}


def make_call(name: str, payload: Any, namespace: str | None = None) -> JsonObject:
    """Return a call to the tool `name`: a custom tool call if `payload` is a string, and otherwise a function call."""
    identity = {"name": name} | ({"namespace": namespace} if namespace else {})
    if isinstance(payload, str):
        return {"type": "custom_tool_call", **identity, "input": payload}
    return {"type": "function_call", **identity, "arguments": dump_json(payload).decode()}


def _build_patch(text: str) -> str:
    return f"*** Begin Patch\n*** Add File: hello.txt\n+{text}\n*** End Patch\n"


def build_search_call(body: JsonObject, prompt: Prompt) -> JsonObject | None:
    """Return the fields of a `web_search_call` item for `body`, or None if `prompt` declares no search tool."""
    tool = next((tool for _, tool in prompt.tools if tool["type"] == "web_search"), None)
    if tool is None:
        return None
    include, question = body.get("include", []), prompt.question
    domains = tool.get("filters", {}).get("allowed_domains") or ["example.com", "example.net"]
    search: JsonObject = {"action": {"type": "search", "query": question[:80]}}
    if "web_search_call.action.sources" in include:
        search["action"]["sources"] = [
            {"type": "url", "url": f"https://{domain}/page", "title": "A page"} for domain in domains[:5]
        ]
    if "web_search_call.results" in include and "image" in tool.get("search_content_types", ()):
        settings, site = tool.get("image_settings", {}), f"https://{domains[0]}"
        caption = {"caption": "A picture."} if settings.get("caption") else {}
        search["results"] = [
            {
                "type": "image_result",
                "image_url": f"{site}/{index}.png",
                "thumbnail_url": f"{site}/{index}-small.png",
                "source_website_url": site,
            }
            | caption
            for index in range(settings.get("max_results", 3))
        ]
    return search


def _generate_instance(root: JsonObject, schema: Any, text: str, depth: int = 0) -> Any:
    """Return a value that is valid under the common keywords of `schema`, using `text` for strings."""
    schema = as_object(schema)
    if depth > 6:
        return None
    if as_text(schema.get("$ref")).startswith("#/"):
        try:
            return _generate_instance(root, resolve_reference(root, schema["$ref"]), text, depth + 1)
        except LookupError, TypeError, ValueError:
            return None
    if options := [schema["const"]] if "const" in schema else as_list(schema.get("enum")):
        return text if text in options else options[0]
    if branches := as_list(schema.get("anyOf") or schema.get("oneOf")):
        return _generate_instance(root, branches[0], text, depth + 1)
    kind = (as_list(schema.get("type")) or [schema.get("type", "object")])[0]
    if kind == "object":
        return {
            name: _generate_instance(root, field, text, depth + 1)
            for name, field in as_object(schema.get("properties")).items()
        }
    if kind == "array":
        return [_generate_instance(root, schema.get("items"), text, depth + 1)] if depth < 3 else []
    number = schema.get("minimum", schema.get("maximum", 1))
    return {"string": text, "integer": number, "number": number, "boolean": True}.get(as_text(kind))
