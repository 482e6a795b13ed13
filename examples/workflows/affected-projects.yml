# Plans only the directories that a pull request affects, and checks that each of them has a plan.
name: Plan
on: pull_request
permissions:
  contents: read

jobs:
  affected:
    runs-on: ubuntu-latest
    outputs:
      dirs: ${{ steps.affected.outputs.changed-directories }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      # The next step follows only Terraform's own files. So a JSON file or a template is passed on as the
      # .tf files that may read it: those of the nearest directory above it, and those that name it.
      - id: changed
        name: List the Terraform files that the changes touch
        shell: bash
        run: |
          naming() { git -c core.quotePath=false grep -lF -e "$1" -- '*.tf' || [ $? = 1 ]; }
          git diff -z --name-only --no-renames HEAD^1 HEAD -- . ':!*.md' ':!.github' |
            while IFS= read -r -d '' file; do
              if [[ $file == *.tf ]]; then echo "$file"; continue; fi
              naming "$(basename "$file")"
              folder=$(dirname "$file")
              dir=$folder
              until [ "$dir" = . ] || compgen -G "$dir/*.tf"; do dir=$(dirname "$dir"); done
              # A shared file's name may be computed, so its folder's name counts too.
              if [ "$dir" = . ] && [ "$folder" != . ]; then naming "/$(basename "$folder")"; fi
            done | sort -u > "$RUNNER_TEMP/changed"
          { echo 'files<<END'; cat "$RUNNER_TEMP/changed"; echo END; } >> "$GITHUB_OUTPUT"
      - id: affected
        uses: rogiervanstraten/terraform-affected-projects@v1
        with:
          changed-files: ${{ steps.changed.outputs.files }}
          # Name a file that every directory to plan has. The default is provider.tf.
          # A directory without that file is never planned, and the check still passes.
          project-marker: main.tf

  plan:
    needs: affected
    if: needs.affected.outputs.dirs != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        dir: ${{ fromJSON(needs.affected.outputs.dirs) }}
    steps:
      - uses: actions/checkout@v5
      - uses: hashicorp/setup-terraform@v4
      - run: terraform init -input=false && terraform plan -input=false
        working-directory: ${{ matrix.dir }}

  report:
    needs: [affected, plan]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
    steps:
      - uses: OWNER/planstack@v1
        with:
          expected-units: ${{ needs.affected.outputs.dirs }}
          max-outlier-units: 0
          fail-on-risk: high
          override-label: plans-reviewed
