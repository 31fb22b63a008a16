// Run with: kimi-conformance proxy --reference -- node docs/examples/app.mjs
const reply = await fetch(`${process.env.OPENAI_BASE_URL}/responses`, {
  method: "POST",
  headers: { authorization: `Bearer ${process.env.OPENAI_API_KEY}`, "content-type": "application/json" },
  body: JSON.stringify({ model: "kimi-k3.1-pro", input: "Reply with OK." }),
});
console.log((await reply.json()).output.at(-1).content[0].text);
