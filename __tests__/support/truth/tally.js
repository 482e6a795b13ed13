/** Counts statements. A verdict is true, false, or undefined for one that could not be read. */
export class Tally {
  checked = 0
  unread = []
  lies = []

  hold(verdict, kind, quote, plansSay = 'not so') {
    if (verdict === undefined) return this.skip(kind, quote)
    this.checked++
    if (!verdict) this.lies.push({ kind, quote, plansSay })
  }

  skip(kind, quote) {
    this.unread.push({ kind, quote })
  }
}
