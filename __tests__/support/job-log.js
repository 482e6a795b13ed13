const STAMP = '2026-12-01T10:00:00.0000000Z'

/** One step as the runner logs it: its header, then what it printed. */
export function step(script, output = '', env = {}) {
  const lines = script.split('\n')
  const variables = Object.entries(env).map(([name, value]) => `  ${name}: ${value}`)
  const header = [
    `##[group]Run ${lines[0]}`,
    ...lines.map(line => `\x1b[36;1m${line}\x1b[0m`),
    'shell: /usr/bin/bash -e {0}',
    ...(variables.length ? ['env:', ...variables] : []),
  ]
  // A variable's later lines belong to the same write, and get no timestamp.
  return [...header, '##[endgroup]', ...String(output).replace(/\n$/, '').split('\n')]
}

/** A job's log as GitHub serves it, with a byte order mark at the start and another in the middle. */
export function jobLog(name, steps, { newline = '\n', failed = false } = {}) {
  const writes = [
    "Current runner version: '2.336.0'",
    `Complete job name: ${name}`,
    ...steps.flat(),
    ...(failed ? ['##[error]Process completed with exit code 1.'] : []),
    'Post job cleanup.',
    'Cleaning up orphan processes',
  ]
  return writes
    .map(
      (text, index) =>
        `${index === 0 || index === writes.length >> 1 ? '\uFEFF' : ''}${STAMP} ${text}${newline}`,
    )
    .join('')
}

/** A leg of a plain plan matrix, for the fake GitHub. */
export function planJob(unit, plan, rest = {}) {
  const name = rest.name ?? `plan (${unit})`
  const steps = [
    step('terraform init', 'Initializing the backend...\nTerraform has been successfully initialized!'),
    step('terraform plan -out=tfplan', plan),
  ]
  return { name, log: jobLog(name, steps, { failed: rest.conclusion === 'failure' }), ...rest }
}
