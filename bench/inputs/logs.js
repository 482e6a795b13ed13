// Logs that are mostly noise, with colour as it is printed.
import { jobLog, step } from '../../__tests__/support/job-log.js'

export const MIB = 2 ** 20

const refreshLine = (name, index) =>
  `\x1b[0m\x1b[1mmodule.service.aws_route53_record.alias["r${index}"]: Refreshing state... [id=Z0${index}_${name}.example.com_A]\x1b[0m`

/** A job's log of about `bytes`: two thirds refresh lines, one third set-up noise, and the plan. */
export function paddedLog({ name, text }, bytes) {
  const refresh = index => refreshLine(name, index)
  const noise = index =>
    `Get:${index} mirror/ubuntu noble-updates/main amd64 library-${index} amd64 1.${index}-1 [${index % 900} kB]`
  const lines = (line, share) =>
    Array.from({ length: Math.floor((bytes * share) / (line(5000).length + 30)) }, (_, index) =>
      line(index),
    ).join('\n')
  return jobLog(`plan (${name})`, [
    step('./set-up.sh', lines(noise, 1 / 3)),
    step('terraform plan', `${lines(refresh, 2 / 3)}\n${text}`),
  ])
}

const INIT = [
  '\x1b[0m\x1b[1mInitializing the backend...\x1b[0m',
  '\x1b[0m\x1b[1mInitializing provider plugins...\x1b[0m',
  '- Reusing previous version of hashicorp/aws from the dependency lock file',
  '- Installing hashicorp/aws v6.14.1...',
  '- Installed hashicorp/aws v6.14.1 (signed by HashiCorp)',
  '\x1b[0m\x1b[1m\x1b[32mTerraform has been successfully initialized!\x1b[0m',
]
/** How many units Terragrunt runs at once. Their lines take turns. */
const PARALLELISM = 8

/** What `terragrunt run --all plan` prints, in about `bytes`: each unit's set-up, refresh lines and plan. */
export function terragruntLog(units, bytes) {
  const start = level => `\x1b[0;90m05:33:39.502\x1b[0m \x1b[0;37m${level.padEnd(6)}\x1b[0m `
  const linesOf = ({ name, text }) => {
    const relayed = (level, line) =>
      `${start(level)}\x1b[0;38;5;67m[${name}] \x1b[0m\x1b[0;36mterraform: \x1b[0m${line}\x1b[0m`
    const refresh = index => relayed('STDOUT', refreshLine(name, index))
    return [
      ...INIT.map(line => relayed('INFO', line)),
      ...Array.from({ length: bytes / units.length / refresh(1000).length }, (_, index) => refresh(index)),
      ...text
        .split('\n')
        .filter(Boolean)
        .map(line => relayed('STDOUT', line)),
    ]
  }
  const lines = [start('INFO') + units.map(({ name }) => `- Unit ${name}\n`).join('')]
  for (let first = 0; first < units.length; first += PARALLELISM) {
    const running = units.slice(first, first + PARALLELISM).map(linesOf)
    for (let index = 0; running.some(ofUnit => index < ofUnit.length); index++)
      lines.push(...running.flatMap(ofUnit => ofUnit[index] ?? []))
  }
  return `${lines.join('\n')}\n`
}
