// The words for a rule that was learnt from the base commit: what it does there, and what happens here.
import type { Breach, Fact } from '../scenario/breach'
import { showPath } from '../spec/fields'
import type { Dictionary } from '../support/collections'
import { count, quoted, statusLine } from '../support/words'

type Seen = Breach & { status?: number }

const field = ({ path = [] }: Seen) => quoted(showPath(path))
const before = ({ expected }: Seen) => statusLine(Number(expected.values?.[0]))
const shown = ({ values: [value] = [] }: Fact, otherwise: string) => value ?? otherwise
const inState = ({ expected: { keyword } }: Seen) => (keyword ? ` with ${quoted(keyword)}` : '')
const query = ({ expected: { names = [] } }: Seen) =>
  names.length > 0 ? ` for ${names.map(quoted).join(' with ')}` : ''
const caller = ({ actual: { names: [name] = [] } }: Seen) => (name ? `the user ${quoted(name)}` : 'this user')

export const BEHAVIOURS: Dictionary<(seen: Seen) => [onBase: string, here: string]> = {
  access_opened: (seen) => [
    `${caller(seen)} is refused with ${before(seen)}, while another user may make this call`,
    `that user gets ${statusLine(seen.status)}`,
  ],
  hidden_item_listed: (seen) => [
    `the list hides an item that ${caller(seen)} may not read`,
    'that user sees it in the list',
  ],
  refused_write_applied: (seen) => [
    `the call is refused to ${caller(seen)} and changes nothing`,
    `it is still refused, but ${seen.path ? `it changes ${field(seen)}` : 'the resource is deleted'}`,
  ],

  value_lost: (seen) => [
    `${field(seen)} is read back as it was written, ${shown(seen.expected, 'unchanged')}`,
    `it is read back as ${shown(seen.actual, 'another value')}`,
  ],
  other_field_changed: (seen) => [
    `this call leaves ${field(seen)} as it was, ${shown(seen.expected, 'unchanged')}`,
    `it is then read back as ${shown(seen.actual, 'another value')}`,
  ],
  other_resource_changed: (seen) => [
    `this call leaves ${field(seen)} of another resource as it was, ${shown(seen.expected, 'unchanged')}`,
    `it is then read back as ${shown(seen.actual, 'another value')}`,
  ],
  resource_lost: () => ['a resource that this call does not delete can still be read after it', 'it is gone'],
  still_there: () => ['what this call deletes is gone', 'it can still be read'],
  cannot_log_in: (seen) => [
    'whoever signs up with these values can log in',
    `the login gets ${statusLine(seen.status)}`,
  ],

  pages_endless: (seen) => [`the pages${query(seen)} come to an end`, 'there is always a next page'],
  item_repeated: (seen) => [`the list${query(seen)} holds each item once`, 'it holds an item more than once'],
  item_lost: (seen) => [
    `the list${query(seen)} holds each of the ${count(Number(seen.expected.values?.[0]), 'item')} that belong in it`,
    `it lacks ${shown(seen.actual, 'some')} of them`,
  ],
  against_filter: (seen) => [
    `the list${query(seen)} holds only the items that match`,
    `it holds ${shown(seen.actual, 'some')} that do not`,
  ],
  wrong_total: (seen) => [
    `${field(seen)} counts the items of the list${query(seen)}`,
    `it says ${shown(seen.actual, 'another number')} for ${count(Number(seen.expected.values?.[0]), 'item')}`,
  ],
  out_of_order: (seen) => [
    `the list${query(seen)} is sorted by ${seen.path ? field(seen) : 'the time of creation'}, ${seen.expected.keyword}`,
    'it is not',
  ],

  repeat_accepted: (seen) => [
    `the same request a second time is refused with ${before(seen)}`,
    'it creates a second resource',
  ],
  final_state_left: (seen) => [
    `nothing changes a resource${inState(seen)}, and this call gets ${before(seen)}`,
    `it gets ${statusLine(seen.status)}, and the resource leaves that state`,
  ],
  conflict_changed: (seen) => [
    `this call gets ${before(seen)}, for the state of its resource`,
    `it gets ${statusLine(seen.status)}`,
  ],
}
