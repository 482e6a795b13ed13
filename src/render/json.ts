import { unicodeEscape } from './printable.js'

/** The JSON report. What a terminal or the Actions runner would obey is escaped, which changes no value. */
export function renderJson(report: object): string {
  return `${inertJson(JSON.stringify(report, undefined, 2), /(?<=##)\[|[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g)}\n`
}

export function inertJson(json: string, special: RegExp): string {
  return json.replace(special, unicodeEscape)
}
