import { code, counted, joined, type Phrase, say, strong } from '../../model/phrase.js'
import { type Block, fold, paragraph } from '../blocks.js'
import type { ReportIndex } from '../report-index.js'

/** What the gate decided, and what has changed since the last push. */
export function verdict(index: ReportIndex): Block[] {
  return [...gate(index), ...sinceLast(index)]
}

function gate({ report }: ReportIndex): Block[] {
  const { passed, details, advice, active } = report.gate
  const [first, ...rest] = details
  if (!first) return active ? [paragraph(say`Check passed.${advice.flatMap(line => say` ${line}`)}`)] : []
  const lines = [
    say`${strong(passed ? 'Check passed, over its limits:' : 'Check failed:')} ${first}`,
    ...rest,
    ...advice,
  ]
  return [{ kind: 'alert', tone: passed ? 'warning' : 'caution', lines }]
}

function sinceLast(index: ReportIndex): Block[] {
  const { sinceLast: { added = 0, gone = 0, changedPlans } = {}, units } = index.report
  const news = [
    added && counted(added, 'new finding or risk', 'new findings or risks'),
    gone && `${added ? gone : counted(gone, 'finding or risk', 'findings or risks')} gone`,
  ].filter(Boolean)
  const sentences = [
    ...(news.length ? [[news.join(', ')]] : []),
    ...(changedPlans ? [plansInWords(index, changedPlans, units.length - changedPlans.length)] : []),
  ]
  return sentences.length ? [paragraph(say`Since the last report: ${joined(sentences, '; ')}.`)] : []
}

function plansInWords(index: ReportIndex, changed: string[], same: number): Phrase {
  if (changed.length === 0) return ['no plan has changed']
  const names = index.manyUnits(changed)
  return say`the plan${changed.length > 1 ? 's' : ''} of ${names} changed${same ? `, and ${counted(same, 'other')} did not` : ''}`
}

export function acceptOffer({ report, detail }: ReportIndex): Block[] {
  const text = report.gate.acceptYaml
  if (!text) return []
  if (text.length > detail.offer)
    return [
      paragraph(
        say`Intended? The ${code('accept')} entries to paste are too long for this place. They are in the job summary if they fit, and in the JSON report as ${code('gate.acceptYaml')}.`,
      ),
    ]
  return fold(
    say`Intended? Add this to the ${code('config')}. It counts only once it is on the base branch`,
    [{ kind: 'code', language: 'yaml', text }],
  )
}
