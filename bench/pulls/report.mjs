/** Each row blocks when any of its tools does, and takes their time together. */
const ROWS = {
  'The gate': ['gate'],
  Schemathesis: ['schemathesis'],
  oasdiff: ['oasdiff'],
  'Schemathesis and oasdiff': ['schemathesis', 'oasdiff'],
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

function outcomesOf(tools, results, pulls) {
  return pulls.flatMap((pull) => {
    const runs = tools.map((tool) => results[tool]?.[pull.name])
    if (runs.includes(undefined)) return []
    const seconds = runs.reduce((sum, run) => sum + run.seconds, 0)
    return [{ ...pull, seconds, blocked: runs.some((run) => run.blocked) }]
  })
}

function blockedAmong(outcomes, breaks) {
  const among = outcomes.filter((each) => each.breaks === breaks)
  return `${among.filter((each) => each.blocked).length} of ${among.length}`
}

function mistakes(title, outcomes, breaks) {
  const names = outcomes.filter((each) => each.breaks === breaks && each.blocked !== breaks).map(({ name }) => name)
  return names.length > 0 ? [`- ${title}: ${names.join(', ')}`] : []
}

/** Gives the scores as a Markdown table, and each tool's mistakes by name. */
export function report(results, pulls) {
  const megabytes = Object.values(results.gate ?? {}).map((each) => each.megabytes)
  const rows = Object.entries(ROWS)
    .map(([name, tools]) => ({ name, outcomes: outcomesOf(tools, results, pulls) }))
    .filter(({ outcomes }) => outcomes.length > 0)
  return [
    '| Tool | Breaks caught | Harmless changes blocked | Median seconds |',
    '|---|---|---|---|',
    ...rows.map(({ name, outcomes }) => {
      const seconds = median(outcomes.map((each) => each.seconds)).toFixed(1)
      return `| ${name} | ${blockedAmong(outcomes, true)} | ${blockedAmong(outcomes, false)} | ${seconds} |`
    }),
    '',
    ...(megabytes.length > 0
      ? [`The gate's largest process: ${Math.round(median(megabytes))} MB in the median run.`]
      : []),
    ...rows.flatMap(({ name, outcomes }) => [
      ...mistakes(`${name} missed`, outcomes, true),
      ...mistakes(`${name} wrongly blocked`, outcomes, false),
    ]),
  ].join('\n')
}
