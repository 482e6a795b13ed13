import { detached } from '../../parse/detached.js'
import { pathOf } from '../names/in-logs.js'
import type { Label, Step } from './step.js'

/** What the runner prints in a step's header after the command. */
export const HEADER_FIELD = /^(?:shell: |with:$|env:$)/

const PLAN_COMMAND =
  /\b(?:terraform|tofu|terragrunt|terramate|atmos|tfcmt|make|just|task)(?:-bin)?\s(?:.{0,300}\s)?plan(?:-all)?(?![\w./-])/
const APPLY_COMMAND = /\b(?:terraform|tofu|terragrunt)(?:-bin)?\s(?:.{0,300}\s)?apply(?![\w./-])/
const PLAN_SCRIPT =
  /^(?:(?:ba)?sh )?\S*\bplan\S*\.(?:sh|py|ps1)\b|^[\w.-]+\/[\w./-]*(?:terraform|tofu|tf|tfaction)[-/]plan@/
const PROGRAM =
  /^(?:\w+=\S* )*(?:(?:(?:ba|z)?sh|python3?|node|pwsh) (?:-\S+ )*([^\s-]\S*)|(\.{0,2}\/\S+|\S+\.(?:sh|py|ps1)\b|(?:make|just|task|npm run) \S+))/
const INIT = /\b(?:terraform|tofu|terragrunt)\s(?:.{0,300}\s)?(?:init|workspace)\b(?!.*-backend=false)/
const LOGIN = /\b(?:auth|login|credentials|assume-role|setup-(?:terraform|opentofu))\b/
const LOOP = /\bfor \w+ in (?!1 |\$\(seq|\{1)|\bwhile read\b|\bxargs\b|-exec(?:dir)? /
const PLANS_MANY = /\b(?:terragrunt|terramate|atmos|make|just|task|parallel)\s/
const REPRINT = /\b(?:show|apply|cat|tfcmt)\s/
const PARALLEL = /--parallel\b|\bxargs .{0,100}-P|\bmake .{0,100}-j|^parallel |\s&(?:\s|$)/
const DIRECTORY_KEY =
  /^(?:(?:tf|tg|terraform|terragrunt|tfaction|arg|stack|module|project|target)[-_])?(?:working[-_]?|work[-_]?|root[-_]?|ch)?(?:dir|directory)$|^tfaction_target$|^tf_root$/i
const WORKSPACE_KEY = /^(?:tf_|arg-)?workspace$/i

export function runsPlan(command: string): boolean {
  return PLAN_COMMAND.test(command.slice(0, 2000)) || PLAN_SCRIPT.test(command.slice(0, 300))
}

export function isActionOfRepository(title: string, lines: string[]): boolean {
  return title.startsWith('./') && !lines.some(line => line.startsWith('shell: '))
}

/** Reads what the runner prints above a step: the script or the action, then its inputs and environment. */
export function stepOf(title: string, lines: string[], outer: Label = {}): Step {
  const start = lines.findIndex(line => HEADER_FIELD.test(line))
  const script = [title, ...lines.slice(0, start < 0 ? undefined : start).filter(line => line !== title)]
    .join('\n')
    .replace(/\\\n\s*/g, ' ')
    .split(/\n|&&|;/)
    .map(command => command.trim())
  const variables = new Map(
    lines.slice(Math.max(start, 0)).flatMap(line => {
      const [, key, value] = /^ {2}([\w-]+): (.+)/.exec(line) ?? []
      return key && value ? [[key, value] as const] : []
    }),
  )
  const expanded = (word: string | undefined): string | undefined =>
    pathOf(
      word
        ?.replace(/["']/g, '')
        .replace(/\$\{?(\w+)\}?/g, (whole, name: string) => variables.get(name) ?? whole),
    )
  const variable = (pattern: RegExp): string | undefined =>
    expanded([...variables].find(([key]) => pattern.test(key))?.[1])

  const isPlanAction =
    /^\S+@/.test(title) &&
    (runsPlan(title) || /\bplan\b/.test(variables.get('command') ?? variables.get('tg_command') ?? ''))
  const isLocalAction = isActionOfRepository(title, lines)
  let here: Label = {
    directory:
      variable(DIRECTORY_KEY) ??
      (isPlanAction ? variable(/^path$/) : isLocalAction ? undefined : outer.directory),
    workspace: variable(WORKSPACE_KEY) ?? (isLocalAction ? undefined : outer.workspace),
  }
  const targets: Label[] = []
  for (const command of script) {
    const argument = (pattern: RegExp): string | undefined => expanded(pattern.exec(command)?.[1])
    here = {
      directory: argument(/^\(?(?:cd|pushd) (\S+)/) ?? here.directory,
      workspace:
        argument(/workspace (?:select|new) (?:-\S+ )*(\S+)/) ??
        argument(/\bTF_WORKSPACE=(\S+)/) ??
        here.workspace,
    }
    const directory = argument(/(?:-chdir=|working-dir[= ]|-var target:)(\S+)/) ?? here.directory
    const varFile = argument(/.*-var-file[= ](\S+)/)?.replace(/^.*\/|\.tfvars.*$/g, '')
    if (runsPlan(command) || /\b(?:terraform|tofu) .{0,300}\b(?:show|apply)\b/.test(command))
      targets.push({ directory, workspace: here.workspace ?? varFile })
  }
  const commands = script.filter(command => !/^(?:echo|#)/.test(command))
  const planCommands = commands.filter(runsPlan)
  const loops = script.some(command => LOOP.test(command))
  const program = commands.map(programOf).find(Boolean)
  const has = (pattern: RegExp): boolean => commands.some(command => pattern.test(command))
  return {
    runsPlan: isPlanAction || planCommands.length > 0,
    runsApply: has(APPLY_COMMAND),
    loops,
    plansOnce:
      isPlanAction ||
      (planCommands.length <= 1 && !loops && !program && !has(PLANS_MANY) && targets.length > 0),
    reprints: program !== undefined || has(REPRINT),
    isParallel: has(PARALLEL),
    targets: targets.length ? targets : [here],
    command: detached(title),
    isScript: lines.some(line => line.startsWith('shell: ')),
    program,
    prepares: has(INIT) ? 'init' : has(LOGIN) ? 'login' : undefined,
    detailsExitCode:
      planCommands.length === 1 &&
      !loops &&
      !program &&
      lines.some(line => line.includes('-detailed-exitcode')),
  }
}

export function programOf(command: string): string | undefined {
  const [, interpreted, direct] = PROGRAM.exec(command) ?? []
  const program = interpreted ?? direct
  return program && detached(program)
}
