import { HIDDEN } from '../model/value.js'
import { DOUBT, isSecretIn } from '../secrets/doubt.js'

/** Commands that take a password where no name says so. Terraform may wrap an error at any space. */
const LOGINS = [
  /((?:^|\s)(?:-u|--user(?:name)?)[\s=]\\?["']?[\w.@-]{1,60}:)(?!\d+(?!\S))[^\s"'\\$]{4}[^\s"'\\]*/g,
  /(\b(?:mysql\w{0,5}|mariadb)\b[^\n|;&]{0,200}?\s-p["']?)[^\s"'$]+/g,
  /(\b(?:sshpass|mongo(?:sh|dump|restore)?|(?:docker|az|registry)\slogin)\b[^\n|;&]{0,200}?\s-p\s?["']?)[^\s"'$]+/g,
  /(\b(?:sqlcmd|bcp)\b[^|;&]{0,200}?\s-P\s?\\?["']?)[^\s"'$\\]+/g,
  /(\bredis-cli\b[^|;&]{0,200}?\s-a\s\\?["']?)[^\s"'$\\]+/g,
  /(\b(?:(?:with|encrypted|login)\spassword|identified\sby|ConvertTo-SecureString(?:\s-String)?)\s\\?["'])(?!\$)[^"'\\]+/gi,
  /(\s[-/]\w{0,30}password:["']?)[^\s"'$]+/gi,
  /(\becho\s(?:-n\s)?["']?)[^\s"'$]{1,500}(?=["']?\s?\|[^|;&]{0,200}--password-stdin)/g,
]
/** A cheap first test, since most values hold none of `LOGINS`. */
const MAY_LOG_IN = /(?:^|\s)-[pua]|--user|password|identified|SecureString/i

const FAILED_COMMAND = /(Error\srunning\scommand\s')([^]*?)(?=':\s(?:exit\sstatus|signal|exec)|$)/g

/** Hides the passwords in commands. */
export function withoutLogins(text: string): string {
  return MAY_LOG_IN.test(text)
    ? LOGINS.reduce((result, login) => result.replace(login, `$1${HIDDEN}`), text)
    : text
}

/** Hides generated-looking words in a failed provisioner's command, which Terraform prints with its secrets. */
export function withoutRandomArguments(message: string): string {
  return message.replace(
    FAILED_COMMAND,
    (_, opening: string, command: string) =>
      opening + command.replace(/[^\s"'=:]+/g, word => (isSecretIn(DOUBT.faint, word) ? HIDDEN : word)),
  )
}
