// The Action against one download at a time. It is about latency, so it alone goes by the clock.
import { FakeGitHub, TOKEN } from '../__tests__/support/fake-github.js'
import { planJob } from '../__tests__/support/job-log.js'
import { bundledAction } from '../__tests__/support/bundles.js'
import { simpleUnits } from './inputs/units.js'
import { ratio, report } from './measure.js'

async function timed(work) {
  const start = performance.now()
  return { ...(await work()), seconds: (performance.now() - start) / 1000 }
}

export async function benchAction() {
  const github = await FakeGitHub.start({
    latency: 80,
    jobs: simpleUnits(256).map(({ name, text }) => planJob(name, text)),
  })
  const ours = await timed(() => bundledAction(github))
  const oneByOne = await timed(async () => {
    for (const index of github.jobs.keys())
      await (
        await fetch(`${github.apiUrl}/repos/o/r/actions/jobs/${1000 + index}/logs`, {
          headers: { authorization: `token ${TOKEN}` },
        })
      ).text()
  })
  github.stop()
  const holds =
    ours.outputs['unit-count'] === '256' && oneByOne.seconds >= 10 * ours.seconds && github.mostInFlight <= 20
  report(
    'the Action on 256 jobs, faster than one by one',
    `${ratio(oneByOne, ours)}, ${github.mostInFlight} requests in flight`,
    holds,
  )
}
