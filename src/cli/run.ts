import type { GivenOptions } from '../options/schema'
import { verdictsText, writeOutputs } from '../report/files'
import { terminalText } from '../report/terminal'
import { inert } from '../report/words'
import { GateError } from '../support/errors'
import { Host } from '../support/host'
import { suggestion } from '../support/words'
import { verify } from '../verify/verify'
import { fix } from './fix'
import type { CommandLine } from './flags'
import { HELP, parseCommandLine } from './flags'
import { init } from './init'

type Command = (given: GivenOptions, host: Host, format: CommandLine['format']) => Promise<number>

const COMMANDS: Record<string, Command> = { verify: verifyCommand, fix, init }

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

async function verifyCommand(given: GivenOptions, host: Host, format: CommandLine['format']): Promise<number> {
  const run = await verify(given, host)
  const print = run.problem || format === 'json' ? console.error : console.log
  print(host.secrets.hideIn(terminalText(run)))
  const written = writeOutputs(run, host.secrets)
  if (written) print(inert(`Results and tests are in ${written.folder}`))
  if (format === 'json') process.stdout.write(verdictsText(run, host.secrets))
  return run.exitCode
}
