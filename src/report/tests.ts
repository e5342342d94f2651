// The generated Go, as files to copy into the service's package.
import path from 'node:path'
import type { Run } from '../gate/types'
import { render } from '../go/layouts'
import { comparesBy } from '../kinds'
import { SUPPORT_FILE, supportFile, TESTS_FILE, testsFile } from '../prove/go-files'
import { bodyOf, type GoTest, sourceOf } from '../prove/go-test'
import type { Finding } from '../prove/result'
import { groupBy, uniqueBy } from '../support/collections'
import { showLocation } from '../support/paths'
import { snake } from '../support/words'
import { sentenceOf } from './breaches'
import { isOld } from './drift'

/** A test with the sentence that heads it. */
export function testSourceOf(test: GoTest, { tests }: Run, about: string[], name = test.name): string {
  return tests ? sourceOf(name, bodyOf(test, tests.context), about) : ''
}

export const commentOn = (finding: Finding): string[] => [
  `${finding.operation}: ${sentenceOf(finding)}`,
  `Documented at ${showLocation(finding.spec)}.`,
]

/** By their paths in the output folder. A test of the base's spec has a folder of its own, since the head's may contradict it. */
export function testFilesOf(run: Run): [name: string, source: string][] {
  if (!run.tests) return []
  const testPackage = run.tests.package
  const all = run.results.flatMap((result) => {
    const folder = comparesBy(result.claim) === 'base' ? 'tests-of-base' : 'tests'
    const documented = result.spec ? [`Documented at ${showLocation(result.spec)}.`] : []
    const held =
      result.test && result.findings.length === 0
        ? [
            {
              test: result.test,
              about: [
                `${result.operation}: ${result.verdict === 'refuted' ? 'no' : 'the gate could not tell whether there is a'} ${result.claim.kind}.`,
                ...documented,
              ],
            },
          ]
        : []
    return [...held, ...result.findings.map((each) => ({ test: each.proof.test, about: commentOn(each) }))].map(
      (each) => ({ ...each, folder }),
    )
  })
  const byFolder = groupBy(
    uniqueBy(all, ({ test }) => test.name),
    ({ folder }) => folder,
  )
  const files = [...byFolder].map(([folder, tests]): [string, string] => [
    `${folder}/${TESTS_FILE}`,
    testsFile(
      testPackage.name,
      tests.map(({ test, about }) => testSourceOf(test, run, about)),
    ),
  ])
  const kept = uniqueBy(
    run.options?.keep ? run.drifts.filter((each) => !isOld(each)) : [],
    ({ finding }) => finding.proof.test.name,
  ).map(({ finding }): [string, string] => {
    const { test } = finding.proof
    const name = test.name.replace('TestContract', 'TestKept')
    // Go reads a last word such as _linux as a build constraint, so the file's name ends in a fixed one.
    return [
      `keep/${snake(name.replace('TestKept', 'contract'))}_kept_test.go`,
      render('kept', { packageName: testPackage.name, test: testSourceOf(test, run, commentOn(finding), name) }),
    ]
  })
  const folders = uniqueBy([...files, ...kept].map(([name]) => path.dirname(name)))
  return [
    ...files,
    ...kept,
    ...folders.map((folder): [string, string] => [`${folder}/${SUPPORT_FILE}`, supportFile(testPackage)]),
  ]
}
