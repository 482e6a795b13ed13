import { change, hex, keep, unitsOf } from '../build.js'

const [GOOGLE, OUTLOOK, ZENDESK] = ['_spf.google.com', 'spf.protection.outlook.com', 'mail.zendesk.com']

// Each zone with its other senders. Parked zones send no mail.
const ZONES = [
  ['inkthorn', [GOOGLE, ZENDESK]],
  ['inkthorn-media', [GOOGLE]],
  ['dailyharbour', [GOOGLE, ZENDESK]],
  ['northerncourier', [OUTLOOK]],
  ['valleypost', [OUTLOOK]],
  ['eveningbeacon', [GOOGLE]],
  ['gardenmonthly', [GOOGLE]],
  ['railandsteam', [GOOGLE]],
  ['homecook', [GOOGLE, ZENDESK]],
  ['trailrunner', [GOOGLE]],
  ['pixelreview', [GOOGLE]],
  ['moneynotes', [OUTLOOK, ZENDESK]],
  ['parentwise', [GOOGLE]],
  ['stagedoor', []],
  ['coastalangler', [GOOGLE]],
  ['puzzlecorner', []],
  ['farmledger', [OUTLOOK]],
  ['vinylweekly', [GOOGLE]],
  ['inkthorn-events', [GOOGLE]],
  ['inkthorn-jobs', [OUTLOOK]],
  ['daily-harbour'],
  ['inkthorne'],
]

function unitOf([site, senders]) {
  const zone = `${site}.example`
  const zoneId = hex(zone, 32)
  const record = (name, type, content) => ({
    id: hex(name + type, 32),
    zone_id: zoneId,
    name,
    type,
    content,
    proxied: type === 'CNAME',
    ttl: type === 'CNAME' ? 1 : 3600,
  })
  const spf = hosts =>
    ['v=spf1', ...hosts.map(host => `include:${host}`), senders?.includes(GOOGLE) ? '~all' : '-all'].join(' ')
  const dmarc = (mode, mailbox) => `v=DMARC1; p=${mode}; rua=mailto:${mailbox}`
  const common = [
    keep('cloudflare_zone.this', { id: zoneId, zone, plan: senders ? 'pro' : 'free', type: 'full' }),
    keep('cloudflare_record.www', record(`www.${zone}`, 'CNAME', 'sites.inkthorn.example')),
  ]
  if (!senders)
    return [`zones/${zone}`, [common, keep('cloudflare_record.no_mail', record(zone, 'TXT', spf([])))]]
  const mode = senders.includes(ZENDESK) ? 'reject' : senders.includes(OUTLOOK) ? 'none' : 'quarantine'
  const kept = site === 'valleypost' ? [] : senders
  return [
    `zones/${zone}`,
    [
      common,
      change('module.mail.cloudflare_record.spf', record(zone, 'TXT', spf([...senders, 'sendgrid.net'])), {
        content: spf([...kept, site === 'trailrunner' ? 'amazonses.con' : 'amazonses.com']),
      }),
      change(
        'module.mail.cloudflare_record.dmarc',
        record(`_dmarc.${zone}`, 'TXT', dmarc(mode, `postmaster@${zone}`)),
        {
          content: dmarc(mode, `${site}@dmarc.inkthorn.example`),
        },
      ),
      senders.length > 0 &&
        keep(
          'module.mail.cloudflare_record.mx[0]',
          record(
            zone,
            'MX',
            senders[0] === GOOGLE ? 'smtp.google.com' : `${site}-example.mail.protection.outlook.com`,
          ),
        ),
    ],
  ]
}

export default {
  name: 'inkthorn',
  story: 'A publisher changes its newsletter sender and collects DMARC reports in one place.',
  units: unitsOf(ZONES, unitOf),
  odd: {
    'zones/trailrunner.example': {
      address: 'module.mail.cloudflare_record.spf',
      why: 'The new sender is misspelt: amazonses.con.',
    },
    'zones/valleypost.example': {
      address: 'module.mail.cloudflare_record.spf',
      why: 'The record also loses the host of the staff mailboxes, which every other zone keeps.',
    },
  },
}
