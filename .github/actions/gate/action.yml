name: Kimi conformance gate
description: Runs the Kimi Responses conformance suite against a server, or drills an application, and keeps the report.
inputs:
  base-url:
    description: The server to test. Give this, or a command.
  command:
    description: The shell command of an application to drill. With a base-url, it runs once, through the proxy to that server.
  start:
    description: The shell command that starts a service to drill. `command` then sends it one message.
  ready:
    description: With start, a URL that responds once the service is up.
  api-key:
    description: Its key, from a secret. Leave it out if the server needs none.
  suite:
    description: smoke, standard or deep.
    default: standard
  baseline:
    description: A TOML file of known failures.
  upstream:
    description: Judge both sides of a gateway. The run hosts its upstream on this port, or HOST:PORT.
  reference-port:
    description: Start the reference server on this port, and judge only the client's side.
  arguments:
    description: More options for `run`, `drill` or `proxy`, one to a line, as --name=value.
  artifact:
    description: The name under which the report is kept.
    default: kimi-conformance
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.15"
        update-environment: false
    - shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        # With update-environment off, this Python finds its library only on GitHub's own machines.
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        "$PYTHON" -m venv "$RUNNER_TEMP/kimi"
        "$RUNNER_TEMP/kimi/bin/pip" install -q "$GITHUB_ACTION_PATH/../../.."
    - shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        BASE_URL: ${{ inputs.base-url }}
        APPLICATION: ${{ inputs.command }}
        START: ${{ inputs.start }}
        READY: ${{ inputs.ready }}
        KIMI_GATE_KEY: ${{ inputs.api-key }}
        SUITE: ${{ inputs.suite }}
        BASELINE: ${{ inputs.baseline }}
        REFERENCE_PORT: ${{ inputs.reference-port }}
        UPSTREAM: ${{ inputs.upstream }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        command="$RUNNER_TEMP/kimi/bin/kimi-conformance"
        if [ -z "$BASE_URL$APPLICATION" ]; then
          echo "Give the action a base-url to test a server, or a command to drill an application." >&2
          exit 2
        fi
        options=(--out reports/kimi-conformance)
        if [ -n "$BASE_URL" ]; then options+=(--base-url "$BASE_URL"); fi
        if [ -n "$KIMI_GATE_KEY" ]; then options+=(--api-key-env KIMI_GATE_KEY); fi
        if [ -n "$BASELINE" ]; then options+=(--baseline "$BASELINE"); fi
        if [ -n "$UPSTREAM" ]; then options+=(--upstream "$UPSTREAM"); fi
        if [ -n "$START" ]; then options+=(--start "$START"); fi
        if [ -n "$READY" ]; then options+=(--ready "$READY"); fi
        while read -r line; do
          if [ -n "$line" ]; then options+=("$line"); fi
        done <<<"$ARGUMENTS"
        if [ -n "$REFERENCE_PORT" ]; then
          "$command" serve --port "$REFERENCE_PORT" &
          trap 'kill $! || true' EXIT
        fi
        if [ -z "$APPLICATION" ]; then
          "$command" run --suite "$SUITE" --wait 120 "${options[@]}"
        elif [ -z "$BASE_URL" ]; then
          "$command" drill "${options[@]}" -- bash -ec "$APPLICATION"
        else
          "$command" proxy "${options[@]}" -- bash -ec "$APPLICATION"
        fi
    - if: ${{ !cancelled() }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: reports/kimi-conformance
