import { actionsRunner } from './actions-runner.js'
import { main } from './main.js'

await main(actionsRunner(), new URL('planstack.html', import.meta.url))
