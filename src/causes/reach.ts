import { remembered } from '../model/collections.js'
import { environmentOf, environmentsOf } from '../model/environments.js'
import type { Unit } from '../model/plan.js'
import { wordsOf } from '../model/words.js'
import { placesOf } from './homes.js'
import { ancestorsOf, directoryOf, MODULE_FOLDER, suffixesOf } from './paths.js'

/** Which units a changed file can reach. */
export class Reach {
  private readonly ranks: Map<string, number>
  private readonly planned: Set<number>
  /** The folders that units lie in. */
  private readonly folders: Set<string>

  constructor(
    units: Unit[],
    private readonly homes: Map<string, Unit[]>,
  ) {
    const environments = environmentsOf(units.map(({ name }) => name))
    this.ranks = new Map(Array.from(environments, ([name, { rank }]) => [name, rank]))
    this.planned = new Set(this.ranks.values())
    this.folders = new Set(units.flatMap(({ name, directory = name }) => ancestorsOf(directory)))
  }

  /** The unit whose own file this is. */
  readonly ownerOf = remembered((path: string): Unit | undefined => {
    const place = placesOf(path).find(candidate => this.homes.has(candidate))
    const [owner, other] = this.homes.get(place ?? '') ?? []
    // Units below a directory may include its `.hcl` files, and any unit may call its modules, so those are shared.
    const isIncluded =
      path.endsWith('.hcl') &&
      suffixesOf(directoryOf(path)).some(suffix => this.folders.has(suffix) && suffix === owner?.name)
    return other || isIncluded || MODULE_FOLDER.test(path.slice(place?.length)) ? undefined : owner
  })

  /** A shared file that lies in an environment's folder, or is named for it, reaches no other environment. */
  mayReach(path: string, unit: Unit): boolean {
    const owner = this.ownerOf(path)
    return owner ? owner === unit : this.fits(this.confinedRankOf(path), unit)
  }

  /** Stricter than `mayReach`: a shared file's path must not mention another environment, even within a longer name. */
  mayCause(path: string, unit: Unit): boolean {
    return (
      this.mayReach(path, unit) &&
      (this.ownerOf(path) === unit || this.fits(this.mentionedRankOf(path), unit))
    )
  }

  private fits(rank: number | undefined, { name }: Unit): boolean {
    return rank === undefined || (this.ranks.get(name) ?? rank) === rank
  }

  /** The environment that a whole folder or file name in the path stands for, as in `prod/` or `prod.hcl`. */
  private readonly confinedRankOf = remembered((path: string): number | undefined => {
    const step = path
      .replace(/\.[^/]*$/, '')
      .split('/')
      .findLast(one => wordsOf(one).length === 1 && this.mentionedRankOf(one) !== undefined)
    return step === undefined || MODULE_FOLDER.test(path) ? undefined : this.mentionedRankOf(step)
  })

  /** The planned environment that a word anywhere in the path names. */
  private readonly mentionedRankOf = remembered((path: string): number | undefined => {
    const { word, rank = -1 } = environmentOf(path) ?? {}
    return word !== 'live' && this.planned.has(rank) && !MODULE_FOLDER.test(path) ? rank : undefined
  })
}
