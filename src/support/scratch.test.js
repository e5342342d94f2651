import fs from 'node:fs'
import { afterEach, expect, it, vi } from 'vitest'
import { folder } from '../../__tests__/helpers/project.js'
import { discardAll } from './leftovers'
import { withScratch } from './scratch'

afterEach(() => vi.restoreAllMocks())

it('removes a folder whose run is cancelled just as it is made', async () => {
  const root = folder()
  const { mkdirSync } = fs
  vi.spyOn(fs, 'mkdirSync').mockImplementation((...args) => {
    mkdirSync(...args)
    discardAll()
  })
  expect(await withScratch(async () => fs.readdirSync(root), root)).toEqual([])
})

it('lends a folder that only this user may read', async () => {
  expect(await withScratch(async (scratch) => fs.statSync(scratch).mode & 0o777, folder())).toBe(0o700)
})
