import { remembered } from '../../model/collections.js'
import { type Diff, existsOn, memberOf, type Side } from '../../model/diff.js'
import { isTagMap } from '../../model/tags.js'
import { isEmpty, unquoted } from '../../model/value.js'
import { isAmong, snakeCase } from '../tables/globs.js'
import { DECLARES_A_RESOURCE, FREE_FORM } from '../tables/resource-types.js'

export interface Scalar {
  node: Diff
  value: string
}

export function matching(scalars: Scalar[], pattern: RegExp): Scalar[] {
  return scalars.filter(({ value }) => pattern.test(value))
}

/** One side of an object in a resource, such as a firewall's rule or a policy's statement. */
export class SideOfObject {
  constructor(
    readonly node: Diff,
    private readonly side: Side,
    /** The keys that lead to it, in snake case. */
    readonly path: string,
    readonly parent?: SideOfObject,
  ) {}

  get keys(): string[] {
    return (this.node.children ?? []).flatMap(member => (this.holds(member) ? (member.key ?? []) : []))
  }

  /** Plan text leaves out some of its members, as unchanged. */
  get hidesMembers(): boolean {
    return this.node.children?.at(-1)?.kind === 'hidden'
  }

  /** Itself, and each object around it. */
  get lineage(): SideOfObject[] {
    return [this, ...(this.parent?.lineage ?? [])]
  }

  has(key: string): boolean {
    const member = memberOf(this.node, key)
    return member !== undefined && this.holds(member)
  }

  /** The scalars under a key, whether it holds one or a list of them. */
  scalars(key: string): Scalar[] {
    const within = (node: Diff | undefined): Scalar[] => {
      if (!node || node.kind === 'object' || node.kind === 'json' || !existsOn(this.side, node)) return []
      const printed = node.kind === 'scalar' || this.side === 'before' ? node[this.side] : undefined
      return isEmpty(printed)
        ? (node.children ?? []).flatMap(within)
        : [{ node, value: unquoted(printed ?? '') }]
    }
    return within(memberOf(this.node, key))
  }

  values(key: string): string[] {
    return this.scalars(key).map(({ value }) => value)
  }

  /** The objects right under a key, whether it holds one or a list of them. */
  objectsUnder(key: string): SideOfObject[] {
    const member = memberOf(this.node, key)
    return member ? this.objectsIn(member, this.pathOf(key)) : []
  }

  /** The objects at the end of a dotted path. */
  objectsAt(path: string): SideOfObject[] {
    return path
      .split('.')
      .reduce<SideOfObject[]>((found, key) => found.flatMap(object => object.objectsUnder(key)), [this])
  }

  scalarsAt(path: string): Scalar[] {
    const dot = path.lastIndexOf('.')
    return (dot < 0 ? [this] : this.objectsAt(path.slice(0, dot))).flatMap(object =>
      object.scalars(path.slice(dot + 1)),
    )
  }

  /** Itself and every object below it, skipping the members for which `enters` is false. */
  descendants(enters: (member: Diff) => boolean): SideOfObject[] {
    const found: SideOfObject[] = []
    const visit = (object: SideOfObject): void => {
      found.push(object)
      for (const member of object.node.children ?? [])
        if (member.children && enters(member))
          object.objectsIn(member, object.pathOf(member.key ?? '')).forEach(visit)
    }
    visit(this)
    return found
  }

  pathOf(key: string): string {
    return this.path ? `${this.path}.${snakeCase(key)}` : snakeCase(key)
  }

  private holds(member: Diff): boolean {
    return (
      existsOn(this.side, member) &&
      (member.children?.some(child => existsOn(this.side, child)) ?? !isEmpty(member[this.side]))
    )
  }

  /** What becomes unknown is left out on both sides: nothing in it is known to go. */
  private objectsIn(node: Diff, path: string): SideOfObject[] {
    if (!node.children || node.kind === 'text' || node.kind === 'unknown' || !existsOn(this.side, node))
      return []
    if (node.kind === 'object') return [new SideOfObject(node, this.side, path, this)]
    return node.children.flatMap(child => (child.children ? this.objectsIn(child, path) : []))
  }
}

export function rootOf(diff: Diff, side: Side): SideOfObject {
  return new SideOfObject(diff, side, '')
}

const isFreeForm = remembered((key: string) => isTagMap(key) || isAmong(FREE_FORM, key))

/** Whether the provider gives meaning to what is inside a member, as it does not to tags or variables. */
export function hasSchema({ key = '' }: Diff): boolean {
  return !isFreeForm(key)
}

/** Whether a member has a schema and is not a JSON document that the resource only carries. */
export function isSetting(member: Diff): boolean {
  return hasSchema(member) && (member.kind !== 'json' || isAmong(DECLARES_A_RESOURCE, member.key ?? ''))
}
