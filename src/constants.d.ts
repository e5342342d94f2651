/** The package's version, set when bundling. */
declare const VERSION: string

/** The text of each file in templates/, by its path there, so that a bundle needs no other file. */
declare const TEMPLATES: Readonly<Record<string, string>>
