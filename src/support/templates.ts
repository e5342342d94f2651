/** The text of each Go file in templates/, by its path there. */
export const TEMPLATES: Readonly<Record<string, string>> = JSON.parse(TEMPLATES_JSON)
