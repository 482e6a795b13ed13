# Plans the services of one environment, for required-check.yml.
name: Plan an environment
on:
  workflow_call:
    inputs:
      environment:
        type: string
        required: true
permissions:
  contents: read

jobs:
  terraform:
    runs-on: ubuntu-latest
    environment: ${{ inputs.environment }}
    strategy:
      fail-fast: false
      matrix:
        service: [api, web]
    steps:
      - uses: actions/checkout@v5
      - uses: hashicorp/setup-terraform@v4
      - run: terraform init -input=false && terraform plan -input=false
        working-directory: infra/${{ inputs.environment }}/${{ matrix.service }}
