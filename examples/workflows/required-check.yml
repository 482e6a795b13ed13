# Save it as .github/workflows/plan.yml, and require the job `report`.
name: Plan
on:
  # No `paths` here: a required check that never starts stays pending.
  pull_request:
  merge_group:
permissions:
  contents: read

jobs:
  filter:
    runs-on: ubuntu-latest
    outputs:
      terraform: ${{ steps.diff.outputs.terraform }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - id: diff
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
        # Any file there may be read by a plan, not only *.tf.
        run: |
          changed="$(git diff --name-only "$BASE" HEAD -- infra .github/workflows)"
          if [ -n "$changed" ]; then echo terraform=true >> "$GITHUB_OUTPUT"; fi

  plan:
    needs: filter
    if: needs.filter.outputs.terraform
    strategy:
      fail-fast: false
      matrix:
        environment: [dev, prod]
    # In your own repository: ./.github/workflows/plan-environment.yml
    uses: OWNER/REPO/.github/workflows/plan-environment.yml@main
    with:
      environment: ${{ matrix.environment }}
    secrets: inherit

  report:
    needs: [filter, plan]
    # A skipped job counts as passed, so this one runs even after a failure or a cancellation.
    if: always()
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
    steps:
      - uses: OWNER/planstack@v1
        with:
          max-outlier-units: 0
          fail-on-risk: high
          approvers: maintain
          override-label: plans-approved
          reviewed: ${{ github.event_name == 'merge_group' && 'plan.yml' || '' }}
