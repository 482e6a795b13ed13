import { HIDDEN } from '../model/value.js'
import { looksGenerated } from '../secrets/doubt.js'

/** JSON and XML escape the `&` between parameters. */
const PARAMETER = /((?:[?&]|&amp;|\\u0026)([\w.-]{1,60})=)([\w%+/=~.!*-]+)/g
/** Elsewhere these names are too common to mean a secret. */
const OPENS_A_DOOR =
  /(?:^|[_.-]|[a-z](?=[A-Z]))(?:[Cc]ode|[Kk]ey|[Aa]uth|[Ss]ig|[Ss]ignature|hmac|jwt|sas|ticket|appid)$/

/** Hides the key in a URL's query, if it looks like one: `code=US` stays. */
export function withoutQueryKeys(text: string): string {
  if (!text.includes('=')) return text
  return text.replace(PARAMETER, (whole, introduction: string, name: string, value: string) =>
    [name, name.toLowerCase()].some(spelling => OPENS_A_DOOR.test(spelling)) &&
    looksGenerated(value.replace(/%(?:2F|20|3A)/gi, '/'))
      ? introduction + HIDDEN
      : whole,
  )
}
