import { expect, it } from 'vitest'
import { lineBefore } from '../../src/git/lines'

it.each([
  ['', 7, 7],
  ['@@ -2,0 +3,2 @@', 2, 2],
  ['@@ -2,0 +3,2 @@', 4, 2],
  ['@@ -2,0 +3,2 @@', 5, 3],
  ['@@ -0,0 +1 @@', 1, 1],
  ['@@ -3,2 +2,0 @@', 2, 2],
  ['@@ -3,2 +2,0 @@', 3, 5],
  ['@@ -3 +3,3 @@\n@@ -9,2 +10,0 @@', 11, 11],
])('after the diff %j, line %i was line %i', (diff, line, before) => {
  expect(lineBefore(diff, line)).toBe(before)
})
