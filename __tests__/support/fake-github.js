// A stand-in for GitHub on loopback: the API on one port and the blob host on another.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { instantClock } from './clock.js'

export const TOKEN = 'fake-token-8f3a1c'
export const BOT = 'github-actions[bot]'
export const HEAD = 'a'.repeat(40)
const FORBIDDEN = { status: 403, body: { message: 'Resource not accessible by integration' } }
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } }

export class FakeGitHub {
  /**
   * Each has a name and a `log`; the other fields of GitHub's have defaults. With `lag`, a job reads as running in so
   * many listings. With `logLag`, its log is `earlyLog`, by default a 404, so many times.
   */
  jobs = []
  earlierJobs = []
  run = {
    id: 42,
    status: 'in_progress',
    event: 'pull_request',
    name: 'Plan',
    path: '.github/workflows/plan.yml',
    head_sha: HEAD,
    pull_requests: [{ number: 7 }],
  }
  /** By number, what an earlier attempt has otherwise than the run. */
  attempts = {}
  zip = undefined
  /** Finished runs beside `run`, newest first: GitHub's fields, with `jobs`, and a `zip` or `isExpired`. */
  otherRuns = []
  defaultBranch = 'main'
  artifacts = []
  pull = { number: 7, state: 'open', head: { sha: HEAD, repo: { full_name: 'o/r' } }, base: { ref: 'main' } }
  /** Further pull requests. */
  pulls = []
  files = []
  /** By ref, then by path. */
  contents = {}
  comments = []
  labels = []
  events = []
  viewer = BOT
  denied = []
  budget = 1000
  clock = instantClock()
  resetsAt = this.clock.now() / 1000 + 3000
  latency = 0
  /** Requests for logs get no answer until so many are in flight. */
  crowd = 0
  prefix = ''
  calls = []
  apiVersions = new Set()
  /** API versions whose support has ended. */
  retiredVersions = []
  /** The repository's name before it was renamed to `o/r`. */
  formerName = undefined
  /** Further routes, which come first: functions of `{ github, url, input, page }` that give `[permission, pattern, answer]` rows. */
  extensions = []
  #hooks = []
  #listings = 0
  #logRequests = []
  mostInFlight = 0
  #inFlight = 0
  #faults = []
  #blobs = []
  #servers = []
  #commentIds = 0

  static async start(state = {}, port = 0) {
    const fake = Object.assign(new FakeGitHub(), state)
    fake.apiUrl =
      (await fake.#listen(port, (request, response) => fake.#api(request, response))) + fake.prefix
    fake.blobUrl = await fake.#listen(0, (request, response) => fake.#blob(request, response))
    return fake
  }

  stop() {
    for (const server of this.#servers) server.close().closeAllConnections()
  }

  /**
   * Answers the next `times` requests that match with `{ status, headers, body }`. With `stored` the request takes
   * effect first, and with `cut` the body ends halfway. With `short` a page keeps only so many items, and its count.
   * A blob's request reads `BLOB` and the path that led to it.
   */
  fail(pattern, answer, times = Infinity) {
    this.#faults.push({ pattern, answer, times })
  }

  /** Does something once, just after the next request that matches has been answered. */
  after(pattern, work) {
    this.#hooks.push({ pattern, work, times: 1 })
  }

  count(pattern) {
    return this.calls.filter(call => pattern.test(call)).length
  }

  async #listen(port, handler) {
    const server = createServer(handler).listen(port, '127.0.0.1')
    this.#servers.push(server)
    await once(server, 'listening')
    return `http://127.0.0.1:${server.address().port}`
  }

  #faultFor(call) {
    return this.#faults.find(fault => fault.pattern.test(call) && fault.times-- > 0)?.answer
  }

  async #api(request, response) {
    const url = new URL(request.url, this.apiUrl)
    const path = url.pathname.replace(this.prefix, '').replace(/^\/(?:repos\/o\/r|repositories\/1)/, '')
    const call = `${request.method} ${path}${url.search}`
    this.calls.push(call)
    const version = request.headers['x-github-api-version']
    this.apiVersions.add(version)
    this.mostInFlight = Math.max(this.mostInFlight, ++this.#inFlight)
    const text = Buffer.concat(await request.toArray()).toString()
    while (path.endsWith('/logs') && this.mostInFlight < this.crowd) await sleep(1)
    if (this.latency) await sleep(this.latency)

    const fault = this.#faultFor(call)
    const act = () => this.#route(`${request.method} ${path}`, url, text && JSON.parse(text))
    if (this.clock.now() / 1000 >= this.resetsAt)
      Object.assign(this, { budget: 1000, resetsAt: this.resetsAt + 3600 })
    if (fault?.stored) act()
    let answer
    if (request.headers.authorization !== `token ${TOKEN}`)
      answer = { status: 401, body: { message: 'Bad credentials' } }
    else if (this.retiredVersions.includes(version) && !path.endsWith('/graphql'))
      answer = { status: 410, body: { message: 'Gone' } }
    else if (this.budget-- <= 0)
      answer = { status: 403, body: { message: 'API rate limit exceeded for installation.' } }
    else if (path.startsWith(`/repos/${this.formerName}/`))
      answer = {
        status: 301,
        headers: { location: url.href.replace(`/repos/${this.formerName}`, '/repositories/1') },
      }
    else answer = fault?.status ? fault : act()
    if (fault?.short !== undefined)
      (answer.body.jobs ?? answer.body.artifacts ?? answer.body).splice(fault.short)
    const limits = { 'x-ratelimit-remaining': Math.max(0, this.budget), 'x-ratelimit-reset': this.resetsAt }
    this.#inFlight--
    send(
      response,
      answer.status ?? 200,
      { 'content-type': 'application/json', ...limits, ...answer.headers },
      JSON.stringify(answer.body ?? {}, (key, value) =>
        key === 'merge_commit_sha' && version >= '2026-03-10' ? undefined : value,
      ),
      fault?.cut,
    )
    for (const hook of this.#hooks) if (hook.pattern.test(call) && hook.times-- > 0) hook.work()
  }

  async #blob(request, response) {
    if (this.latency) await sleep(this.latency)
    const blob = this.#blobs[Number(request.url.slice(1))]
    const fault = this.#faultFor(`BLOB ${blob?.from}`)
    const refuse = (status, code) =>
      send(response, status, { 'content-type': 'application/xml' }, `<Error><Code>${code}</Code></Error>`)
    // A link works once, so that a retry must ask for a new one.
    if (request.headers.authorization || !blob || blob.isUsed) return refuse(403, 'AuthenticationFailed')
    blob.isUsed = true
    if (fault?.status || blob.content === undefined) return refuse(fault?.status ?? 404, 'BlobNotFound')
    send(response, 200, { 'content-type': 'text/plain' }, blob.content, fault?.cut)
  }

  #route(call, url, input) {
    const redirect = content => ({
      status: 302,
      headers: { location: `${this.blobUrl}/${this.#blobs.push({ content, from: call }) - 1}` },
    })
    const page = (items, key) => pageOf(items, url, key)
    const jobs = this.jobs.map((job, index) => jobData(job, 1000 + index))
    const allJobs = [...this.earlierJobs.map((job, index) => jobData(job, 500 + index)), ...jobs]
    const listing = list => {
      if ((url.searchParams.get('page') ?? '1') === '1') this.#listings++
      const running = { status: 'in_progress', conclusion: null, completed_at: null }
      return page(
        list.map(job => ({ ...job, ...(job.lag >= this.#listings && running), log: undefined })),
        'jobs',
      )
    }
    const logOf = job => {
      this.#logRequests.push(job?.id)
      return job?.logLag >= this.#logRequests.filter(id => id === job?.id).length ? job.earlyLog : job?.log
    }
    const pulls = [...(this.pull ? [this.pull] : []), ...this.pulls]
    const pullAt = number => pulls.find(pull => pull.number === Number(number)) ?? this.pull
    const isInState = ({ state }) => ['all', state].includes(url.searchParams.get('state') ?? 'open')
    const commentAt = id => this.comments.find(comment => comment.id === Number(id))
    const tooLong = input?.body?.length > 65_536 && {
      status: 422,
      body: { message: 'Body is too long (maximum is 65536 characters)' },
    }
    const routes = [
      ...this.extensions.flatMap(routesOf => routesOf({ github: this, url, input, page })),
      ...otherRunRoutes(this.otherRuns, url, redirect),
      ['none', /^GET $/, () => ({ body: { default_branch: this.defaultBranch } })],
      [
        'actions',
        /^GET \/actions\/runs\/(\d+)$/,
        id => (Number(id) === this.run.id ? { body: this.run } : NOT_FOUND),
      ],
      [
        'actions',
        /^GET \/actions\/runs\/\d+\/jobs$/,
        () => listing(url.searchParams.get('filter') === 'all' ? allJobs : jobs),
      ],
      [
        'actions',
        /^GET \/actions\/runs\/\d+\/attempts\/(\d+)$/,
        number =>
          number > (this.run.run_attempt ?? 1)
            ? NOT_FOUND
            : { body: { ...this.run, run_attempt: Number(number), ...this.attempts[number] } },
      ],
      [
        'actions',
        /^GET \/actions\/runs\/\d+\/attempts\/(\d+)\/jobs$/,
        number => listing(allJobs.filter(job => job.run_attempt === Number(number))),
      ],
      [
        'actions',
        /^GET \/actions\/jobs\/(\d+)\/logs$/,
        id => redirect(logOf(allJobs.find(job => job.id === Number(id)))),
      ],
      ['actions', /^GET \/actions\/runs\/\d+\/logs$/, () => (this.zip ? redirect(this.zip) : NOT_FOUND)],
      [
        'actions',
        /^GET \/actions\/runs\/\d+\/artifacts$/,
        () =>
          page(
            this.artifacts.map((artifact, id) => ({ id, ...artifact, content: undefined })),
            'artifacts',
          ),
      ],
      ['actions', /^GET \/actions\/artifacts\/(\d+)\/zip$/, id => redirect(this.artifacts[id].content)],
      [
        'contents',
        /^GET \/contents\/?(.*)$/,
        path => contentAt(this.contents[url.searchParams.get('ref')] ?? {}, decodeURIComponent(path)),
      ],
      [
        'pulls',
        /^GET \/pulls\/(\d+)$/,
        number => ({ body: { changed_files: this.files.length, ...pullAt(number) } }),
      ],
      ['pulls', /^GET \/pulls\/\d+\/files$/, () => page(this.files)],
      [
        'pulls',
        /^GET \/pulls$/,
        () =>
          page(
            pulls.filter(
              pull => [null, pull.head.label].includes(url.searchParams.get('head')) && isInState(pull),
            ),
          ),
      ],
      ['pulls', /^GET \/commits\/\w+\/pulls$/, () => page(this.pull ? [this.pull] : [])],
      ['pulls', /^GET \/issues\/\d+\/labels$/, () => page(this.labels)],
      ['pulls', /^GET \/issues\/\d+\/events$/, () => page(this.events)],
      ['pulls', /^GET \/issues\/\d+\/comments$/, () => page(this.comments)],
      [
        'write',
        /^POST \/issues\/(\d+)\/comments$/,
        number => tooLong || { status: 201, body: this.addComment(input.body, this.viewer, number) },
      ],
      [
        'write',
        /^PATCH \/issues\/comments\/(\d+)$/,
        id => tooLong || (commentAt(id) ? { body: Object.assign(commentAt(id), input) } : NOT_FOUND),
      ],
      [
        'write',
        /^DELETE \/issues\/comments\/(\d+)$/,
        id =>
          commentAt(id)
            ? { status: 204, body: this.comments.splice(this.comments.indexOf(commentAt(id)), 1) }
            : NOT_FOUND,
      ],
      ['none', /^POST (?:\/api)?\/graphql$/, () => ({ body: { data: { viewer: { login: this.viewer } } } })],
      ['none', /^GET \/user$/, () => FORBIDDEN],
    ]
    const [permission, pattern, answer] = routes.find(([, candidate]) => candidate.test(call)) ?? []
    return !answer
      ? NOT_FOUND
      : this.denied.includes(permission)
        ? FORBIDDEN
        : answer(...pattern.exec(call).slice(1))
  }

  addComment(body, login, number = 7) {
    const id = ++this.#commentIds
    this.comments.push({
      id,
      body,
      user: login && { login },
      html_url: `https://github.example/o/r/pull/${number}#issuecomment-${id}`,
    })
    return this.comments.at(-1)
  }
}

function otherRunRoutes(runs, url, redirect) {
  const dataOf = run => ({ ...run, jobs: undefined, zip: undefined })
  const served = (run, content) =>
    run.isExpired ? { status: 410, body: { message: 'Gone' } } : content ? redirect(content) : NOT_FOUND
  const fits = run =>
    Object.entries({ branch: run.head_branch, head_sha: run.head_sha, status: run.status }).every(
      ([key, value]) => [null, value].includes(url.searchParams.get(key)),
    )
  const listing = file => {
    const ofWorkflow = runs.filter(run => run.path.endsWith(`/${file}`))
    return ofWorkflow.length ? pageOf(ofWorkflow.filter(fits).map(dataOf), url, 'workflow_runs') : NOT_FOUND
  }
  const routesOf = run => {
    const jobs = run.jobs.map((job, index) => jobData(job, run.id * 10_000 + index))
    return [
      [`runs/${run.id}`, () => ({ body: dataOf(run) })],
      [
        `runs/${run.id}/jobs`,
        () =>
          pageOf(
            jobs.map(job => ({ ...job, log: undefined })),
            url,
            'jobs',
          ),
      ],
      [`runs/${run.id}/logs`, () => served(run, run.zip)],
      [`jobs/${run.id}(\\d{4})/logs`, index => served(run, jobs[Number(index)].log)],
    ]
  }
  return [['workflows/([^/]+)/runs', listing], ...runs.flatMap(routesOf)].map(([path, answer]) => [
    'actions',
    new RegExp(`^GET /actions/${path}$`),
    answer,
  ])
}

function jobData(job, id) {
  const times = {
    created_at: '2026-12-01T10:00:00Z',
    started_at: '2026-12-01T10:00:05Z',
    completed_at: '2026-12-01T10:01:00Z',
  }
  return {
    id,
    run_attempt: 1,
    status: 'completed',
    conclusion: 'success',
    html_url: `https://github.example/o/r/actions/runs/42/job/${id}`,
    ...times,
    ...job,
  }
}

function pageOf(items, url, key) {
  const [size, number] = [
    Math.min(100, Number(url.searchParams.get('per_page') ?? 30)),
    Number(url.searchParams.get('page') ?? 1),
  ]
  const next = new URL(url)
  next.searchParams.set('page', number + 1)
  const shown = items.slice((number - 1) * size, number * size)
  return {
    headers: number * size < items.length ? { link: `<${next}>; rel="next"` } : {},
    body: key ? { total_count: items.length, [key]: shown } : shown,
  }
}

function contentAt(files, path) {
  if (path === '') return { body: Object.keys(files).map(name => ({ name: name.split('/')[0] })) }
  return path in files
    ? { body: { encoding: 'base64', content: Buffer.from(files[path]).toString('base64') } }
    : NOT_FOUND
}

function send(response, status, headers, content, isCut) {
  const bytes = Buffer.from(status === 204 ? '' : content)
  response.writeHead(status, { ...headers, 'content-length': bytes.length })
  if (isCut) response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy())
  else response.end(bytes)
}
