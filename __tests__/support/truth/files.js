/** `{ unit: plan }` from files of plan JSON, under the names that the report gives the units. */
export function plansIn(files, report) {
  const names = report.units.map(({ name }) => name).sort((one, other) => other.length - one.length)
  const entryOf = ({ path, content }) => {
    const stem = path.replace(/\.\w+$/, '')
    const name = names.includes(stem) ? stem : names.find(unit => `/${stem}/`.includes(`/${unit}/`))
    return [name ?? (files.length === 1 ? names[0] : stem), JSON.parse(content)]
  }
  return Object.fromEntries(files.map(entryOf))
}
