// Which units a label such as `prod` stands for.
import { wordsOf } from './prose.js'

const ENVIRONMENTS = [
  'prod production prd live',
  'staging stage stg',
  'dev development develop',
  'preprod preproduction',
  'nonprod nonproduction',
  'test testing tst',
  'sandbox sbx',
  ...'qa uat demo training perf preview integration'.split(' '),
].map(words => words.split(' '))

const usual = word => ENVIRONMENTS.find(words => words.includes(word))?.[0]
const joined = name => name.replace(/\b(pre|non)[-_](?=prod)/gi, '$1')

/** The words, and the other spellings of those that are environments. */
export const withSpellings = words =>
  words.flatMap(word => ENVIRONMENTS.find(spellings => spellings.includes(word)) ?? word)

/** A folder that all units share tells the environment only if no other does. */
function environmentsOf(units) {
  const paths = units.map(({ name }) => name.split('/'))
  const last = folders =>
    wordsOf(joined(folders.join('/')))
      .map(usual)
      .findLast(Boolean)
  const inFolders = paths.map(folders =>
    last(folders.filter(folder => !paths.every(path => path.includes(folder)))),
  )
  return inFolders.some(Boolean) ? inFolders : paths.map(last)
}

export function unitsIn(units, label) {
  if (label.includes('|')) return [...new Set(label.split('|').flatMap(part => unitsIn(units, part)))]
  if (label.endsWith('/')) return units.filter(({ name }) => `/${name}`.includes(`/${label}`))
  const environment = usual(joined(label).toLowerCase())
  if (environment)
    return environmentsOf(units).flatMap((ofUnit, index) => (ofUnit === environment ? [units[index]] : []))
  return units.filter(({ name }) => ` ${wordsOf(name).join(' ')} `.includes(` ${wordsOf(label).join(' ')} `))
}
