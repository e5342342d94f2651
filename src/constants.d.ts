/** The package's version, set when bundling. */
declare const VERSION: string

/** The Go files of templates/, bundled in. An object would be set up by every module, those of the main thread too. */
declare const TEMPLATES_JSON: string

/** A template, which scripts/compiled-templates.mjs compiles. */
declare module '*.hbs' {
  const compiled: TemplateSpecification
  export default compiled
}
