import { exitOnSignals } from '../support/process-group'
import { runAction } from './run'

exitOnSignals()
await runAction()
