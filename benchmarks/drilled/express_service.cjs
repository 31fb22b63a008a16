// A refund service on Express and the OpenAI SDK, with JSON output and three common bugs:
// it retries the whole turn, never reads the response's status, and ignores a disconnect.
const express = require("express");
const { OpenAI } = require("openai");

const client = new OpenAI({ maxRetries: 0 });
const order = { type: "string", pattern: "^ORD-[0-9]{4}$" };
const parameters = { type: "object", properties: { order }, required: ["order"] };
const tools = [{ type: "function", name: "refund", parameters }];

function runTool(call) {
  if (call.name !== "refund") return "There is no such tool.";
  try {
    return `Refunded ${JSON.parse(call.arguments).order.toUpperCase()}.`;
  } catch {
    return "The arguments are invalid.";
  }
}

async function runTurn() {
  const input = [{ role: "user", content: "Refund my order." }];
  for (let turn = 0; turn < 8; turn++) {
    const response = await client.responses.create({ model: "kimi-k3.1-pro", input, tools });
    const calls = response.output.filter((item) => item.type === "function_call");
    if (!calls.length) return response.output_text;
    input.push(...response.output);
    for (const call of calls) input.push({ type: "function_call_output", call_id: call.call_id, output: runTool(call) });
  }
  throw new Error("The turn limit was reached.");
}

express()
  .get("/chat/:user", async (request, response) => {
    try {
      const answer = await runTurn().catch((error) => (error.status >= 500 ? runTurn() : Promise.reject(error)));
      response.json({ user: request.params.user, answer });
    } catch {
      response.status(502).json({ error: "Bitte später erneut versuchen." });
    }
  })
  .listen(Number(process.argv[2]), "127.0.0.1");
