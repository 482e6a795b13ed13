import type { Spot } from './spot.js'

/** The addresses of a `moved` block. */
export interface Move {
  from: string
  to: string
}

/** The likely cause of a finding, where the plan shows it. */
export type Diagnosis =
  | {
      kind: 'missing-move'
      /** Each object that is destroyed, and the one that is created in its place. */
      pairs: { old: Spot; next: Spot }[]
      moves: Move[]
      /** How many other units move what this one creates. */
      movers: number
      /** The new object has another name, so a move alone may not save the old one. */
      isRenamed: boolean
    }
  | {
      kind: 'index-shift'
      /** `taker` points at the attribute that gets the value which `giver` has now. */
      shifts: { taker: Spot; giver: Spot }[]
      /** The `moved` blocks as they should be, if crossed ones are the cause. */
      moves: Move[]
    }
  | { kind: 'missing-import'; imports: { address: string; id: Spot }[] }
  | { kind: 'empty-state'; creates: number }
  | { kind: 'other-unit'; unit: string; name: Spot }
  | { kind: 'downgrade' | 'reverts-drift'; values: Spot[] }
  | { kind: 'left-out' | 'not-edited' }
