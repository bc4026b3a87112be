/** Starting Python in its worker, and calling `banmen.offline.calls` there. */
import glue from 'pyodide/pyodide.asm.mjs?url'
import { HallError } from '@/api/transport'
import { downloadPython } from './download'
import type { WorkerReply, WorkerRequest } from './python-worker'
import { siteUrl } from './release'
import type { SavedGame } from './saved-games'
import { status } from './status'

export interface Reply<Value> {
  value: Value
  error?: { code: string; detail: string }
  /** The game, if the call changed it. */
  saved?: SavedGame
}

type Send = (request: WorkerRequest) => Promise<string | null>

let running: Promise<Send> | undefined

function stopped(cause: unknown): HallError {
  console.error(cause)
  running = undefined
  status.python = 'failed'
  return new HallError('python-failed', String(cause))
}

function openWorker(): Send {
  const worker = new Worker(new URL('./python-worker.ts', import.meta.url), { type: 'module' })
  const waiting: { resolve(text: string | null): void; reject(error: HallError): void }[] = []

  function stop(cause: string): void {
    worker.terminate()
    const error = stopped(cause)
    waiting.splice(0).forEach(({ reject }) => reject(error))
  }

  worker.onerror = (event) => stop(event.message)
  worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
    if ('text' in data) return waiting.shift()?.resolve(data.text)
    if (data.fatal) return stop(data.failure)
    console.error(data.failure)
    waiting.shift()?.reject(new HallError('server-error', data.failure))
  }
  return (request) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject })
      worker.postMessage(request)
    })
}

async function start(): Promise<Send> {
  Object.assign(status, { python: 'loading', downloaded: 0 })
  try {
    const files = await downloadPython()
    const send = openWorker()
    await send({ ...files, glueUrl: new URL(glue, import.meta.url).href })
    status.python = 'ready'
    return send
  } catch (error) {
    throw error instanceof HallError ? error : stopped(error)
  }
}

/** Resolves once Python runs. After a failure, the next call tries again. */
export const startPython = (): Promise<Send> => (running ??= start())

export async function callPython<Value>(call: string, args: object, game?: SavedGame): Promise<Reply<Value>> {
  status.wanted = true
  const send = await startPython()
  const about = game && { table: game.table ?? null }
  const request = { call, arguments: args, base_url: siteUrl, now_ms: Date.now(), ...about }
  return JSON.parse(String(await send(JSON.stringify(request))))
}

export function valueOf<Value>({ value, error }: Reply<Value>): Value {
  if (error) throw new HallError(error.code, error.detail)
  return value
}
