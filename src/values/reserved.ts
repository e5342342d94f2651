// A service may mail, text or call whatever it is sent, so the addresses that the gate invents reach nobody.

import { isIP } from 'node:net'
import { PHONE } from '../conventions/inputs'
import { mapValues } from '../support/collections'
import { snake } from '../support/words'
import { digits, isRecord, template, type Value } from './value'

const RESERVED_HOST = /(^|\.)(example\.(com|org|net)|example|test|invalid|localhost)$/i
const AREA_CODES =
  '201 202 203 205 206 207 208 209 210 212 213 214 215 216 217 218 301 302 303 304 305 307 308 309 310 312 313 314 315 316'.split(
    ' ',
  )

export const isPhoneName = (name: string): boolean => PHONE.test(snake(name))

/** In every area code, 555-0100 to 555-0199 are set aside for fiction. */
export const phoneNumber = (prefix: string): Value =>
  template(prefix, { placeholder: 'pick', choices: AREA_CODES }, '55501', digits(2))

const host = (name: string) => (RESERVED_HOST.test(name) ? name : 'example.com')

function address(ip: string): string {
  if (/^(127\.|0\.0\.0\.0|255\.|192\.0\.2\.|198\.51\.100\.|203\.0\.113\.|::1?$|2001:db8:)/i.test(ip)) return ip
  return ip.includes(':') ? '2001:db8::1' : `192.0.2.${ip.split('.').at(-1)}`
}

/** Keeps the form of a number, and gives it the last seven digits of a fictional one. */
function phone(text: string): string {
  const count = text.replace(/\D/g, '').length
  if (count < 7) return text
  // Outside North America that range is not reserved, and no national number begins with zeros.
  const isAmerican = /^\D*1?\D*[2-9](\D*\d){9}\D*$/.test(text) && !/^\s*\+[^1]/.test(text)
  const kept = isAmerican ? count - 7 : Math.min(3, count - 7)
  const replacement = [...`${isAmerican ? '555' : '0'.repeat(count - kept - 4)}01${text.replace(/\D/g, '').slice(-2)}`]
  let seen = 0
  return text.replace(/\d/g, (digit) => (seen++ < kept ? digit : (replacement.shift() ?? digit)))
}

/** An example or a generated value, with each address in it moved into a reserved range. `name` is its input's. */
export function reserved(value: Value, name: string): Value {
  if (Array.isArray(value)) return value.map((each) => reserved(each, name))
  if (isRecord(value)) return mapValues(value, reserved)
  if (typeof value === 'number' && isPhoneName(name)) return Number(phone(String(value)))
  if (typeof value !== 'string') return value
  if (/^\+\d[\d ().-]{7,}$/.test(value) || (isPhoneName(name) && /^[\d ().+-]+$/.test(value))) return phone(value)
  if (isIP(value.replace(/\/\d+$/, '')) && !/version/i.test(name)) return value.replace(/^[^/]+/, address)
  if (/(^|_)(host|host_?name|domain|server)$/.test(snake(name)) && /^[\w-]+(\.[\w-]+)+(:\d+)?$/.test(value))
    return value.replace(/^[^:]+/, host)
  return value
    .replace(/(?<=[\w.+-]@)[a-z\d-]+(\.[a-z\d-]+)+/gi, host)
    .replace(/(?<=\b[a-z]+:\/\/)[a-z\d-]+(\.[a-z\d-]+)+/gi, (each) => (isIP(each) ? address(each) : host(each)))
}
