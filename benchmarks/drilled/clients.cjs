// A streamed tool loop in each Node client, with the client's defaults and no handling of errors of its own.
const [model, question] = ["kimi-k3.1-pro", "What is the weather in Paris?"];
const getWeather = ({ city }) => `It is sunny in ${city}.`;

async function openaiNode() {
  const { OpenAI } = require("openai");
  const [client, input] = [new OpenAI(), [{ role: "user", content: question }]];
  const parameters = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };
  const tools = [{ type: "function", name: "get_weather", parameters }];
  let response;
  for (let turn = 0; turn < 10; turn++) {
    response = await client.responses.stream({ model, input, tools }).finalResponse();
    input.push(...response.output);
    const calls = response.output.filter((item) => item.type === "function_call");
    if (!calls.length) break;
    for (const call of calls) {
      const output = { get_weather: getWeather }[call.name](JSON.parse(call.arguments));
      input.push({ type: "function_call_output", call_id: call.call_id, output });
    }
  }
  return response.output_text;
}

async function vercelAi() {
  const { isStepCount, streamText, tool } = require("ai");
  const { openai } = require("@ai-sdk/openai");
  const { z } = require("zod");
  return streamText({
    model: openai.responses(model),
    prompt: question,
    tools: { get_weather: tool({ inputSchema: z.object({ city: z.string() }), execute: getWeather }) },
    stopWhen: isStepCount(10),
    // Otherwise it refers to stored items, and Kimi stores none.
    providerOptions: { openai: { store: false } },
  }).text;
}

({ "openai-node": openaiNode, "vercel-ai": vercelAi })[process.argv[2]]().then(console.log);
