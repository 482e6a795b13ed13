// Reads a diff in Terraform's notation into its changed lines. It shares no code with the product.
const UNKNOWN = '(known after apply)'
const EMPTY = /^(?:null|""|\[\]|\{\})$/
const STRING = String.raw`"(?:[^"\\]|\\.)*"`
const KEYED = new RegExp(String.raw`^(${STRING}|[\w-]+) += (.*)$`)
const UNKNOWN_BLOCK = /^([\w-]+) (\(known after apply\))$/
const NOTE = new RegExp(String.raw`^((?:${STRING}|[^"#])*?),?(?: +# (.*))?$`)
const ARROW = new RegExp(String.raw`^((?:${STRING}|[^"])*?) -> (.*)$`)

/** Takes lines up to the bracket that closes them. Returns their nodes, and what follows the bracket. */
function nodesOf(lines) {
  const nodes = []
  while (lines.length) {
    const [, lead, sign = ' ', rest] = /^( *(?:([-+~]) )?)(.*)$/.exec(lines.shift())
    if (rest === '' || rest.startsWith('#')) continue
    const [, text, note = ''] = NOTE.exec(rest)
    const closing = /^[\]})]+(?: -> (.*))?$/.exec(text)
    if (closing) return { nodes, then: closing[1] }
    const block = /^([\w-]+) \{$/.exec(text)
    const [, key = block?.[1], value = text] = KEYED.exec(text) ?? UNKNOWN_BLOCK.exec(text) ?? []
    const node = { sign, key: key?.replace(/^"|"$/g, ''), isBlock: Boolean(block), value, note }
    if (/^<<[-~]EOT$/.test(value)) Object.assign(node, heredocOf(lines, lead.length))
    else if (/[[{(]$/.test(value)) Object.assign(node, nodesOf(lines))
    // Terraform gives the bracket in `jsonencode(` a line of its own.
    if (value === 'jsonencode(' && node.nodes[0]?.nodes) node.nodes = node.nodes[0].nodes
    // A value that changes its type goes on after the bracket.
    if (/^[[{]$/.test(node.then))
      nodes.push({ ...node, sign: '-', then: undefined }, { ...node, sign: '+', ...nodesOf(lines) })
    else nodes.push(node)
  }
  return { nodes }
}

function heredocOf(lines, column) {
  const end = lines.findIndex(line => line.startsWith(`${' '.repeat(column)}EOT`))
  const body = lines.splice(0, end + 1)
  const then = / -> (.*?),?(?: #.*)?$/.exec(body.pop())?.[1]
  return {
    then,
    nodes: body.map(line => ({ sign: line[column + 2] ?? ' ', line: line.slice(column + 4).trimEnd() })),
  }
}

function flattened(nodes, path, outerSign) {
  const ordinals = new Map()
  return nodes.flatMap(({ key, isBlock, value, line, note, nodes: inner, then, ...node }) => {
    const sign = /[-+]/.test(outerSign) ? outerSign : node.sign
    const at = key === undefined ? path : `${path}/${key}`
    if (sign === ' ') return []
    if (line !== undefined) return [{ sign, at, value: line }]
    if (/whitespace/.test(note)) return [{ sign, at, value: 'whitespace' }]
    // planstack elides a change from one empty value to another, and says so.
    if (value === '(…)' && /only a null/.test(note)) return []
    // What a collection held before it became unknown is redacted.
    if (then === UNKNOWN || value === UNKNOWN) return [{ sign: '+', at, value: UNKNOWN }]
    if (inner) {
      // Elements and blocks are numbered, so that a line in the wrong one shows.
      const ordinal = ordinals.get(at + sign) ?? 0
      const inside = flattened(inner, isBlock || key === undefined ? `${at}[${sign}${ordinal}]` : at, sign)
      if (inside.length) ordinals.set(at + sign, ordinal + 1)
      return then && then !== 'null' ? [...inside, { sign: '+', at, value: then }] : inside
    }
    // A secret that changes is printed once.
    const [, before, after] = ARROW.exec(value) ?? (sign === '~' ? [value, value, value] : [])
    const sides =
      before === undefined
        ? [[sign, value]]
        : [
            ['-', before],
            ['+', after],
          ]
    return sides
      .filter(([, side]) => !EMPTY.test(side) && !(after === UNKNOWN && /^(?:\(…\)$|\[)/.test(side)))
      .map(([mark, side]) => ({ sign: mark, at, value: side.replace('(sensitive)', '(sensitive value)') }))
  })
}

/** Lines of one sign at one path keep their order. */
function sorted(lines) {
  return lines.toSorted((a, b) => `${a.at} ${a.sign}`.localeCompare(`${b.at} ${b.sign}`, 'en'))
}

export function changedInPlan(text) {
  const [, actions = ''] = /will perform the following actions:\n([^]*?)^Plan: /m.exec(text) ?? []
  return sorted(
    actions
      .split(/^ {2}# (?!\(|Warning: )/m)
      .slice(1)
      .flatMap(resource => {
        const lines = resource.split('\n')
        const [, address] = /^(.*?) (?:\(deposed|will|must|is tainted|has moved)/.exec(lines[0])
        const name = address + (lines[0].includes('(deposed') ? ' deposed' : '')
        const start = lines.findIndex(line => /^.{0,4}(?:resource|data) "/.test(line))
        return flattened(nodesOf(lines.slice(start + 1)).nodes, name, '~')
      }),
  )
}

export function changedInComment(markdown) {
  // The whole plan is the last diff. Terraform prints the outputs apart from the resources.
  const [, , whole = ''] = [...markdown.matchAll(/^(`{3,})diff\n([^]*?)^\1$/gm)].at(-1) ?? []
  const [diff] = whole.split(/^@@ outputs @@$/m)
  return sorted(
    diff
      .split(/^@@ /m)
      .slice(1)
      .flatMap(resource => {
        const [title, ...lines] = resource.split('\n')
        const name = title.slice(0, title.lastIndexOf(': ')) + (title.includes('; deposed') ? ' deposed' : '')
        return flattened(nodesOf(lines.map(line => line.slice(2))).nodes, name, '~')
      }),
  )
}
