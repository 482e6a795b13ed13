import { withoutColour } from '../../parse/colour.js'
import { isObject, parseJson, textOf } from '../../parse/json/document.js'

/** One message in Terragrunt's log. */
export interface LogRecord {
  level: string
  unit?: string
  /** Terraform printed it, and Terragrunt only relays it. */
  relayed: boolean
  text: string
  /** The text is a piece of output with its own line ends, not a line. */
  isChunk?: boolean
}

const DEFAULT_FORMAT =
  /^\d\d:\d\d:\d\d\.\d{3} (STDOUT|STDERR|INFO|WARN|ERROR|DEBUG|TRACE) {1,3}?(?: *\[(.{1,500}?)\](?: |$))?(?: *([\w./-]{0,200}(?:terraform|tofu)[\w.-]{0,40}):(?: |$))?/
/** The name of a `--tf-path` program before a line. Terraform's own `Plan:` or `a.b: Reading...` looks alike, and is none. */
const WRAPPER =
  /^ *(?!(?:Plan|Error|Warnings?|Note|Outputs):)[\w./-]{1,200}:(?: |$)(?!(?:Refreshing state|Reading|Preparing import|Opening|Closing)\.\.\.|\w+ complete after|Still )/
const KEY_VALUE_FORMAT =
  /^time=\S+ level=(\w+)(?: prefix=(.{0,500}?))?(?: (?:binary|tf-path)=(\S+))?(?: tf-command-args=.{0,500}?)? msg=/

/** `--log-format bare`, and every version before 0.67. Terraform's own output has no prefix there. */
const BARE_LEVELS = ['INFO', 'WARN', 'ERRO', 'DEBU']
const BARE_FORMAT = new RegExp(`^(${BARE_LEVELS.join('|')})\\[\\d{4,}\\] `)
const KEY_VALUE_START = 'time='

/** The words that records start with. The other formats start with a time of day or a brace. */
export const RECORD_STARTS = [KEY_VALUE_START, ...BARE_LEVELS]

export function parseRecord(line: string): LogRecord | undefined {
  if (line[4] === '[') return parseBareRecord(line)
  const first = line[0] ?? ''
  if (first === '{' || first === '*') return parseJsonRecord(line)
  const pattern = line.startsWith(KEY_VALUE_START)
    ? KEY_VALUE_FORMAT
    : line[2] === ':'
      ? DEFAULT_FORMAT
      : undefined
  const match = pattern?.exec(line)
  if (!match) return undefined
  const [start, levelName = '', unit, binary] = match
  const level = levelName.toLowerCase()
  const mayNameWrapper = pattern === DEFAULT_FORMAT && binary === undefined && level.startsWith('std')
  const prefix = start + ((mayNameWrapper && WRAPPER.exec(line.slice(start.length))?.[0]) || '')
  const relayed = binary !== undefined || level.startsWith('std')
  const text = line.slice(prefix.length)
  return { level, unit, relayed, text: relayed ? text : text.trimStart() }
}

function parseBareRecord(line: string): LogRecord | undefined {
  const [prefix, level = ''] = BARE_FORMAT.exec(line) ?? []
  if (prefix === undefined) return undefined
  const [text = '', unit] = line.slice(prefix.length).split('prefix=[')
  return {
    level: level === 'ERRO' ? 'error' : level.toLowerCase(),
    unit: unit?.split(']')[0],
    relayed: false,
    text: text.trim(),
  }
}

function parseJsonRecord(line: string): LogRecord | undefined {
  if (!/^(?:\{|\*\*\*)"(?:time|level|executedCommandArgs)"/.test(line)) return undefined
  // The record is flat, so braces that GitHub masked can be put back.
  const record = parseJson(
    line
      .trimEnd()
      .replace(/^\*\*\*/, '{')
      .replace(/\*\*\*$/, '}'),
  )
  if (!isObject(record) || typeof record.msg !== 'string') return undefined
  const level = textOf(record.level) ?? ''
  const isChunk = 'tf-path' in record || level.startsWith('std')
  const isLine = 'executedCommandArgs' in record
  return {
    level: isLine ? 'stdout' : level,
    unit: textOf(record.prefix) ?? textOf(record['working-dir']),
    relayed: isChunk || isLine,
    text: isChunk ? record.msg : withoutColour(record.msg),
    isChunk,
  }
}
