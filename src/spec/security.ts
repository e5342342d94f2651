import { memoised } from '../support/collections'
import type { SecurityScheme } from './model'
import type { SpecNode } from './node'

export const bearerScheme = (name: string): SecurityScheme => ({
  name,
  type: 'bearer',
  in: 'header',
  key: 'Authorization',
})

export function readSchemes(root: SpecNode): SecurityScheme[] {
  const declared = [root.get('securityDefinitions'), root.get('components').resolved().get('securitySchemes')]
  return declared.flatMap((each) => each.resolved().entries()).map(([name, node]) => readScheme(name, node.resolved()))
}

function readScheme(name: string, node: SpecNode): SecurityScheme {
  const [type, scheme] = [node.text('type')?.toLowerCase(), node.text('scheme')]
  if (type === 'basic' || scheme?.toLowerCase() === 'basic') return { ...bearerScheme(name), type: 'basic' }
  if (type === 'mutualtls') return { ...bearerScheme(name), type: 'certificate' }
  if (type !== 'apikey') {
    return { ...bearerScheme(name), ...(scheme && scheme.toLowerCase() !== 'bearer' && { prefix: `${scheme} ` }) }
  }
  const place = (['query', 'cookie'] as const).find((each) => each === node.text('in')?.toLowerCase()) ?? 'header'
  const word = node.text('description')?.match(/\b(Bearer|Token|JWT|ApiKey)\b/)?.[1]
  return { name, type: 'key', in: place, key: node.text('name') ?? 'Authorization', prefix: word && `${word} ` }
}

/** An operation's `security` replaces the global one. */
export function readSecurity(operation: SpecNode, root: SpecNode): string[][] {
  return operation.get('security').exists ? securityOf(operation) : globalSecurityOf(root)
}

const globalSecurityOf = memoised(securityOf)

function securityOf(holder: SpecNode): string[][] {
  const security = holder.get('security')
  const requirements = Array.isArray(security.value) ? security.items() : security.exists ? [security] : []
  return requirements.map((each) =>
    typeof each.value === 'string' ? [each.value] : each.entries().map(([name]) => name),
  )
}
