import * as z from 'zod'
import { own } from '../support/collections'
import { OPTIONS, type OptionName, type TypeOf } from './table'

// Each schema checks one value or few, which does not repay compiling it.
z.config({ jitless: true })

export const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const
export type Severity = (typeof SEVERITIES)[number]

const lowerCase = (value: unknown) => (typeof value === 'string' ? value.trim().toLowerCase() : value)
export const scalar = z.union([z.string(), z.number(), z.boolean()], 'expected text').transform(String)
const asList = (value: unknown) => (Array.isArray(value) ? value : [value])

const BY_TYPE = {
  text: z.string('expected text').optional(),
  list: z
    .union([z.array(scalar), scalar], 'expected a list')
    .transform(asList)
    .pipe(z.array(z.string()))
    .default([]),
  switch: z.union([z.boolean(), z.string().trim().pipe(z.stringbool())], 'expected true or false').default(false),
  number: z.coerce.number('expected a number of seconds').positive('expected more than 0 seconds').max(3600),
}

const BY_NAME = {
  timeout: BY_TYPE.number.default(10),
  'start-timeout': BY_TYPE.number.default(60),
  'fail-on': z.preprocess(lowerCase, z.enum([...SEVERITIES, 'none'])).default('low'),
}

type Shape = Omit<{ [Name in OptionName]: (typeof BY_TYPE)[TypeOf<Name>] }, keyof typeof BY_NAME> & typeof BY_NAME

const shape = OPTIONS.map(({ name, type, description }) => [
  name,
  (own<z.ZodType>(BY_NAME, name) ?? BY_TYPE[type]).describe(description),
])

export const optionsSchema = z.object(Object.fromEntries(shape) as Shape)

export type OptionValues = z.output<typeof optionsSchema>
