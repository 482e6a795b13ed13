/** Someone let pass what had been reported by some time: by a review, or by the override label. */
export interface Override {
  kind: 'approval' | 'override-label'
  /** In seconds since 1970. */
  at: number
  /** Absent for a label that anyone may apply. */
  login?: string
}

export const ROLES = ['write', 'maintain', 'admin']
