# After a merge: plan again, apply the units that are as reviewed, and report.
# It expects matrix.yml as .github/workflows/plan.yml, with the same directories.
#
# A unit that is not as reviewed is held, and the run fails. To get it through, read its plan in that
# run, then start this workflow by hand with that run's id. Or merge a pull request that plans it.
name: Apply
on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      reviewed:
        description: The id of a run whose plans you have read
        required: true
permissions:
  contents: read
# GitHub cancels a waiting run when a newer one comes. That one plans and checks both merges.
concurrency: apply-${{ github.ref }}

jobs:
  plan:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        dir: [dev/api, dev/web, prod/api, prod/web]
    steps:
      - uses: actions/checkout@v5
      - uses: hashicorp/setup-terraform@v4
      - run: terraform init -input=false && terraform plan -input=false -out=tfplan
        working-directory: ${{ matrix.dir }}
      # An artifact's name cannot hold a slash.
      - id: artifact
        run: echo "name=tfplan-$(sha256sum <<< "$DIR" | cut -c-16)" >> "$GITHUB_OUTPUT"
        env:
          DIR: ${{ matrix.dir }}
      # A saved plan holds secrets in the clear, and whoever can read the repository can download it.
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ steps.artifact.outputs.name }}
          path: ${{ matrix.dir }}/tfplan
          retention-days: 1
          overwrite: true

  # Let it fail: reviews are used back to the last run that succeeded, so a held unit keeps its own.
  check:
    needs: plan
    if: ${{ !cancelled() && needs.plan.result != 'skipped' }}
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
    outputs:
      units: ${{ steps.planstack.outputs.reviewed-units }}
    steps:
      - id: planstack
        uses: OWNER/planstack@v1
        with:
          jobs: plan*
          reviewed: ${{ inputs.reviewed || 'plan.yml' }}

  apply:
    needs: check
    if: ${{ !cancelled() && needs.check.outputs.units && needs.check.outputs.units != '[]' }}
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        dir: ${{ fromJSON(needs.check.outputs.units) }}
    steps:
      - uses: actions/checkout@v5
      - uses: hashicorp/setup-terraform@v4
      - id: artifact
        run: echo "name=tfplan-$(sha256sum <<< "$DIR" | cut -c-16)" >> "$GITHUB_OUTPUT"
        env:
          DIR: ${{ matrix.dir }}
      - uses: actions/download-artifact@v7
        with:
          name: ${{ steps.artifact.outputs.name }}
          path: ${{ matrix.dir }}
      # The saved plan is the one that was checked. Terraform refuses it if the state has changed since.
      - run: terraform init -input=false && terraform apply -input=false tfplan
        working-directory: ${{ matrix.dir }}

  report:
    needs: apply
    if: ${{ !cancelled() && needs.apply.result != 'skipped' }}
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
    steps:
      - uses: OWNER/planstack@v1
        with:
          jobs: apply*
          header: Terraform apply
