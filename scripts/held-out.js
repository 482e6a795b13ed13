// Scores the built library on the held-out estates. It prints only totals, so that nobody tunes the code on them.
import { ESTATES } from '../bench/held-out/index.js'
import { filesOf } from '../bench/held-out/forms.js'
import { stackPlans } from '../dist/library.js'

const resourceOf = address =>
  address
    .replace(/\[[^\]]*\]/g, '')
    .split('.')
    .slice(-2)
    .join('.')

for (const form of ['text', 'json']) {
  const total = { odd: 0, found: 0, normal: 0, flagged: 0, clean: 0, red: 0 }
  for (const estate of ESTATES) {
    const { units, findings } = stackPlans(filesOf(estate, form))
    const odd = Object.entries(estate.odd)
    const isFound = ([unit, { address }]) =>
      findings.some(
        ({ units: named, addresses }) =>
          named.includes(unit) && addresses.map(resourceOf).includes(resourceOf(address)),
      )
    const normal = units.filter(({ name }) => !(name in estate.odd))
    total.odd += odd.length
    total.found += odd.filter(isFound).length
    total.normal += normal.length
    total.flagged += normal.filter(({ outlier }) => outlier).length
    total.clean += Number(odd.length === 0)
    total.red += Number(odd.length === 0 && findings.length > 0)
  }
  const { odd, found, normal, flagged, clean, red } = total
  console.log(
    `${form}: odd units found ${found}/${odd}, normal units flagged ${flagged}/${normal}, clean estates with a finding ${red}/${clean}`,
  )
}
