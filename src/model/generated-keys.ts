import { parseAddress } from './address.js'
import { wordsOf } from './words.js'

/** Types that make a key of their own. A token or an access key is not among them: its issuer gives out another. */
const MAKES_A_KEY = new Set([
  ...['tls_private_key', 'random_password', 'random_bytes', 'aws_lightsail_key_pair', 'aws_iot_certificate'],
  ...['vault_pki_secret_backend_root_cert', 'vault_pki_secret_backend_intermediate_cert_request'],
  ...['vault_pki_secret_backend_key', 'vault_ssh_secret_backend_ca', 'vault_identity_oidc_key'],
  ...['aes', 'ecdsa', 'hmac', 'rsa'].map(algorithm => `keycloak_realm_keystore_${algorithm}_generated`),
])
/** These make a suffix for a name as often, so only their own name tells. */
const MAY_MAKE_A_KEY = /^random_(?:string|id|uuid\d?)$/
const NAMED_AS_A_KEY =
  /(?:^|_)(?:password|passwd|passphrase|secret|salt|(?:encryption|secret|signing|private|master|api|jwt|hmac|fernet|session|gossip)_key(?:_base)?)s?$/

/** Whether the resource is a key or a password that cannot be had again. */
export function isGeneratedKey(address: string): boolean {
  const { type, resource } = parseAddress(address)
  return (
    MAKES_A_KEY.has(type) ||
    (MAY_MAKE_A_KEY.test(type) && NAMED_AS_A_KEY.test(wordsOf(resource.slice(type.length + 1)).join('_')))
  )
}
