import { expect, it } from 'vitest'
import { commit, folder, write } from '../../__tests__/helpers/project.js'
import { hintsIn } from './repository'

it('reads variables, folders and arguments from the example file, the compose file and the Makefile', async () => {
  const root = write(folder(), {
    '.env.example': '\uFEFFREGION=north\r\n',
    'compose.yml': { services: { api: { build: '.', environment: ['REGION=south', 'ASSETS=/app/web'] }, db: {} } },
    Makefile: 'LEVEL ?= warn\nrun:\n\tcd cmd/api && PORT=3001 go run . serve\n',
    'cmd/api/main.go': 'package main\n',
  })
  commit(root)
  const { variables, folders, args } = await hintsIn(root, root)
  expect(variables).toEqual({ REGION: 'north', ASSETS: './web', LEVEL: 'warn', PORT: '3001' })
  expect([folders, args]).toEqual([['cmd/api'], [['serve']]])
})
