// The names that response bodies commonly use, without case or separators.

/** Keys that wrap the resource itself. */
export const ENVELOPE_KEYS =
  'data result results item items payload message response body value content resource record records embedded attributes metadata'.split(
    ' ',
  )
/** A body has fields of these names for its own sake, whatever the request says. */
export const ENVELOPE_FIELDS = 'status code message error success result type kind object version id name'.split(' ')
export const TALLY_NAMES = ['count', 'total', 'size', 'length']
export const LAST_PAGE_NAMES = ['pages', 'totalpages', 'pagecount', 'numpages', 'lastpage']
/** Beside a list, a field of such a name may say where the next page starts, and not where this one did. */
export const CURSOR_NAMES = (
  'cursor since sinceid maxid minid lastid after before startingafter endingbefore marker bookmark continue ' +
  'continuation next nextcursor nextmarker'
).split(' ')
