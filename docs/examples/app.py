"""Run with: kimi-conformance proxy --reference -- python docs/examples/app.py"""

from openai import OpenAI

# The SDK reads OPENAI_BASE_URL and OPENAI_API_KEY, which the proxy sets.
print(OpenAI().responses.create(model="kimi-k3.1-pro", input="Reply with OK.").output_text)
