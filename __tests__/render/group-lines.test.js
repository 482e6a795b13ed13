import { expect, test } from '@jest/globals'
import { stackPlans } from '../../src/library.js'
import { create, fleet, UNKNOWN } from '../support/plans.js'

test.each([
  ['a tag that the provider copies has one line', { Team: 'data' }, ['tags.Team']],
  ['two unknown maps of tags have a line each', UNKNOWN, ['tags', 'tags_all']],
])("in a group's lines, %s", (_, tags, paths) => {
  const changes = [create('a_b.c', { tags, tags_all: tags })]
  const [group] = stackPlans(fleet({ api: changes, web: changes })).groups
  expect(group.lines.map(({ path }) => path)).toEqual(paths)
})
