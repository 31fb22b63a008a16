name: Kimi conformance
on: [pull_request]
permissions:
  contents: read
# Keep the job that fits: the first gates a gateway, and the second an application.
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # Your gateway, on port 4000, with http://127.0.0.1:8000/v1 as its upstream.
      - run: ./start-gateway.sh &
      # OWNER is the account that hosts kimi-conformance.
      - uses: OWNER/kimi-conformance/.github/actions/gate@main
        with:
          base-url: http://127.0.0.1:4000
          upstream: "8000"
          baseline: kimi-baseline.toml
  application:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # Install your application here. It must read OPENAI_BASE_URL, as the OpenAI SDKs do.
      - uses: OWNER/kimi-conformance/.github/actions/gate@main
        with:
          start: uvicorn service:app --port 8080
          ready: http://127.0.0.1:8080/
          # For a script, remove `start` and `ready`, and give its own command here.
          command: curl -sS http://127.0.0.1:8080/chat?message=Hello
          # If it has tools, name one that is safe to run many times, or pass --skip-tool=*.
          # arguments: --call=get_weather
          artifact: kimi-drills
