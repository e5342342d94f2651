// The words in a path or an operationId that say what an operation does.

export const CREATE_VERB = /^(create|new|add|register|upload)$/i

export const DISRUPTIVE =
  /(^|_)(panic|exit|quit|crash|kill|shutdown|stop|restart|reload|reset|purge|flush|clear|disable|fault|maintenance)(_|$)/
export const SLOW = /(^|_)(hang|sleep|slow|delay|wait|poll|watch|stream|ws|socket|endless|pprof|trace)(_|$)/
/** A read of these may be a stream, where a write is of an ordinary resource. */
export const SLOW_TO_READ = /(^|_)events(_|$)/
/** These often stand outside the base path. */
export const OPERATIONAL = /health|ready|live|ping|metrics|version|status/i

/** Routes for operators, tools and browsers, which are no part of an API. */
export const BESIDE_THE_API =
  /(^|_)(healthz?|healthcheck|readyz?|readiness|livez?|liveness|ping|metrics|version|debug|pprof|vars|docs?|redoc|swagger\w*|openapi|static|assets|favicon|robots|well_known)(_|$)/
