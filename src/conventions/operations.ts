// The words in a path or an operationId that say what an operation does.

export const CREATE_VERB = /^(create|new|add|register|upload)$/i

export const DISRUPTIVE =
  /(^|_)(panic|exit|quit|crash|kill|shutdown|stop|restart|reload|reset|purge|flush|clear|disable|fault|maintenance)(_|$)/
/** In the name of an operation: it changes or removes what is there, whatever its method. */
export const DESTRUCTIVE =
  /(^|_)(reset|clear|replace|purge|flush|wipe|delete|remove|destroy|drop|truncate|erase|prune|empty|clean_?up|overwrite|restore|rollback|migrate|rebuild|reindex|reseed|seed|import|sync|archive|cancel|close|revoke|rotate|disable|ban|block|suspend|expire|update|edit|set|mark|toggle|merge|all|shutdown|restart|reload|stop|kill|quit|maintenance)(_|$)/
/** The same in a summary or in the name of a read, where fewer words are sure to mean it. */
export const SAYS_DESTRUCTIVE =
  /(^|_)(resets?|clears?|replaces?|purges?|flush(es)?|wipes?|deletes?|removes?|destroys?|truncates?|erases?|overwrites?)(_|$)|^(updates?|sets?|changes?|marks?|cancels?|revokes?|restores?|empt(y|ies))(_|$)/

/** What can be added to an existing resource without changing it. */
export const ANNOTATION =
  /^(comment|reply|note|review|rating|reaction|like|vote|bookmark|favou?rite|annotation|feedback)$/
/** What a new resource can name without changing it. */
export const CLASSIFICATION =
  /(category|tag|label|type|kind|genre|topic|country|city|region|currency|language|locale|timezone|unit|role|status|brand|colou?r|size|priority)$/

/** A route that the spec lacks is not called if its name says that it may not answer. */
export const SLOW = /(^|_)(hang|sleep|slow|delay|wait|poll|watch|stream|events|ws|socket|endless|pprof|trace)(_|$)/

/** These often stand outside the base path. */
export const OPERATIONAL = /health|ready|live|ping|metrics|version|status/i

/** Routes for operators, tools and browsers, which are no part of an API. */
export const BESIDE_THE_API =
  /(^|_)(healthz?|healthcheck|readyz?|readiness|livez?|liveness|ping|metrics|version|debug|pprof|vars|docs?|redoc|swagger\w*|openapi|static|assets|favicon|robots|well_known)(_|$)/
