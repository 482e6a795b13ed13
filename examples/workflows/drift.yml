# Plans the default branch every night, and keeps one issue up to date. Subscribe to it to hear of new drift.
# With `baseline: drift.yml`, a pull request's report tells these changes from its own.
name: Drift
on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:
permissions:
  contents: read
concurrency: drift

jobs:
  plan:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        dir: [dev/api, dev/web, prod/api, prod/web]
    steps:
      - uses: actions/checkout@v5
      - uses: hashicorp/setup-terraform@v4
      - run: terraform init -input=false && terraform plan -input=false -lock=false
        working-directory: ${{ matrix.dir }}

  report:
    needs: plan
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      issues: write
    steps:
      - id: planstack
        uses: OWNER/planstack@v1
        with:
          header: Terraform drift
      - name: Open, update or close the issue
        if: ${{ !cancelled() && steps.planstack.outputs.markdown-file }}
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          REPORT: ${{ steps.planstack.outputs.markdown-file }}
          JSON: ${{ steps.planstack.outputs.json-file }}
          IS_CLEAN: ${{ steps.planstack.outputs.has-changes == 'false' && steps.planstack.outputs.drifted-units == '[]' }}
        run: |
          issue=$(gh issue list --label terraform-drift --state open --json number --jq '.[0].number // empty')
          known=$(if [ -n "$issue" ]; then gh issue view "$issue" --json body --jq .body; fi)

          # The issue keeps a hash of what is pending in each unit, by which the next night tells what is new.
          jq -c '.units[] | select(.status != "no-changes" or (.drifted | length) > 0) |
            [.name, .status, [.changes[] | .address, .action], [.drifted[]?.address]]' "$JSON" > units
          hashes='' new=''
          while IFS= read -r unit; do
            hash=$(sha256sum <<< "$unit" | cut -c 1-12)
            hashes+=" $hash"
            if [[ $known != *"$hash"* ]]; then new+=$'\n'$(jq -r '"- `\(.[0])`"' <<< "$unit"); fi
          done < units
          jq -Rjs --arg hashes "$hashes" '"<!--\($hashes) -->\n\(.)" | .[:65536]' "$REPORT" > body.md

          if [ -n "$issue" ]; then
            # An edit notifies nobody, and a comment does.
            if [ -n "$new" ]; then gh issue comment "$issue" --body "New or changed drift in:$new"; fi
            gh issue edit "$issue" --body-file body.md
            if [ "$IS_CLEAN" = true ]; then gh issue close "$issue"; fi
          elif [ "$IS_CLEAN" != true ]; then
            # This fails if the label exists, and leaves it as it is.
            gh label create terraform-drift || true
            gh issue create --title 'Terraform drift' --label terraform-drift --body-file body.md
          fi
