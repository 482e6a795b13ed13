/** Shorter runs are words, which may decode to text by chance. */
const RUN = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{12}[A-Za-z\d+/]*={0,2}/g

/** The text that base64 stands for, a character for each byte. Undefined if it is binary. */
export function decodedText(encoded: string): string | undefined {
  const digits = encoded.replace(/==?$/, '')
  if (digits.length % 4 === 1 || /[^A-Za-z\d+/]/.test(digits)) return undefined
  const bytes = atob(digits)
  return /[^\t\n\r -~\x80-\xff]/.test(bytes) ? undefined : bytes
}

/** Replaces each run of base64 that stands for a text with a secret in it. */
export function withoutEncoded(
  text: string,
  holdsSecret: (decoded: string) => boolean,
  placeholder: string,
): string {
  return text.replace(RUN, run => {
    const decoded = decodedText(run)
    return decoded !== undefined && holdsSecret(decoded) ? placeholder : run
  })
}
