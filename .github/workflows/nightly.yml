# Copy this into your repository, add the secret EVOLINK_API_KEY, and set the variable
# KIMI_CONFORMANCE_SOURCE to the git+https URL of kimi-conformance. Then run it once by hand with "init".
name: Kimi drift
on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
    inputs:
      mode:
        description: init writes the first snapshots; accept writes the current changes to them
        type: choice
        options: [compare, init, accept]
permissions:
  contents: write
  issues: write
concurrency: kimi-drift
env:
  FIRST_SERVER: https://direct.evolink.ai
  SECOND_SERVER: https://api.evolink.ai
  PAGE: https://evolink.ai/docs/ja/api-manual/language-series/kimi/responses/responses-reference.md
  BRANCH: kimi-drift
jobs:
  drift:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.15"
      - name: Install
        env:
          SOURCE: ${{ vars.KIMI_CONFORMANCE_SOURCE }}
        run: |
          if [ -z "$SOURCE" ]; then
            echo "::error::Set the variable KIMI_CONFORMANCE_SOURCE to the git+https URL of kimi-conformance."
            exit 1
          fi
          pip install -q "$SOURCE"
          # Without the vocabulary, the check still runs, and its summary says what was not recounted.
          kimi-conformance install-vocabulary || echo "::warning::Kimi's vocabulary could not be installed."
      - name: Fetch the snapshots and the history
        run: |
          remote_branch=$(git ls-remote --heads origin "$BRANCH")
          if [ -n "$remote_branch" ]; then
            git fetch origin "$BRANCH"
            git worktree add --detach drift-state FETCH_HEAD
          else
            git worktree add --detach drift-state
            git -C drift-state switch --orphan "$BRANCH"
          fi
      - name: Look for drift
        env:
          EVOLINK_API_KEY: ${{ secrets.EVOLINK_API_KEY }}
          MODE: ${{ inputs.mode }}
        run: |
          server_options=(--api-key-env EVOLINK_API_KEY)
          page_options=(--spec "$PAGE" --known drift-state/page.json --init)
          if [ "$MODE" = init ]; then server_options+=(--init); fi
          if [ "$MODE" = accept ]; then server_options+=(--accept) page_options+=(--accept); fi
          status=0
          mkdir -p reports/nightly
          # Each exit status is kept: 1 is drift, and 2 is an incomplete check.
          check_drift() {
            code=0
            kimi-conformance drift "${@:2}" --out "reports/nightly/$1" || code=$?
            echo "$code" >"reports/nightly/$1.status"
            if [ "$code" != 0 ]; then status=1; fi
          }
          check_drift first drift-state/first.json --base-url "$FIRST_SERVER" "${server_options[@]}"
          check_drift second drift-state/second.json --base-url "$SECOND_SERVER" --suite smoke "${server_options[@]}"
          check_drift page "${page_options[@]}"
          kimi-conformance report reports/nightly/*/results.json --out reports/nightly
          exit "$status"
      - name: Commit the history
        if: ${{ !cancelled() }}
        working-directory: drift-state
        run: |
          git add --all
          if ! git diff --cached --quiet; then
            git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
              commit --quiet --message "Record the night of $(date -u +%F)"
            git push origin "HEAD:refs/heads/$BRANCH"
          fi
      - name: Keep the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: kimi-drift
          path: reports/nightly
      - name: Open or update the issue
        if: ${{ failure() }}
        env:
          GH_TOKEN: ${{ github.token }}
          RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        run: |
          title="The Kimi API could not be checked" label=kimi-outage
          outcome="was incomplete. The cause may be an outage, a change that could not be confirmed, or the set-up of this workflow"
          if grep -qsx 1 reports/nightly/*.status; then
            title="The Kimi API has drifted" label=kimi-drift outcome="found drift"
          fi
          { echo "The [nightly run]($RUN) $outcome."; cat reports/nightly/*/summary.md || true; } >summary.md
          LC_ALL=C awk '(size += length + 1) < 60000' summary.md >body.md
          gh label create "$label" --force
          number=$(gh issue list --label "$label" --state open --limit 1 --json number --jq '.[0].number // empty')
          if [ -n "$number" ]; then
            gh issue edit "$number" --body-file body.md
          else
            gh issue create --title "$title" --label "$label" --body-file body.md
          fi
      - name: Close the issues that are over
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
          JOB: ${{ job.status }}
        run: |
          close_issues() {
            for number in $(gh issue list --label "$1" --state open --json number --jq '.[].number'); do
              gh issue close "$number" --comment "The [nightly run]($RUN) $2."
            done
          }
          # An incomplete check does not show that the drift is gone.
          statuses=$(cat reports/nightly/{first,second,page}.status 2>/dev/null | tr -d '\n' || true)
          if [ "$statuses" = 000 ]; then close_issues kimi-drift "found no drift"; fi
          if [[ "$statuses" =~ ^[01]{3}$ && ("$JOB" = success || "$statuses" != 000) ]]; then
            close_issues kimi-outage "was complete again"
          fi
