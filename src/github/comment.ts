import { AT_ONCE, type GitHub } from './client.js'
import { isTransient, statusOf } from './faults.js'
import { keyIn, type Stamp, stampIn } from './marker.js'
import { PAGE } from './whole-list.js'

export interface PostedComment {
  id: number
  url: string
  key: string
  body: string
  stamp: Stamp
}

/** The body to write, given the current comment. Undefined writes nothing. */
export type Compose = (standing: PostedComment | undefined) => string | undefined

interface Outcome {
  kept?: Pick<PostedComment, 'id' | 'url'>
  /** Duplicate and replaced comments, to delete. */
  others: PostedComment[]
}

const WORKFLOW_LOGIN = 'github-actions[bot]'

/** planstack's one comment on a pull request, for one key. Without a key, `find` gives those of every key. */
export class CommentThread {
  private login: Promise<string> | undefined

  constructor(
    private readonly github: GitHub,
    private readonly pullNumber: number,
    private readonly key?: string,
  ) {}

  /** planstack's comments, with the current one last. Anyone can post the marker, so the author must match too. */
  async find(): Promise<PostedComment[]> {
    const { octokit, repo } = this.github
    const all = await octokit.paginate(octokit.rest.issues.listComments, {
      ...repo,
      issue_number: this.pullNumber,
      per_page: PAGE,
    })
    const marked = all.flatMap(({ id, html_url: url, body = '', user }) => {
      const key = this.key ?? keyIn(body) ?? ''
      const stamp = stampIn(body, key)
      return stamp ? [{ id, url, key, body, stamp, author: user?.login }] : []
    })
    if (marked.length === 0) return []
    const login = await (this.login ??= this.fetchLogin())
    return marked.filter(({ author }) => author === login || author === `${login}[bot]`).sort(byStanding)
  }

  /**
   * Leaves at most one comment, and returns its URL. Another run may write during any wait, so each try starts
   * afresh: it calls `prepare`, lists the comments, and then writes at once.
   */
  async write(prepare: () => Promise<Compose>, method: 'update' | 'recreate'): Promise<string | undefined> {
    let isWriting = false
    let sent: string | undefined
    const { kept, others } = await this.github.retrying(
      async () => {
        isWriting = false
        const compose = await prepare()
        const existing = await this.find()
        const standing = existing.at(-1)
        const body = compose(standing)
        const keeping = (comment?: PostedComment): Outcome => ({
          kept: comment,
          others: existing.filter(other => other !== comment),
        })
        if (body === undefined) return keeping(standing)
        // GitHub may have stored the last try and failed all the same.
        const stored = existing.findLast(comment => comment.body.trim() === sent?.trim())
        if (stored) return keeping(stored)
        isWriting = true
        sent = body
        if (method === 'update' && standing && (await this.update(standing, body))) return keeping(standing)
        return this.create(body, existing)
      },
      // The client has already retried a failed read.
      error => isWriting && isTransient(error),
    )
    const { octokit, repo } = this.github
    for (const { id } of others)
      await octokit.rest.issues.deleteComment({ ...repo, comment_id: id }).catch(unlessGone)
    return kept?.url
  }

  private async update({ id }: PostedComment, body: string): Promise<boolean | undefined> {
    const { octokit, repo } = this.github
    return octokit.rest.issues
      .updateComment({ ...repo, comment_id: id, body, ...AT_ONCE })
      .then(() => true, unlessGone)
  }

  private async create(body: string, existing: PostedComment[]): Promise<Outcome> {
    const { octokit, repo } = this.github
    const query = { ...repo, issue_number: this.pullNumber, body, ...AT_ONCE }
    const { id, html_url: url, user } = (await octokit.rest.issues.createComment(query)).data
    if (user) this.login = Promise.resolve(user.login)
    // Another run may have commented at the same time. If this listing fails, the next run deletes the duplicate.
    const fresh = (await this.find().catch(() => [])).filter(
      comment => !existing.some(old => old.id === comment.id),
    )
    return { kept: fresh.at(-1) ?? { id, url }, others: [...existing, ...fresh.slice(0, -1)] }
  }

  /** The token's login. GraphQL comes first, because `GET /user` refuses a workflow's or an app's token. */
  private async fetchLogin(): Promise<string> {
    const { octokit, graphqlUrl } = this.github
    const answer = await octokit
      .request({ method: 'POST', url: graphqlUrl, query: 'query { viewer { login } }' })
      .catch(() => undefined)
    const login = (answer?.data as { data?: { viewer?: { login?: string } } } | undefined)?.data?.viewer
      ?.login
    return (
      login ??
      octokit.rest.users.getAuthenticated().then(
        ({ data }) => data.login,
        () => WORKFLOW_LOGIN,
      )
    )
  }
}

/** Sorts the comment to keep last. Every run gets the same order, so two runs never delete each other's. */
function byStanding(one: PostedComment, other: PostedComment): number {
  return (
    Number(!one.stamp.late) - Number(!other.stamp.late) ||
    (one.stamp.run ?? 0) - (other.stamp.run ?? 0) ||
    one.id - other.id
  )
}

function unlessGone(error: unknown): undefined {
  if (statusOf(error) !== 404) throw error
  return undefined
}
