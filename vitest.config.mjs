import { defineConfig } from 'vitest/config'
import { constants } from './scripts/constants.mjs'

export default defineConfig({
  define: constants,
  test: {
    include: ['{__tests__,src}/**/*.test.js'],
    globalSetup: '__tests__/helpers/bundle.js',
    // Generous, because a first run compiles Go's standard library and downloads the routers.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 3,
    // No test mocks a module, so a worker loads each only once.
    isolate: false,
  },
})
