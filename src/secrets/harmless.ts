const POINTER =
  /^(?:arn:|projects\/|\/subscriptions\/|alias\/|https:\/\/[\w.-]+\.vault\.azure\.net\/|@Microsoft\.KeyVault\(|op:\/\/|\/(?:var\/)?run\/secrets\/|ssh-(?:rsa|ed25519) )/i
/** What a shell or a template fills in later. A default, as in `${A:-b}`, is a value. */
const PLACEHOLDER = /^(?:\$[A-Z_]+[A-Z\d_]*|\$\{[\w.]+\}|\$\([\w-]+(?:\)| .*)?|\$?\{\{.*\}\})$/
const SETTING =
  /^(?:true|false|null|none|required|optional|enabled|disabled|aws_iam|cognito_user_pools|custom|jwt|\d{1,3}(?:ms|[smhd])?|[|>][+-]?|[[{])$/i
/** A short value, a word, a number, a version, a size such as `db.t3.large`, a path or a URL. */
const PLAIN =
  /^(?:.{0,7}$|[A-Z]?[a-z]{1,12}$|v?\d[\d.:/, -]*$|[a-z][a-z\d-]*\.[a-z\d.:/-]+$|-|\/[a-z]|[a-z]+:\/\/)/

/** An ARN, a variable, a switch or a small number is no secret, whatever it is called. */
export function isReference(value: string): boolean {
  return POINTER.test(value) || PLACEHOLDER.test(value) || SETTING.test(value)
}

/** Whether a value is ordinary enough to be shown even where its name is unknown or suspect. */
export function isPlain(value: string): boolean {
  return PLAIN.test(value)
}
