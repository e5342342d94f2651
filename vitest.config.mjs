import { defineConfig } from 'vitest/config'
import { BaseSequencer } from 'vitest/node'
import { constants } from './scripts/constants.mjs'

// These small files take longest, above all with an empty Go cache, and started last they would leave the other workers idle.
const takesLong = ({ moduleId }) =>
  /\/(base-folder|routers|install|breaks|examples|harmless|scenarios|init|postgres)\.test\.js$/.test(moduleId)

class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => takesLong(b) - takesLong(a))
  }
}

export default defineConfig({
  define: constants,
  test: {
    include: ['{__tests__,src}/**/*.test.js'],
    globalSetup: '__tests__/helpers/bundle.js',
    // Generous, because a first run compiles Go's standard library and downloads the routers.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    // No test mocks a module, so a worker loads each only once.
    isolate: false,
    chaiConfig: { truncateThreshold: 1000 },
  },
})
