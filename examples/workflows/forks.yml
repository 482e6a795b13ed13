# A fork's pull request gets a read-only token, so a second workflow comments after `Plan` has finished.
# It must be on the default branch. It checks out nothing and runs nothing from the pull request.
# Its check cannot block the pull request. Keep the limits in `Plan`, and require that workflow's report job.
name: Plan report
on:
  workflow_run:
    workflows: [Plan]
    types: [completed]

jobs:
  report:
    # `Plan` comments on this repository's own pull requests itself. If it sets limits, repeat them here,
    # so that the comment agrees with the check. A run that awaits approval also counts as completed, with no plans.
    if: >-
      contains(fromJSON('["success", "failure", "timed_out"]'), github.event.workflow_run.conclusion) &&
      github.event.workflow_run.head_repository.full_name != github.repository
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
    steps:
      - id: planstack
        uses: OWNER/planstack@v1
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() && steps.planstack.outputs.html-file }}
        with:
          name: planstack-page
          path: ${{ steps.planstack.outputs.html-file }}
