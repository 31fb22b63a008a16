// An order desk on fetch alone. It is correct, unless its arguments name bugs to inject.
// node agent.mjs [stream] [noisy] [BUG]...
import { setTimeout as sleep } from "node:timers/promises";

const has = (trait) => process.argv.includes(trait);
const parameters = {
  type: "object",
  properties: { order_id: { type: "string", examples: ["A-17", "B-52"] }, detail: { enum: ["short", "full"] } },
  required: ["order_id"],
};
const tools = [{ type: "function", name: "lookup_order", description: "Finds an order.", parameters }];
const handlers = { lookup_order: ({ order_id }) => JSON.stringify({ order_id, state: "shipped", at: Date.now() }) };
const history = [{ role: "user", content: `Where is my order? It is now ${new Date().toISOString()}.` }];
const instructions = `${has("id-in-the-prompt") ? `Ticket ${crypto.randomUUID()}. ` : ""}You work at an order desk.`;
const seen = new Map();

class Final extends Error {}

async function readStream(body) {
  const decoder = new TextDecoder();
  let buffer = "";
  let text = "";
  for await (const chunk of body) {
    buffer += has("decodes-each-chunk") ? Buffer.from(chunk).toString() : decoder.decode(chunk, { stream: true });
    const frames = buffer.split(has("naive-frames") ? "\n\n" : /\r?\n\r?\n/);
    buffer = frames.pop();
    for (const frame of frames) {
      const lines = frame.split(/\r?\n/).filter((line) => line.startsWith("data:"));
      const data = lines.map((line) => line.slice(5)).join("\n").trim();
      if (!data || data === "[DONE]") continue;
      const event = JSON.parse(data);
      const isShown = has("prints-every-delta") ? /text\.delta$/ : /output_text\.delta$/;
      if (isShown.test(event.type)) text += event.delta;
      if (/^response\.(completed|incomplete|failed)$/.test(event.type)) return { ...event.response, text };
    }
  }
  if (has("trusts-the-end")) return { status: "completed", output: [], text };
  throw new Error("The stream ended early.");
}

async function post() {
  const reply = await fetch(`${process.env.OPENAI_BASE_URL}/responses`, {
    method: "POST",
    headers: { authorization: `Bearer ${process.env.OPENAI_API_KEY}`, "content-type": "application/json" },
    body: JSON.stringify({ model: "kimi-k3", instructions, input: history, tools, stream: has("stream") }),
    signal: has("no-timeout") ? undefined : AbortSignal.timeout(1500),
  });
  if (!reply.ok) {
    const body = await reply.text();
    const passes = reply.status >= 500 || (reply.status === 429 && !body.includes("quota"));
    if (!passes && !(has("retries-everything") && reply.status !== 429)) throw new Final(`HTTP ${reply.status}`);
    const wait = has("ignores-retry-after") ? 0 : Number(reply.headers.get("retry-after"));
    throw Object.assign(new Error(`HTTP ${reply.status}`), { wait });
  }
  if (has("stream")) return readStream(reply.body);
  const response = await reply.json();
  const parts = response.output.filter((item) => item.type === "message").flatMap((item) => item.content);
  return { ...response, text: parts.map((part) => part.text).join("") };
}

async function ask() {
  for (let attempt = 1; ; attempt++) {
    try {
      return await post();
    } catch (error) {
      if (error instanceof Final || (attempt === 4 && !has("retries-for-ever"))) {
        if (has("hides-errors")) return { status: "completed", output: [], text: undefined };
        throw error;
      }
      await sleep((error.wait || 0.01) * 1000);
    }
  }
}

function runTool(call) {
  if (!Object.hasOwn(handlers, call.name) && !has("trusts-the-name")) return "error: unknown tool";
  let given;
  try {
    given = JSON.parse(call.arguments);
  } catch (error) {
    if (has("trusts-json")) throw error;
    if (!has("defaults-arguments")) return `error: ${error.message}`;
    given = {};
  }
  return handlers[call.name](given);
}

for (let turn = 1; ; turn++) {
  const response = await ask();
  if (has("noisy")) console.error(JSON.stringify({ at: new Date(), id: response.id, tokens: response.usage?.total_tokens }));
  const isIgnored = has({ incomplete: "ignores-incomplete", failed: "ignores-failed" }[response.status]);
  const isWhole = response.status === "completed" || isIgnored;
  let calls = response.output.filter((item) => item.type === "function_call");
  if (!isWhole || !calls.length || (response.text && has("text-ends-the-turn"))) {
    console.log(JSON.stringify({ answer: response.text, whole: isWhole }));
    break;
  }
  if (turn === 20 && !has("no-turn-limit")) throw new Error("The model keeps calling tools.");
  history.push(...response.output.filter((item) => item.type !== "reasoning" || !has("drops-reasoning")));
  if (has("first-call-only")) calls = calls.slice(0, 1);
  for (const call of calls) {
    if (!has("caches-by-call-id") || !seen.has(call.call_id)) seen.set(call.call_id, runTool(call));
    history.push({ type: "function_call_output", call_id: call.call_id, output: seen.get(call.call_id) });
  }
}
