import fs from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { folder, write } from '../../__tests__/helpers/project.js'
import { OpenedFiles } from './stores'

it("a store is a file that exists outside the gate's folders and the system's, wherever a link leads", () => {
  const [copy, home] = [write(folder(), { 'own.db': '' }), write(folder(), { 'real.db': '' })]
  fs.symlinkSync(path.join(home, 'real.db'), path.join(copy, 'link.db'))
  const opened = [
    path.join(copy, 'own.db'),
    path.join(copy, 'link.db'),
    path.join(home, 'gone.db-journal'),
    '/etc/hosts',
  ]
  const files = new OpenedFiles(copy)
  for (const each of opened) files.add(each)
  expect(files.outside()).toEqual([path.join(home, 'real.db')])
  write(home, { 'gone.db-journal': '' })
  expect(files.outside()).toEqual([path.join(home, 'real.db'), path.join(home, 'gone.db-journal')])
})
