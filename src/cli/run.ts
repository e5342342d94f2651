import type { GivenOptions } from '../options/table'
import { inert } from '../report/inert'
import { GateError } from '../support/errors'
import { Host } from '../support/host'
import { suggestion } from '../support/words'
import { verify } from '../verify/verify'
import type { CommandLine } from './flags'
import { HELP, parseCommandLine } from './flags'

type Command = (given: GivenOptions, host: Host, format: CommandLine['format']) => Promise<number>

const COMMANDS: Record<string, Command> = {
  async verify(given, host, format) {
    const run = await verify(given, host)
    return (await import('./results')).printResults(run, host, format)
  },
  fix: async (given, host) => (await import('./fix')).fix(given, host),
  init: async (given, host) => (await import('./init')).init(given, host),
}

/** Gives the exit status. */
export async function runCli(args: string[]): Promise<number> {
  const host = new Host(
    (line) => console.error(inert(line)),
    () => import('./results'),
  )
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
