import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js'

/**
 * UTF-8, unless a byte-order mark says otherwise, as in what Windows PowerShell redirects to a file.
 * The library's decoder streams several times as fast as Node's.
 */
export function decoderFor(start: Uint8Array): TextDecoder {
  return new TextDecoder(getBOMEncoding(start) ?? 'utf-8')
}

export function textOf(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes)
}
