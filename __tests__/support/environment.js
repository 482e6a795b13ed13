import { runInContext } from 'node:vm'
import { TestEnvironment } from 'jest-environment-node'

/** In Jest's sandbox each use of a global goes through a slow trap, which a binding of the same name avoids. */
export default class QuickGlobals extends TestEnvironment {
  async setup() {
    await super.setup()
    runInContext(
      'const { Array, Boolean, JSON, Map, Math, Number, Object, Set, String } = globalThis',
      this.context,
    )
  }
}
