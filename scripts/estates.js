// Measures the built library on generated estates: npm run estates -- [ESTATES PER FAULT] [FIRST SEED]
import { estateOf, FAULTS } from '../__tests__/support/estates.js'
import { stackPlans } from '../dist/library.js'

const [count = 50, first = 1] = process.argv.slice(2).map(Number)
const total = { odd: 0, found: 0, normal: 0, alarms: 0 }

for (const [index, fault] of [undefined, ...Object.keys(FAULTS)].entries()) {
  for (let seed = first + index * count; seed < first + (index + 1) * count; seed++) {
    const { files, odd, address } = estateOf(seed, fault)
    const { findings } = stackPlans(files)
    const missed = odd.filter(
      name =>
        !findings.some(
          ({ units, addresses }) => units.includes(name) && addresses.some(own => own.endsWith(address)),
        ),
    )
    const alarms = new Set(findings.flatMap(({ units }) => units).filter(name => !odd.includes(name)))
    if (missed.length)
      console.log(`seed ${seed}: missed ${fault} in ${missed.join(', ')} (${files.length} units)`)
    for (const { message } of findings.filter(({ units }) => units.some(name => alarms.has(name))))
      console.log(`seed ${seed}: false alarm: ${message}`)
    total.odd += odd.length
    total.found += odd.length - missed.length
    total.normal += files.length - odd.length
    total.alarms += alarms.size
  }
}
const share = (part, whole) => `${part}/${whole} (${((100 * part) / whole).toFixed(2)}%)`
console.log(
  `odd units found ${share(total.found, total.odd)}, normal units flagged ${share(total.alarms, total.normal)}`,
)
