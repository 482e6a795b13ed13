import { UserError } from '../../model/errors.js'
import { LIMITS, PAST_LIMIT } from '../../model/limits.js'
import { detached } from '../../parse/detached.js'

/** Splits interleaved output by name, with a reader for each: a job, a wrapper's task or a Terragrunt unit. */
export class Streams<Name extends string | undefined, Reader> extends Map<Name, Reader> {
  constructor(private readonly newReader: (name: Name) => Reader) {
    super()
  }

  of(name: Name): Reader {
    const known = this.get(name)
    if (known) return known
    if (this.size > LIMITS.units) throw new UserError(PAST_LIMIT.units)
    const kept = (name && detached(name)) as Name
    const reader = this.newReader(kept)
    this.set(kept, reader)
    return reader
  }
}
