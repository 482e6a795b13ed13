import { HIDDEN } from '../model/value.js'
import { looksGenerated } from '../secrets/doubt.js'

/** JSON and XML escape the `&` between parameters. */
const PARAMETER = /((?:[?&]|&amp;|\\u0026)([\w.-]{1,60})=)([\w%+/=~.!*-]+)/g
/** Names that mean a credential in a URL's query. Elsewhere they are too common for that. */
const CREDENTIAL_NAME =
  /(?:^|[_.-]|[a-z](?=[A-Z]))(?:[Cc]ode|[Kk]ey|[Aa]uth|[Ss]ig|[Ss]ignature|hmac|jwt|sas|ticket|appid)$/

/** Hides the key in a URL's query, if it looks like one: `code=US` stays. */
export function withoutQueryKeys(text: string): string {
  if (!text.includes('=')) return text
  return text.replace(PARAMETER, (whole, introduction: string, name: string, value: string) =>
    [name, name.toLowerCase()].some(spelling => CREDENTIAL_NAME.test(spelling)) &&
    looksGenerated(value.replace(/%(?:2F|20|3A)/gi, '/'))
      ? introduction + HIDDEN
      : whole,
  )
}
