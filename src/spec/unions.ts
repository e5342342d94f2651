import type { SpecNode } from './node'

function mappingOf(part: SpecNode): [tag: string, target: SpecNode][] {
  const mapping = part.get('discriminator').get('mapping')
  return mapping.entries().map(([tag, { value }]) => {
    const ref = String(value)
    return [tag, part.follow(/[#/]|\.(ya?ml|json)$/.test(ref) ? ref : `#/components/schemas/${ref}`).resolved()]
  })
}

/** The branches of `oneOf` or `anyOf`, or else the subtypes that a discriminator maps, with the parent last. */
export function branchesOf(part: SpecNode): SpecNode[] {
  if (part.raw('oneOf')) return part.get('oneOf').items()
  if (part.raw('anyOf')) return part.get('anyOf').items()
  const subtypes = part.raw('discriminator') ? mappingOf(part).map(([, target]) => target) : []
  return subtypes.length > 0 ? [...subtypes, part] : []
}

interface Tagged {
  properties(): ReadonlyMap<string, { shape: { all(keyword: string): unknown[] } }>
}

/** Which variant each value of the discriminator picks: by the mapping, by a fixed value, or by name. */
export function tagsOf<T extends Tagged>(holder: SpecNode | undefined, branches: SpecNode[], variants: T[]) {
  const discriminator = holder?.get('discriminator').text('propertyName')
  const tags = new Map<string, T>()
  if (!holder || !discriminator) return { discriminator, tags }
  const mapping = mappingOf(holder)
  variants.forEach((variant, index) => {
    const target = branches[index]?.resolved()
    const tagShape = variant.properties().get(discriminator)?.shape
    const fixed = [
      ...(tagShape?.all('const') ?? []),
      ...(tagShape?.all('enum').filter((each) => Array.isArray(each) && each.length === 1) ?? []),
    ]
    const mapped = mapping.filter(([, each]) => each.id === target?.id).map(([tag]) => tag)
    for (const tag of mapped) tags.set(tag, variant)
    for (const tag of [...fixed.map(String), ...(branches[index]?.ref ? (target?.keys.slice(-1) ?? []) : [])]) {
      if (!tags.has(tag)) tags.set(tag, variant)
    }
  })
  return { discriminator, tags }
}
