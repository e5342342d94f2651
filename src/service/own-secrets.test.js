import path from 'node:path'
import { expect, it } from 'vitest'
import { folder, write } from '../../__tests__/helpers/project.js'
import { secretsInFile } from './own-secrets'

it.each([
  ['.env', 'export API_KEY="k-123"\r\nPORT=80\r\n', ['k-123']],
  ['.env', 'DSN=postgres://app:p%40ss@db/app', ['p%40ss', 'p@ss']],
  ['config.json', '{"db": {"password": "k-123", "host": "db"}}', ['k-123']],
  ['config.yaml', 'swagger: { enabled: true }\njwt_secret: k-123\n', ['k-123']],
  ['openapi.yaml', 'openapi: 3.0.3\npassword: an-example\n', []],
])('%s with %j has the secrets %j', (name, text, secrets) => {
  expect([...new Set(secretsInFile(path.join(write(folder(), { [name]: text }), name)))]).toEqual(secrets)
})
