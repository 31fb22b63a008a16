// Runs the test conversation in one Node client, as its documentation shows, and prints a JSON report for each URL.
const JOB = JSON.parse(process.argv[2]);
const MAX_STEPS = 4;

function loadOpenaiNode() {
  const { OpenAI } = require("openai");
  const parameters = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };
  const tools = [{ type: "function", name: "get_weather", description: "Get the weather.", parameters }];
  return async (baseURL, report) => {
    const client = new OpenAI({ baseURL, maxRetries: 0 });
    const sendTurn = async (input, fields = {}) => {
      const stream = client.responses.stream({ model: JOB.model, input, ...fields });
      let streamed = "";
      for await (const event of stream) if (event.type === "response.output_text.delta") streamed += event.delta;
      return [streamed, await stream.finalResponse()];
    };
    let response;
    [report.streamed, response] = await sendTurn(JOB.echo);
    report.echo = response.output_text;
    const history = [{ role: "user", content: JOB.call }];
    for (let step = 0; step < MAX_STEPS; step++) {
      [, response] = await sendTurn(history, { tools });
      history.push(...response.output);
      const calls = response.output.filter((item) => item.type === "function_call");
      if (!calls.length) break;
      for (const call of calls) {
        if (call.name !== "get_weather") throw new Error(`There is no tool ${call.name}.`);
        report.tool_inputs.push(String(JSON.parse(call.arguments).city));
        history.push({ type: "function_call_output", call_id: call.call_id, output: JOB.result });
      }
    }
    report.after_call = response.output_text;
    const input = [...history, { role: "user", content: JOB.again }];
    report.again = (await client.responses.create({ model: JOB.model, input, tools })).output_text;
  };
}

function loadVercelAi() {
  const { generateText, isStepCount, streamText, tool } = require("ai");
  const { createOpenAI } = require("@ai-sdk/openai");
  const { z } = require("zod");
  return async (baseURL, report) => {
    const weather = tool({
      description: "Get the weather.",
      inputSchema: z.object({ city: z.string() }),
      execute: ({ city }) => (report.tool_inputs.push(city), JOB.result),
    });
    const settings = {
      model: createOpenAI({ baseURL }).responses(JOB.model),
      instructions: "Be brief.",
      tools: { get_weather: weather },
      stopWhen: isStepCount(MAX_STEPS),
      maxRetries: 0,
      // Otherwise it refers to stored items, and Kimi stores none.
      providerOptions: { openai: { store: false } },
    };
    const sendTurn = async (prompt) => {
      const result = streamText({ ...settings, prompt, onError() {} });
      let streamed = "";
      for await (const part of result.stream) {
        if (part.type === "error") throw part.error;
        if (part.type === "text-delta") streamed += part.text;
      }
      return [streamed, result];
    };
    let result;
    [report.streamed, result] = await sendTurn(JOB.echo);
    report.echo = await result.text;
    [, result] = await sendTurn(JOB.call);
    report.after_call = await result.text;
    const messages = [{ role: "user", content: JOB.call }, ...(await result.responseMessages)];
    messages.push({ role: "user", content: JOB.again });
    report.again = (await generateText({ ...settings, messages })).text;
  };
}

async function main() {
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const runConversation = { "openai-node": loadOpenaiNode, "vercel-ai": loadVercelAi }[JOB.client]();
  let report;
  const recordCrash = (error) => (report.crash ||= String(error?.message ?? JSON.stringify(error)) || "It failed.");
  process.on("unhandledRejection", recordCrash);
  console.log("ready");
  for (const url of JOB.urls) {
    report = { tool_inputs: [] };
    const timeout = new Promise((resolve) => setTimeout(resolve, JOB.seconds * 1000, true));
    const hung = (await Promise.race([runConversation(url, report).then(() => false, (error) => void recordCrash(error)), timeout])) === true;
    const toValidJson = (_, value) => (typeof value === "string" ? value.toWellFormed() : (value ?? undefined));
    console.log(JSON.stringify({ ...report, hung }, toValidJson));
  }
  process.stdout.write("", () => process.exit(0));
}

main();
