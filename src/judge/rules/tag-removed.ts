import { code, say } from '../../model/phrase.js'
import type { BuiltInRule, Hit } from './rule.js'

const TAG = /^(?:tags|tags_all|labels|metadata\.labels|resource_labels|user_labels)\.(.+)/s

export const tagRemoved: BuiltInRule = ({ change, key }) => {
  const hits = new Map<string, Hit>()
  for (const line of change.action === 'delete' ? [] : change.lines) {
    const tag = line.after === undefined ? TAG.exec(line.path)?.[1] : undefined
    if (tag && !hits.has(tag))
      hits.set(tag, {
        rule: 'tag-removed',
        severity: 'low',
        verb: 'remove',
        object: say`the tag ${code(tag)} from ${code(key)}`,
        line,
      })
  }
  return [...hits.values()]
}
