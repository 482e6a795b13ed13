# Re-runs the report job of plan.yml when a review or the label could change its result. No plan is made again.
# It decides nothing, so do not make it a required check.
name: Re-run the report
on:
  pull_request_review:
    types: [submitted, dismissed]
  pull_request:
    types: [labeled, unlabeled]
permissions:
  actions: write
  pull-requests: read

jobs:
  rerun:
    runs-on: ubuntu-latest
    timeout-minutes: 25
    steps:
      - uses: OWNER/planstack@v1
        with:
          rerun: plan.yml
          jobs: report
          # As in plan.yml. Other people's reviews and other labels then re-run nothing.
          approvers: maintain
          override-label: plans-approved
