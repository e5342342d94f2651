import fs from 'node:fs'
import type { WorkflowEvent } from '../compare/event'
import type { GivenOptions } from '../options/table'
import { inert } from '../report/inert'
import { GateError } from '../support/errors'
import { Host } from '../support/host'
import { suggestion } from '../support/words'
import { verify } from '../verify/verify'
import { fix } from './fix'
import { type CommandLine, HELP, parseCommandLine } from './flags'
import { init } from './init'
import { printResults } from './results'

type Command = (given: GivenOptions, host: Host, format: CommandLine['format']) => Promise<number>

const COMMANDS: Record<string, Command> = {
  verify: async (given, host, format) => printResults(await verify(given, host, eventOfWorkflow()), host, format),
  fix,
  init,
}

/** The command line may be a step of a workflow too. */
function eventOfWorkflow(): WorkflowEvent {
  const { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: file } = process.env
  const head =
    name === 'pull_request_target' && file
      ? JSON.parse(fs.readFileSync(file, 'utf8')).pull_request?.head?.sha
      : undefined
  return { name, pullRequest: head && { head } }
}

/** Gives the exit status. */
export async function runCli(args: string[]): Promise<number> {
  const host = new Host((line) => console.error(inert(line)))
  try {
    const { command, help, version, format, given } = parseCommandLine(args)
    if (version || help || !command || command === 'help') {
      console.log(version ? VERSION : HELP)
      return version || help || command ? 0 : 2
    }
    const run = Object.hasOwn(COMMANDS, command) ? COMMANDS[command] : undefined
    if (!run) throw new GateError('Unknown command.', suggestion(command, Object.keys(COMMANDS)))
    return await run(given, host, format)
  } catch (error) {
    const { message, tip } = host.explain(error)
    console.error([`Error: ${message}`, tip].map((line) => inert(host.secrets.hide(line))).join('\n'))
    return 2
  }
}
