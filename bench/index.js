// Measures the built bundles, each beside its yardstick: npm run bench -- [NAME...]
import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import AdmZip from 'adm-zip'
import { FakeGitHub, TOKEN } from '../__tests__/support/fake-github.js'
import { inFolder, ROOT } from '../__tests__/support/fixtures.js'
import { planJob } from '../__tests__/support/job-log.js'
import { action, node } from '../__tests__/support/programs.js'
import { hugeJson, hugeText, paddedLog, simpleUnits, variedUnits } from './inputs.js'

const MIB = 2 ** 20
const CLI = join(ROOT, 'dist/cli.js')
const WITH_PEAK = ['--import', new URL('peak-memory.js', import.meta.url).href]
const SMALL_HEAP = '--max-old-space-size=512'

async function timed(work) {
  const start = performance.now()
  const result = await work()
  return {
    ...result,
    seconds: (performance.now() - start) / 1000,
    peak: Number(/^peak (\d+)/m.exec(result?.stderr)?.[1]) / 1024,
  }
}

/** The median of each command, from runs that take turns so that both meet the same machine. */
async function sideBySide(rounds, ...commands) {
  const runs = commands.map(() => [])
  for (let round = 0; round < rounds; round++)
    for (const [index, args] of commands.entries()) runs[index].push(await timed(() => node(args)))
  const failed = runs.flat().find(({ code }) => code !== 0)
  if (failed) throw new Error(failed.stderr)
  return runs.map(all => ({
    ...all.sort((a, b) => a.seconds - b.seconds)[rounds >> 1],
    peak: Math.max(...all.map(run => run.peak)),
  }))
}

function report(work, figures, holds) {
  console.log(`${holds ? 'ok    ' : 'MISSED'} ${work}: ${figures}`)
  if (!holds) process.exitCode = 1
}

const ratio = (a, b) =>
  `${(a.seconds / b.seconds).toFixed(2)}x (${a.seconds.toFixed(2)} s against ${b.seconds.toFixed(2)} s)`
const filesOf = (folder, units) => units.map(({ name, text }) => [`${folder}/${name}.txt`, text])

async function growth(work, files, mostMemory = Infinity) {
  const [large, small] = await inFolder(Object.fromEntries(files), folder =>
    sideBySide(
      3,
      ...['large', 'small'].map(size => [...WITH_PEAK, CLI, join(folder, size), '--format', 'markdown']),
    ),
  )
  report(
    work,
    `${ratio(large, small)}, peak ${large.peak.toFixed(0)} MiB`,
    large.seconds <= 12 * small.seconds && large.peak < mostMemory,
  )
}

const BENCHMARKS = {
  async action() {
    const github = await FakeGitHub.start({
      latency: 80,
      jobs: simpleUnits(256).map(({ name, text }) => planJob(name, text)),
    })
    const ours = await timed(() => action(github))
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
      ours.outputs['unit-count'] === '256' &&
      oneByOne.seconds >= 10 * ours.seconds &&
      github.mostInFlight <= 20
    report(
      'the Action on 256 jobs, faster than one by one',
      `${ratio(oneByOne, ours)}, ${github.mostInFlight} requests in flight`,
      holds,
    )
  },

  async logs() {
    const files = Object.fromEntries(
      simpleUnits(256).map(unit => [`${unit.name.replace('/', '-')}.txt`, paddedLog(unit, MIB)]),
    )
    const [ours, yardstick] = await inFolder(files, folder =>
      sideBySide(5, [...WITH_PEAK, CLI, folder], [join(ROOT, 'bench/split-lines.js'), folder]),
    )
    report(
      '256 logs of 1 MiB, against splitting them',
      `${ratio(ours, yardstick)}, peak ${ours.peak.toFixed(0)} MiB`,
      ours.seconds <= 1.5 * yardstick.seconds && ours.peak < 300,
    )
  },

  async units() {
    for (const [kind, unitsOf] of Object.entries({ simple: simpleUnits, varied: variedUnits }))
      await growth(
        `10,000 ${kind} units against 1,000`,
        [...filesOf('large', unitsOf(10_000)), ...filesOf('small', unitsOf(1000))],
        1024,
      )
  },

  async resources() {
    for (const [form, planOf] of Object.entries({ text: hugeText, JSON: hugeJson }))
      await growth(`50,000 resources against 5,000, as ${form}`, [
        ['large/plan', planOf(50_000)],
        ['small/plan', planOf(5000)],
      ])
  },

  async demo() {
    const [demo, empty] = await sideBySide(31, [CLI, 'demo'], ['-e', ''])
    report('the demo, against an empty Node process', ratio(demo, empty), demo.seconds <= 8 * empty.seconds)
  },

  async limits() {
    const bomb = new AdmZip()
    for (let index = 0; index < 11; index++) bomb.addFile(`${index}.txt`, Buffer.alloc(200 * MIB))
    const [plan] = simpleUnits(1)
    const cases = [
      ['a legal log of 250 MiB', 'legal.txt', paddedLog(plan, 244 * MIB), /3 to change/],
      [
        'a line of 10 MB in a plan',
        'line.txt',
        plan.text.replace('"v4.3.0"', `"${'a: -x='.repeat(1.7e6)}"`),
        /3 to change/,
      ],
      ['a file of 1 GiB', 'huge.txt', '', /256 MiB/],
      ['a zip that unpacks to 2.1 GiB', 'bomb.zip', bomb.toBuffer(), /2 GiB/],
      [
        'JSON nested 100,000 deep',
        'deep.json',
        `{"format_version":"1.2","resource_changes":${'['.repeat(1e5)}${']'.repeat(1e5)}}`,
        /128 levels/,
      ],
    ]
    await inFolder(Object.fromEntries(cases.map(([, file, content]) => [file, content])), async folder => {
      truncateSync(join(folder, 'huge.txt'), 1024 * MIB)
      for (const [work, file, , expected] of cases) {
        const { seconds, peak, stdout, stderr } = await timed(() =>
          node([SMALL_HEAP, ...WITH_PEAK, CLI, join(folder, file)]),
        )
        report(
          `${work}, under a 512 MiB heap`,
          `${seconds.toFixed(2)} s, peak ${peak.toFixed(0)} MiB`,
          expected.test(stdout + stderr),
        )
      }
    })
  },
}

const wanted = process.argv.slice(2)
for (const [name, benchmark] of Object.entries(BENCHMARKS))
  if (wanted.length === 0 || wanted.includes(name)) await benchmark()
