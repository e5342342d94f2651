import { defineConfig } from 'vitest/config'
import { BaseSequencer } from 'vitest/node'
import { constants } from './scripts/constants.mjs'

// With an empty Go cache these small files take longest, and started last they would leave the other workers idle.
const compilesMuch = ({ moduleId }) => /\/(base-folder|routers|install)\.test\.js$/.test(moduleId)

class CompilersFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => compilesMuch(b) - compilesMuch(a))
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
    sequence: { sequencer: CompilersFirst },
    // No test mocks a module, so a worker loads each only once.
    isolate: false,
    chaiConfig: { truncateThreshold: 1000 },
  },
})
