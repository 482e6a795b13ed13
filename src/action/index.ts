import { main } from './main.js'
import { actionsRunner } from './runner.js'

await main(actionsRunner(), new URL('planstack.html', import.meta.url))
