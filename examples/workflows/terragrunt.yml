# One job plans every unit. planstack splits its log by Terragrunt's prefixes.
name: Plan
on: pull_request
permissions:
  contents: read

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: gruntwork-io/terragrunt-action@v3
        with:
          tg_version: 1.0.6
          tofu_version: 1.11.5
          tg_dir: live
          tg_command: run --all plan

  report:
    needs: plan
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read # for the config
      pull-requests: write
    steps:
      - uses: OWNER/planstack@v1
        with:
          config: .github/planstack.yml
