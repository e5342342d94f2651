// The account that a service's seed data, example config or docs say that it starts with.
import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { groupBy } from '../support/collections'
import { MIB } from '../support/limits'

export interface DefaultAccount {
  name: string
  password: string
  /** Where it is written, from the repository's root. */
  file: string
}

const FILES = [
  '{,*/}{readme,install,getting*}*',
  'doc{,s}/**/*.md',
  '{,*/,*/*/}*{example,sample,dist,default}*',
  '**/*seed*',
  '**/seed{,s}/*',
]
const MOST_ACCOUNTS = 8
const BETWEEN = String.raw`["'\x60*]*[ \t]*(?:[:=|]|\bis\b)[ \t]*["'\x60*]*[ \t]*["'\x60]?`
const NAME = new RegExp(
  String.raw`([\w.]*(?:user_?name|user|e-?mail|login|user_name|admin_name))${BETWEEN}([\w.@+-]{2,60})`,
  'gi',
)
const PASSWORD = new RegExp(String.raw`[\w.]*pass(?:word)?${BETWEEN}([^\s"'\x60,;|*]{3,60})`, 'gi')
/** As in "log in with admin / secret", or curl's -u. */
const BOTH =
  /(?:\b(?:admin|credentials|log ?in with)\W{1,12}|-u ["']?)[`*]*([\w.@+-]{3,60})[`*]*(?: ?\/ ?|:)[`*]*([^\s"'`,;|*/]{4,60})/gi
const OF_ANOTHER_SYSTEM =
  /db|database|postgres|pg|sql|smtp|mail_|redis|mongo|ldap|amqp|rabbit|elastic|kibana|grafana|minio|s3|docker/i
/** How far a password may stand from its name. */
const NEAR = 400

/** The likeliest first. */
export function defaultAccountsIn(root: string): DefaultAccount[] {
  const files = globSync(FILES, {
    cwd: root,
    dot: true,
    caseSensitiveMatch: false,
    ignore: ['**/{node_modules,vendor,.git}/**'],
  })
  const found = files
    .sort()
    .slice(0, 200)
    .flatMap((file) => {
      const text = fs.statSync(path.join(root, file)).size < MIB ? fs.readFileSync(path.join(root, file), 'utf8') : ''
      const passwords = [...text.matchAll(PASSWORD)].filter(
        ([whole]) => !OF_ANOTHER_SYSTEM.test(whole.replace(/pass.*/is, '')),
      )
      const named = [...text.matchAll(NAME)].flatMap(({ 1: key = '', 2: name = '', index }) => {
        const nearest = passwords
          .filter((each) => Math.abs(each.index - index) < NEAR)
          .sort((a, b) => Math.abs(a.index - index - 10) - Math.abs(b.index - index - 10))[0]
        return nearest && !OF_ANOTHER_SYSTEM.test(key.replace(/e-?mail/i, ''))
          ? { name, password: nearest[1] ?? '', index }
          : []
      })
      const paired = [...text.matchAll(BOTH)].map(({ 1: name = '', 2: password = '', index }) => ({
        name,
        password,
        index,
      }))
      return [...named, ...paired].map(({ index, ...each }) => ({
        ...each,
        file,
        score:
          Number(/admin|root|owner/i.test(each.name)) +
          Number(/default|initial|first time|seed/i.test(text.slice(Math.max(0, index - NEAR), index + NEAR))),
      }))
    })
  const isPlaceholder = ({ name, password }: DefaultAccount) =>
    /^[<${[]|your|xxx|\.\.\.|^(true|false|null|string)$/i.test(password) || /^(postgres|string|your)/i.test(name)
  const byAccount = groupBy(
    found.filter((each) => !isPlaceholder(each)),
    ({ name, password }) => `${name} ${password}`,
  )
  const rank = (alike: typeof found) => Math.max(...alike.map(({ score }) => score)) + Math.min(alike.length, 3) / 4
  return [...byAccount.values()]
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MOST_ACCOUNTS)
    .map(([{ name, password, file }]) => ({ name, password, file }))
}
