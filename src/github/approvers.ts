import { remembered } from '../model/collections.js'
import { ROLES } from '../model/override.js'
import { quoted } from '../model/phrase.js'
import type { GitHub } from './client.js'
import { faultInWords, isRefusal, statusOf } from './faults.js'
import { isSameName } from './pull-request.js'

export interface Person {
  login: string
  type?: string
}

/** `isInDoubt`: the person's role or teams could not be read, so they may still be an approver. */
export type Standing = { isApprover: true } | { isApprover: false; why: string; isInDoubt?: boolean }

/** Who `approvers` admits on one pull request. */
export class Approvers {
  private readonly roles: string[]
  private readonly teams: string[]
  private readonly logins: string[]
  private readonly standings = remembered((login: string) => this.lookUp(login))
  private readonly teamFault = remembered((team: string) => this.readTeam(team))

  constructor(
    private readonly github: GitHub,
    entries: string[],
    private readonly author: string,
  ) {
    this.roles = entries.map(entry => entry.toLowerCase()).filter(entry => ROLES.includes(entry))
    const names = entries
      .filter(entry => !ROLES.includes(entry.toLowerCase()))
      .map(entry => entry.replace(/^@/, ''))
    this.teams = names.filter(name => name.includes('/'))
    this.logins = names.filter(name => !name.includes('/'))
  }

  async standingOf({ login, type }: Person): Promise<Standing> {
    if (isSameName(login, this.author)) return { isApprover: false, why: 'that is the author' }
    if (type !== 'User') return { isApprover: false, why: 'that is a bot' }
    return this.standings(login)
  }

  /** One sentence for each team that the token cannot read, whether or not anyone has reviewed yet. */
  async teamNotices(): Promise<string[]> {
    const faults = await Promise.all(this.teams.map(team => this.teamFault(team)))
    return faults.flatMap((fault, at) =>
      fault === undefined
        ? []
        : `Nobody can approve as a member of ${quoted(this.teams[at] ?? '')}: ${faultInWords(fault)}. ${isRefusal(fault) ? "The workflow's own token cannot read teams. Check the name and give `github-token` one that can read the organisation's members, or list logins or a role in `approvers`." : 'Run this job again.'}`,
    )
  }

  private async lookUp(login: string): Promise<Standing> {
    const notListed: Standing = { isApprover: false, why: '`approvers` does not name them' }
    const isNamed = this.logins.some(name => isSameName(name, login))
    if (!isNamed && this.roles.length + this.teams.length === 0) return notListed
    try {
      // Read access is enough to submit a review, so even a named person's role is asked for.
      const rank = await this.rankOf(login)
      if (rank < 0) return { isApprover: false, why: 'they have no write access' }
      if (isNamed || this.roles.some(role => ROLES.indexOf(role) <= rank)) return { isApprover: true }
    } catch (error) {
      return {
        isApprover: false,
        why: `their role could not be read: ${faultInWords(error)}`,
        isInDoubt: true,
      }
    }
    const memberships = await Promise.all(this.teams.map(team => this.isMember(team, login)))
    if (memberships.includes(true)) return { isApprover: true }
    return memberships.includes(undefined)
      ? { isApprover: false, why: 'their teams could not be read', isInDoubt: true }
      : notListed
  }

  /** The user's index in `ROLES`, or -1. `permission` calls a maintainer a writer, and `role_name` may be a custom role. */
  private async rankOf(username: string): Promise<number> {
    const { octokit, repo } = this.github
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username })
    return ROLES.indexOf(
      data.permission === 'write' && data.role_name === 'maintain' ? 'maintain' : data.permission,
    )
  }

  /** Undefined if unknown. A 404 means "not a member" only if the token can see the team. */
  private async isMember(team: string, username: string): Promise<boolean | undefined> {
    if ((await this.teamFault(team)) !== undefined) return undefined
    return this.github.octokit.rest.teams.getMembershipForUserInOrg({ ...slugOf(team), username }).then(
      ({ data }) => data.state === 'active',
      (error: unknown) => (statusOf(error) === 404 ? false : undefined),
    )
  }

  private readTeam(team: string): Promise<unknown> {
    return this.github.octokit.rest.teams.getByName(slugOf(team)).then(
      () => undefined,
      (error: unknown) => error,
    )
  }
}

function slugOf(team: string): { org: string; team_slug: string } {
  const [org = '', slug = ''] = team.split('/')
  return { org, team_slug: slug }
}
