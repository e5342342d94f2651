import { cancellably } from '../support/cancellable'

cancellably(import.meta.filename, async () => (await import('./run')).runAction())
