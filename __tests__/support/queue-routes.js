/** For the fake's `extensions`: the runs of all workflows, by commit and event. */
export function queueRoutes({ github, url, page }) {
  const fits = run => ['head_sha', 'event'].every(key => [null, run[key]].includes(url.searchParams.get(key)))
  const runs = () => github.otherRuns.filter(fits).map(run => ({ ...run, jobs: undefined, zip: undefined }))
  return [['actions', /^GET \/actions\/runs$/, () => page(runs(), 'workflow_runs')]]
}
