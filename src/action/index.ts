import { cancellably } from '../support/cancellable'

await cancellably(import.meta.url, async () => (await import('./run')).runAction())
