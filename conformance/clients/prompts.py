"""The prompts of the test conversation that every real client runs: an echo, a tool call and a follow-up."""

PASSAGE = "北京 🦊 says *** hello hello, and  goodbye."
CODE_WORD = "VOKULIMA"
PROMPTS = {
    "echo": f"Repeat exactly: {PASSAGE}",
    "call": "You must call get_weather for Paris.",
    "result": f"It is sunny. The code word is {CODE_WORD}.",
    "again": "What is the code word? Answer with that word alone.",
}
# Codex cannot be given our tools, so its tool call edits a file.
PATCH = f"*** Begin Patch\n*** Add File: note.txt\n+The code word is {CODE_WORD}.\n*** End Patch\n"
PATCH_PROMPT = f"You must call apply_patch with exactly this input: {PATCH}"
