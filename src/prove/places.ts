import fs from 'node:fs'
import path from 'node:path'
import type { Claim } from '../claims/claim'
import type { StructQuery } from '../go/inspect'
import type { Exchange } from '../scenario/exchange'
import type { Program } from '../service/program'
import { fieldsAlong } from '../spec/fields'
import { counterpartOf, type Operation, type Spec, successShapesOf } from '../spec/model'
import type { SpecNode } from '../spec/node'
import { remember } from '../support/collections'
import { LIMITS } from '../support/limits'
import { isInside, type Location } from '../support/paths'
import type { Finding } from './result'

/** Finds where things stand in the head's files, as the repository knows them. */
export class Places {
  private readonly lineCounts = new Map<string, number>()

  constructor(
    private readonly spec: Spec,
    private readonly program: Program,
    private readonly root: string,
    private readonly directory: string,
  ) {}

  /** The base's lines are not in the checkout, so a promise of its spec is placed where the head's spec has the operation, or its paths. */
  inSpec(operation: Operation, node?: SpecNode, keys: string[] = []): Location {
    const { spec } = this
    const own = operation.documented ? counterpartOf(operation, spec) : operation
    if (own === operation) return spec.locate(node ?? operation.node)
    const field =
      own &&
      successShapesOf(own)
        .flatMap((root) => fieldsAlong(root, keys))
        .findLast((each) => each.node)
    return spec.locate(field?.node ?? own?.node ?? spec.pathsNode)
  }

  /** The struct field behind a place in a body, or else the line that answered, and the functions that did. */
  async inCode({ response, status }: Exchange, field?: StructQuery): Promise<Pick<Finding, 'code' | 'functions'>> {
    const { code, functions } = await (await this.program.target()).inspector.locate(response.writers, status, field)
    const placed = <T extends { file: string }>(each: T): T[] =>
      [this.program.relative(each.file)].flatMap((file) => (file ? { ...each, file } : []))
    return { code: code ? placed(code)[0] : undefined, functions: (functions ?? []).flatMap(placed) }
  }

  /** The claim's own file and line, if they exist. */
  ofClaim({ file, line = 0 }: Claim): Location | undefined {
    if (!file || file.includes('\0') || !Number.isInteger(line) || line < 1) return undefined
    const found = [this.directory, this.root]
      .map((from) => path.resolve(from, file.replaceAll('\\', '/')))
      .filter(fs.existsSync)
      .map((each) => fs.realpathSync(each))
      .filter((each) => each.endsWith('.go') || this.spec.files.includes(each))
      .find((each) => isInside(this.root, each) && line <= this.lineCount(each))
    return found ? { file: path.relative(this.root, found), line } : undefined
  }

  private lineCount(file: string): number {
    return remember(this.lineCounts, file, () => {
      const stats = fs.statSync(file)
      return stats.isFile() && stats.size <= LIMITS.fileBytes
        ? fs.readFileSync(file, 'latin1').replace(/\n$/, '').split('\n').length
        : 0
    })
  }
}
