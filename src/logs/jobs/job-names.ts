export interface JobName {
  /** The name without its matrix values, which the legs of one matrix share. */
  base: string
  values: string[]
  /** GitHub cut the name at 100 characters. */
  isCut: boolean
}

const GENERIC = /^(?:terraform|opentofu|tofu|terragrunt|tf|plans?|planning|run|for|in|[^\p{L}\p{N}]*)$/iu
const GENERIC_AFFIX =
  /^(?:(?:terraform|tofu|terragrunt|tf|plan)[-_:])+|(?:[-_](?:terraform|tf))?[-_]plan$|:$/gi

export function parseJobName(name: string): JobName {
  const values: string[] = []
  // Either side of a reusable workflow's `caller / callee` may have values, and may be cut.
  const base = name.replace(/ \((.*?)(?:\)|\.\.\.)(?= \/ |$)/gs, (_, list: string) => {
    values.push(...list.split(', '))
    return ''
  })
  return { base, values, isCut: /\.\.\.(?: \/ |$)/.test(name) }
}

export function baseOf({ name }: { name: string }): string {
  return parseJobName(name).base
}

/** What is left of a job's name without the words that every plan job could have. */
export function distinctWords(base: string): string[] {
  return base
    .split(/\s+/)
    .map(word => word.replace(/^[[(]|[\]),]$/g, '').replace(GENERIC_AFFIX, ''))
    .filter(word => !GENERIC.test(word))
}
