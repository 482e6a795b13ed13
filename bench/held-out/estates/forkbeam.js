import { change, hex, keep, number, unitsOf } from '../build.js'

// Service, team, tracer, and the latency limit in seconds.
const SERVICES = [
  ['checkout', 'payments', 'servlet', 0.8],
  ['refunds', 'payments', 'servlet', 1.5],
  ['menu', 'catalog', 'express', 0.4],
  ['search', 'catalog', 'http', 0.3],
  ['dispatch', 'logistics', 'http', 0.5],
  ['courier-api', 'logistics', 'http', 0.5],
  ['eta', 'logistics', 'flask', 1.2],
  ['basket', 'consumer', 'express', 0.4],
  ['accounts', 'consumer', 'rack', 0.6],
  ['reviews', 'consumer', 'rack', 1],
  ['promos', 'growth', 'express', 0.7],
  ['partner-portal', 'restaurants', 'rack', 2],
  ['onboarding', 'restaurants', 'flask', 2.5],
]
const ERROR_RATES = { payments: 0.01, logistics: 0.02 }

function unitOf([[service, team, tracer, limit], env]) {
  const unit = `${service}_${env}`
  const isProduction = env === 'production'
  const metric = `trace.${tracer}.request`
  const scope = where => `{env:${where},service:${service}}`
  const latency = (window, where = env) =>
    `percentile(last_${window}):p95:${metric}${scope(where)} > ${limit}`
  const errors = (window, rate) =>
    `sum(last_${window}):sum:${metric}.errors${scope(env)}.as_count() / sum:${metric}.hits${scope(env)}.as_count() > ${rate}`
  const rate = isProduction ? (ERROR_RATES[team] ?? 0.05) : 0.1
  const handle = isProduction ? `@pagerduty-${team}` : `@slack-${team}-alerts`
  const message = (summary, ...lines) => [`${service}: ${summary}.`, ...lines].join('\n')
  const monitor = (kind, summary, query, critical, nextQuery, nextHandles = [handle]) =>
    change(
      `module.${team === 'restaurants' ? 'alerts' : 'monitors'}.datadog_monitor.${kind}`,
      {
        id: String(number(unit + kind, 1e8, 2e8)),
        name: `[${env}] ${service} ${kind.replace('_', ' ')}`,
        type: 'query alert',
        query,
        message: message(summary, handle),
        monitor_thresholds: [{ critical: String(critical) }],
        notify_no_data: false,
        priority: isProduction ? 2 : 4,
        tags: [`env:${env}`, `service:${service}`, `team:${team}`],
      },
      {
        query: nextQuery,
        message: message(
          summary,
          `Runbook: https://runbooks.forkbeam.example/${service}#${kind}`,
          ...nextHandles,
        ),
      },
    )
  return [
    unit,
    [
      monitor(
        'latency',
        'responses are slow',
        latency(team === 'catalog' ? '1m' : '5m'),
        limit,
        latency('10m', unit === 'dispatch_production' ? 'staging' : env),
      ),
      monitor(
        'error_rate',
        'requests are failing',
        errors('5m', rate),
        rate,
        errors('10m', rate),
        unit === 'basket_production' ? [] : [handle],
      ),
      isProduction &&
        keep('datadog_service_level_objective.availability[0]', {
          id: hex(unit, 32),
          name: `${service} availability`,
          type: 'metric',
          thresholds: [{ timeframe: '30d', target: 99.9 }],
        }),
      team === 'payments' &&
        keep('datadog_dashboard.overview', {
          id: hex(unit, 9),
          title: `${service} (${env})`,
          layout_type: 'ordered',
        }),
    ],
  ]
}

export default {
  name: 'forkbeam',
  story: 'A food delivery firm widens the window of its Datadog monitors and links each to a runbook.',
  units: unitsOf(
    SERVICES.flatMap(service => ['staging', 'production'].map(env => [service, env])),
    unitOf,
  ),
  odd: {
    dispatch_production: {
      address: 'module.monitors.datadog_monitor.latency',
      why: 'The production monitor starts to watch staging.',
    },
    basket_production: {
      address: 'module.monitors.datadog_monitor.error_rate',
      why: 'The message loses its PagerDuty handle, so the monitor notifies nobody.',
    },
  },
}
