/** Makes the printable copy of some data. */
export type Copier<Data> = (data: Data) => Data

/** A copier for every field, so that a field added to the type does not compile until it has one. */
export type Fields<Data> = { [Key in keyof Required<Data>]: (value: NonNullable<Data[Key]>) => Data[Key] }

export function fields<Data extends object>(copiers: NoInfer<Fields<Data>>): Copier<Data> {
  const keys = Object.keys(copiers) as (keyof Data)[]
  return data => {
    const copy: Partial<Data> = {}
    for (const key of keys) {
      const value = data[key]
      if (value !== undefined && value !== null) copy[key] = copiers[key](value)
    }
    return copy as Data
  }
}

type OfKind<Data, Kind> = Data extends { kind: infer Kinds }
  ? Kind extends Kinds
    ? Omit<Data, 'kind'>
    : never
  : never

/** For a union, with the fields of each `kind`. */
export function kinds<Data extends { kind: string }>(copiers: {
  [Kind in Data['kind']]: Fields<OfKind<Data, Kind>>
}): Copier<Data> {
  return data => ({
    ...fields<Data>(copiers[data.kind as Data['kind']] as unknown as Fields<Data>)(data),
    kind: data.kind,
  })
}

export function each<Item>(copier: NoInfer<Copier<Item>>): Copier<Item[]> {
  return items => items.map(item => copier(item))
}

/** For a number, a boolean or one of a fixed set of words. Free text does not compile. */
export function fixed<Value extends string | number | boolean>(
  value: string extends Value ? never : Value,
): Value {
  return value
}

/** For a unit's name, a setting or planstack's own words, which a broad `mask` must not garble. */
export function verbatim(text: string): string {
  return text
}

export function dropped(): undefined {
  return undefined
}
