import * as z from 'zod'
import { own } from '../support/collections'
import { OPTIONS, type OptionName, type TypeOf } from './table'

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
  budget: BY_TYPE.number.default(120),
  'min-coverage': z.coerce
    .number('expected a percentage, such as 80')
    .min(0, 'expected 0 to 100')
    .max(100, 'expected 0 to 100')
    .default(0),
  database: z.preprocess(lowerCase, z.enum(['postgres', 'postgresql'], 'expected postgres')).optional(),
  'fail-on': z.preprocess(lowerCase, z.enum([...SEVERITIES, 'none'])).default('low'),
}

type Shape = Omit<{ [Name in OptionName]: (typeof BY_TYPE)[TypeOf<Name>] }, keyof typeof BY_NAME> & typeof BY_NAME

const shape = OPTIONS.map(({ name, type, description }) => [
  name,
  (own<z.ZodType>(BY_NAME, name) ?? BY_TYPE[type]).describe(description),
])

export const optionsSchema = z.object(Object.fromEntries(shape) as Shape)

export type OptionValues = z.output<typeof optionsSchema>
