export interface Quantity {
  amount: number
  unit: string
}

/** A number such as `30`, `"512Mi"` or `0.5`. Long runs of digits are ids, not amounts. */
export function quantityOf(text: string): Quantity | undefined {
  const [, amount, unit = ''] =
    /^(?:[\w.-]{1,60}: )?"?(\d{1,9}(?:\.\d{1,6})?) ?([A-Za-z%]{0,3})"?$/.exec(text) ?? []
  return amount === undefined ? undefined : { amount: Number(amount), unit }
}

/** The amounts, if every text is a quantity of one unit. */
export function amountsOf(texts: readonly string[]): number[] | undefined {
  const amounts: number[] = []
  const unit = quantityOf(texts[0] ?? '')?.unit
  for (const text of texts) {
    const quantity = quantityOf(text)
    if (!quantity || quantity.unit !== unit) return undefined
    amounts.push(quantity.amount)
  }
  return amounts
}
