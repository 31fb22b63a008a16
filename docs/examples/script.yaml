# Run with: kimi-conformance serve --script docs/examples/script.yaml
- when: weather
  calls: [[get_weather, {city: Oslo}]]
- status: 429
  retry_after: 1
- text: It is sunny.
