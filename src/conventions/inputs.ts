// What the name of an input says about its meaning. Patterns are matched against snake_case.

export const PAGE_SIZE = /^(limit|per_?page|page_?(size|limit)|max_(results|items)|items_per_page|top)$/
/** These mean a page size only beside a page or an offset. */
export const MAYBE_PAGE_SIZE = /^(size|count)$/
export const PAGE = /^(page|page_(number|no)|offset)$/

/** Whether a value of these is accepted depends on what is stored, on who asks, or on another input. */
export const DEPENDS_ON_STATE =
  /(^|_)(amount|price|total|balance|quantity|qty|stock|status|state|stage|phase|role|roles|scope|permissions?|currency|page|offset|position|index|version|min|max|start|end|from|to|year|month|day)(_|$)/

/** In a description: an optional input that some requests need. */
export const SOMETIMES_REQUIRED = /\b(required|mandatory|needed)\b|\b(either|one of|at least one)\b/i

/** Sent where an enum is probed from outside. */
export const NOT_IN_ENUM = 'not-in-the-enum'
/** Text that only the gate makes up, and may have stored in an earlier run. */
export const OWN_VALUES = new RegExp(`^gatex*[a-z]{8}|^${NOT_IN_ENUM}$`)

export const PHONE = /(^|_)(phone|mobile|msisdn|telephone|tel|cell|fax|sms|whatsapp)(_?(numbers?|no))?s?$/
