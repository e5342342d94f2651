/** The package's version, set when bundling. */
declare const VERSION: string

/** The files of templates/ by their paths, as JSON, set when bundling. */
declare const TEMPLATES_JSON: string
