import { append } from './collections.js'

/** Shorter secrets are only found whole: as parts, they would turn up everywhere by chance. */
const SHORTEST_PART = 8

/** Known secret values, and a way to take them out of any text in time linear in its length. */
export class SecretSet {
  private readonly whole = new Set<string>()
  private readonly byStart = new Map<string, string[]>()

  add(secret: string): void {
    if (secret === '' || this.whole.has(secret)) return
    this.whole.add(secret)
    if (secret.length >= SHORTEST_PART) append(this.byStart, secret.slice(0, SHORTEST_PART), secret)
  }

  has(text: string): boolean {
    return this.whole.has(text)
  }

  /** Replaces each occurrence of a secret that is long enough. Overlapping ones go together. */
  replaceIn(text: string, placeholder: string): string {
    if (this.byStart.size === 0) return text
    let result = ''
    let copied = 0
    for (let at = 0; at + SHORTEST_PART <= text.length; at++) {
      for (const secret of this.byStart.get(text.slice(at, at + SHORTEST_PART)) ?? []) {
        if (at + secret.length <= copied || !text.startsWith(secret, at)) continue
        if (at >= copied) result += text.slice(copied, at) + placeholder
        copied = at + secret.length
      }
    }
    return result + text.slice(copied)
  }
}
