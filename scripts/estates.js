// Measures the built library on generated estates: npm run estates -- [PER FAULT] [FIRST SEED] [tidy|messy]
import { estateOf, FAULTS } from '../__tests__/support/estates.js'
import { MESSY_FAULTS, messyEstateOf } from '../__tests__/support/messy-estates.js'
import { stackPlans } from '../dist/library.js'

/** It fails if more than this share of the normal units are flagged. */
const MOST_FLAGGED = 0.01
const KINDS = {
  tidy: { faults: FAULTS, generate: estateOf },
  messy: { faults: MESSY_FAULTS, generate: messyEstateOf },
}

const words = process.argv.slice(2)
const chosen = words.filter(word => Object.hasOwn(KINDS, word))
const numbers = words.filter(word => !chosen.includes(word))
if (numbers.length > 2 || numbers.some(word => !/^\d+$/.test(word)) || Number(numbers[0]) === 0) {
  console.error('Usage: npm run estates -- [PER FAULT] [FIRST SEED] [tidy|messy]')
  process.exit(2)
}
const [count = 50, first = 1] = numbers.map(Number)

const figures = (chosen.length ? chosen : Object.keys(KINDS)).map(measure)
console.log(figures.join('\n'))

function measure(kind) {
  const { faults, generate } = KINDS[kind]
  const total = { odd: 0, found: 0, normal: 0, alarms: 0, crashes: 0 }
  for (const [index, fault] of [undefined, ...Object.keys(faults)].entries()) {
    for (let seed = first + index * count; seed < first + (index + 1) * count; seed++) {
      const { files, odd, address, addresses = [address], about, quirks } = generate(seed, fault)
      const tell = text =>
        console.log(`${kind} seed ${seed} (${about ? `${about}, ` : ''}${files.length} units): ${text}`)
      const named = name => (quirks?.[name]?.length ? `${name} [${quirks[name].join(', ')}]` : name)
      total.odd += odd.length
      let findings
      try {
        findings = stackPlans(files).findings
      } catch (error) {
        tell(`crashed on ${fault ?? 'a clean estate'}: ${error.stack}`)
        total.crashes++
        process.exitCode = 1
        continue
      }
      const isOfFault = finding =>
        addresses.length === 0 ||
        finding.addresses.some(address => addresses.some(end => address.endsWith(end)))
      for (const name of odd) {
        const ofUnit = findings.filter(({ units }) => units.includes(name))
        if (ofUnit.some(isOfFault)) total.found++
        else
          tell(
            `missed ${fault} in ${named(name)}${ofUnit.map(({ message }) => `; said: ${message}`).join('')}`,
          )
      }
      const alarms = new Set()
      for (const { units, message } of findings) {
        const normal = units.filter(name => !odd.includes(name))
        if (normal.length) tell(`false alarm in ${normal.map(named).join(', ')}: ${message}`)
        for (const name of normal) alarms.add(name)
      }
      total.normal += files.length - odd.length
      total.alarms += alarms.size
    }
  }
  if (total.alarms > total.normal * MOST_FLAGGED) process.exitCode = 1
  const crashes = total.crashes ? `, ${total.crashes} estates crashed` : ''
  return `${kind}: odd units found ${share(total.found, total.odd)}, normal units flagged ${share(total.alarms, total.normal)}${crashes}`
}

function share(part, whole) {
  return `${part}/${whole} (${((100 * part) / whole).toFixed(2)}%)`
}
