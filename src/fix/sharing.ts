// Who else an edit would touch.

import type { Drift } from '../gate/types'
import { fieldKeyOf } from '../kinds/sightings'
import { shapesUnder } from '../spec/fields'
import { type DocumentedResponse, type Operation, type Spec, shapesOf } from '../spec/model'
import type { SpecNode } from '../spec/node'
import type { Shape } from '../spec/shape'
import type { Edit } from './splice'

const holdsEdit =
  (edits: Edit[]) =>
  ({ file, keys }: SpecNode) =>
    edits.some(
      (edit) =>
        edit.file === file && keys.length < edit.keys.length && keys.every((key, index) => key === edit.keys[index]),
    )

const nodesUnder = (root: Shape) => [...shapesUnder(root)].flatMap(({ parts }) => parts)

/** The operations whose responses hold a place that is edited. */
export function usersOf(edits: Edit[], { operations }: Spec): string[] {
  const nodesOf = (response: DocumentedResponse) => [
    response.node.resolved(),
    ...shapesOf(response).flatMap(nodesUnder),
  ]
  return operations.filter((each) => each.responses().flatMap(nodesOf).some(holdsEdit(edits))).map(({ key }) => key)
}

/** The operations whose requests hold such a place. What a service writes does not show what it reads. */
export function takersOf(edits: Edit[], { finding }: Drift, spec: Spec): string[] {
  const isUnsent = (holder: Shape) =>
    finding.rule !== 'wrapped' && holder.properties().get(fieldKeyOf(finding))?.shape.is('readOnly')
  const takes = (operation: Operation) => {
    const { parameters, body } = operation.inputs()
    const shapes = [...parameters, ...(body ? [body] : [])].flatMap(({ shape }) => [...shapesUnder(shape)])
    const unsent = shapes.filter(isUnsent).flatMap((each) => [each, each.properties().get(fieldKeyOf(finding))?.shape])
    return shapes.some((each) => !unsent.includes(each) && each.parts.some(holdsEdit(edits)))
  }
  return spec.operations.filter(takes).map(({ key }) => key)
}
