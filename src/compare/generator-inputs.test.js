import { expect, it } from 'vitest'
import { folder, write } from '../../__tests__/helpers/project.js'
import { isGeneratorInput, isTemplateOf } from './generator-inputs'

it('knows what Go is generated from, by its name or by a directive', () => {
  const root = write(folder(), {
    'types.go': 'package main\r\n\r\n//go:generate easyjson -all types.go\r\n',
    'main.go': 'package main\n\n// It does not go:generate anything.\n',
  })
  const inputs = ['db/query.sql', 'api/v1/pets.proto', 'sqlc.yaml', 'ent/schema/user.go', 'types.go']
  const others = ['main.go', 'deleted.go', 'go.mod', 'Dockerfile', 'client/schema/user.go']
  expect([...inputs, ...others].filter((file) => isGeneratorInput(root, file))).toEqual(inputs)
})

it.each([
  ['.env', '.env.example', true],
  ['.env', 'deploy/example.env', true],
  ['config.yaml', 'config.sample.yaml', true],
  ['config.yaml', 'config.go', false],
  ['.env', 'env.go', false],
])('knows whether %s is copied from %s', (file, other, is) => expect(isTemplateOf(file, other)).toBe(is))
