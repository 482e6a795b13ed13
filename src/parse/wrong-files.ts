import type { JsonObject } from './json/document.js'

export type WrongKind =
  | 'state-json'
  | 'raw-state'
  | 'validation'
  | 'binary-plan'
  | 'configuration'
  | 'validation-text'
  | 'other-text'

const HOW_TO_GET_A_PLAN =
  'Run `terraform plan -out=tfplan`, then give the output of `terraform show -json tfplan`.'

export const WRONG_FILES: Record<WrongKind, string> = {
  'state-json': `This is state, not a plan: \`show -json\` was run without a plan file. ${HOW_TO_GET_A_PLAN}`,
  'raw-state': `This is a raw state file, not a plan. ${HOW_TO_GET_A_PLAN}`,
  validation: `This is the output of \`terraform validate -json\`, not a plan. ${HOW_TO_GET_A_PLAN}`,
  configuration: `This is Terraform configuration, not a plan. ${HOW_TO_GET_A_PLAN}`,
  'validation-text': `This is the output of \`terraform validate\`, not a plan. ${HOW_TO_GET_A_PLAN}`,
  'other-text':
    'This is other text, and holds no plan. Give what `terraform plan` or `terraform show -json` printed.',
  'binary-plan':
    'This is a binary plan file, which only Terraform can read. In its directory run `terraform show -json FILE > plan.json`, and give `plan.json`.',
}

export function kindOfDocument(document: JsonObject): WrongKind | 'plan' | undefined {
  if ('planned_values' in document || 'resource_changes' in document) return 'plan'
  if ('valid' in document && 'diagnostics' in document) return 'validation'
  if ('lineage' in document && 'serial' in document) return 'raw-state'
  const isState = Object.keys(document).every(key =>
    ['format_version', 'terraform_version', 'values', 'checks'].includes(key),
  )
  return isState && 'format_version' in document ? 'state-json' : undefined
}

/** What a file is that holds no plan, nor the start of one. */
export function kindOfText(name: string, start: string): WrongKind {
  if (
    /\.(?:tf|tofu|tfvars|hcl)(?:\.json)?$/i.test(name) ||
    /^(?:resource|module|variable|provider) "[^"]+".*\{/m.test(start)
  )
    return 'configuration'
  return /Success!.*The configuration is valid/.test(start) ? 'validation-text' : 'other-text'
}
