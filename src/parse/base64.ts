import { gunzipSync } from 'fflate/browser'
import type { Encoding } from '../model/diff.js'
import { LIMITS } from '../model/limits.js'

export interface Decoded {
  text: string
  encoding: Encoding
}

/** Gzip shrinks a script to about a fifth. The bound keeps many small gzip bombs as harmless as one large one. */
const MOST_GROWTH = 100
const GZIP_START = '\x1f\x8b\x08'

/** The text that base64 stands for, gzipped or not. Undefined if it is binary or too large. */
export function decoded(encoded: string): Decoded | undefined {
  const digits = encoded.replace(/\r?\n/g, '')
  if (digits.length % 4 || (digits.length / 4) * 3 > LIMITS.decodedBytes) return undefined
  if (!/^[A-Za-z\d+/]+={0,2}$/.test(digits)) return undefined
  const binary = atob(digits)
  const bytes = Uint8Array.from(binary, character => character.charCodeAt(0))
  const encoding = binary.startsWith(GZIP_START) ? 'base64gzip' : 'base64'
  const text = textOf(bytes, encoding)
  if (!text?.trim() || /(?![\t\n\r])\p{Cc}/u.test(text)) return undefined
  // Each line and each JSON value becomes a node of the diff, so their number is bounded by the input's length.
  return text.replace(/[^\n,[{]+/g, '').length > digits.length ? undefined : { text, encoding }
}

function textOf(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    const plain = encoding === 'base64' ? bytes : gunzipped(bytes)
    return plain && new TextDecoder('utf-8', { fatal: true }).decode(plain)
  } catch {
    return undefined
  }
}

function gunzipped(bytes: Uint8Array): Uint8Array | undefined {
  const size = new DataView(bytes.buffer).getUint32(bytes.length - 4, true)
  if (size > Math.min(LIMITS.decodedBytes, bytes.length * MOST_GROWTH)) return undefined
  // The size in gzip's trailer may be too small. One spare byte of output shows that.
  const plain = gunzipSync(bytes, { out: new Uint8Array(size + 1) })
  return plain.length === size ? plain : undefined
}
