import { SENSITIVE } from '../model/value.js'

interface Shape {
  /** The fixed text that marks a token. It is searched for in every value, so it is short. */
  sign: RegExp
  /** The fewest characters that follow the sign. */
  least?: number
  /** One of those characters. */
  of?: RegExp
  /** The part of the token that comes before its sign. */
  lead?: RegExp
  /** The part that follows those characters. */
  tail?: RegExp
  /** The sign only introduces the token, and stays. */
  keepsSign?: true
}

const ALPHANUMERIC = /[A-Za-z\d]/
const HEX = /[a-f\d]/
const BASE64 = /[\w+/=-]/
const DOTTED_PARTS = /(?:\.[\w-]+){0,4}/

const SHAPES: Record<string, Shape> = {
  GitHub: { sign: /gh[pousr]_/, of: ALPHANUMERIC },
  'GitHub installation': { sign: /ghs_\d{1,20}_/, least: 8, tail: DOTTED_PARTS },
  'GitHub fine-grained': { sign: /github_pat_/ },
  GitLab: { sign: /gl(?:pat|ptt|rt|dt|ft|cbt|imt|oas|soat|ffct|agent)-|GR1348941/, tail: DOTTED_PARTS },
  AWS: { sign: /A[KS]IA/, least: 16, of: /[A-Z\d]/ },
  Alibaba: { sign: /LTAI/, of: ALPHANUMERIC },
  'Google API key': { sign: /AIza/, least: 35 },
  'Google OAuth': { sign: /ya29\.(?:c\.)?|GOCSPX-/ },
  'Entra client secret': { lead: /[\w~.]{3}\d/, sign: /Q~/, least: 31, of: /[\w~.-]/ },
  'Azure key': { sign: /(?:Account|SharedAccess)Key=/, of: BASE64, keepsSign: true },
  'signed URL': { sign: /[?&](?:sig|X-(?:Amz|Goog)-Signature)=/, of: /[\w%+/=-]/, keepsSign: true },
  Slack: { sign: /xox[abeprs]-|xapp-\d-/, least: 10 },
  'Slack webhook': {
    sign: /hooks\.slack\.com\/(?:services|workflows|triggers)\//,
    of: /[\w/]/,
    keepsSign: true,
  },
  'Discord webhook': { sign: /discord(?:app)?\.com\/api\/webhooks\//, of: /[\w/-]/, keepsSign: true },
  'Teams webhook': { sign: /webhook\.office\.com\/webhookb2\//, of: /[\w/@-]/, keepsSign: true },
  'PagerDuty webhook': { sign: /pagerduty\.com\/(?:integration|x-ere)\//, of: ALPHANUMERIC, keepsSign: true },
  Telegram: { sign: /api\.telegram\.org\/bot/, of: /[\w:-]/, keepsSign: true },
  Stripe: { sign: /[sr]k_(?:live|test)_|whsec_/, least: 16, of: /[A-Za-z\d+/]/ },
  'OpenAI, Anthropic': { sign: /sk-(?:proj|svcacct|admin|ant)-/ },
  'Hugging Face': { sign: /hf_/, least: 34, of: ALPHANUMERIC },
  npm: { sign: /npm_/, least: 36, of: ALPHANUMERIC },
  PyPI: { sign: /pypi-AgE/ },
  'Docker Hub': { sign: /dckr_[po]at_/ },
  Vault: { sign: /hv[sbr]\./ },
  'HCP Terraform': { lead: /[A-Za-z\d]{14}/, sign: /\.atlasv1\./ },
  DigitalOcean: { sign: /do[opr]_v1_/, of: HEX },
  Databricks: { sign: /dapi/, least: 32, of: HEX },
  Doppler: { sign: /dp\.(?:pt|st|sa|ct)\./, of: /[\w.-]/ },
  Dynatrace: { sign: /dt0c01\./, tail: DOTTED_PARTS },
  Grafana: { sign: /glsa_|glc_|eyJrIjoi/, least: 32, of: BASE64 },
  Heroku: { sign: /HRKU-/ },
  Pulumi: { sign: /pul-/, least: 40, of: HEX },
  Shopify: { sign: /shp(?:at|ca|pa|ss)_/, of: HEX },
  Tailscale: { sign: /tskey-(?:auth|api|client)-/ },
  '1Password': { sign: /ops_eyJ/, of: BASE64 },
  age: { sign: /AGE-SECRET-KEY-1/ },
  SendGrid: { sign: /SG\./, tail: /\.[\w-]{30}[\w-]*/ },
  JWT: { sign: /eyJ/, least: 8, tail: /\.eyJ[\w-]+\.[\w-]*/ },
  bearer: { sign: /[Bb]earer /, of: /[\w.~+/=-]/, keepsSign: true },
  'private key': {
    sign: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY/,
    least: 0,
    tail: /[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/,
  },
}

function patternOf({ sign, least = 20, of = /[\w-]/, lead, tail, keepsSign }: Shape): string {
  const opening = `${lead?.source ?? ''}(?:${sign.source})`
  // A tail can fail after a long run, which must then not be tried again from each sign inside it.
  const notAfter = tail ? '[\\w-]' : '[A-Za-z\\d]'
  const boundary = least ? `(?<!${notAfter})` : ''
  // `{20,}` would overflow the stack on a huge value, and `*` does not.
  const body = `${of.source}{${least}}${of.source}*${tail?.source ?? ''}`
  return (keepsSign ? `(?<=${opening})` : boundary + opening) + body
}

/** A cheap first test, since most values hold no sign. */
const MAY_HOLD_TOKEN = new RegExp(
  Object.values(SHAPES)
    .map(({ sign }) => sign.source)
    .join('|'),
)
const PATTERNS = Object.values(SHAPES).map(shape => [shape.sign, new RegExp(patternOf(shape), 'g')] as const)

/** Erases what has the shape of a credential, whether or not anything marks it. */
export function withoutTokens(text: string): string {
  if (!MAY_HOLD_TOKEN.test(text)) return text
  return PATTERNS.reduce(
    (result, [sign, pattern]) => (sign.test(result) ? result.replace(pattern, SENSITIVE) : result),
    text,
  )
}
