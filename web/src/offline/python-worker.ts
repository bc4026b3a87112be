/** The web worker that runs Python. Its first message brings the files; it answers the rest in order. */
import { loadPyodide, type Lockfile } from 'pyodide'
import { info } from 'pyodide/pyodide-lock.json'
import type { PythonFiles } from './download'

export type WorkerRequest = (PythonFiles & { glueUrl: string }) | string
/** `null` says that Python has started. */
export type WorkerReply = { text: string | null } | { failure: string; fatal: boolean }

const send = (reply: WorkerReply): void => postMessage(reply)

async function start({ runtime, library, sources, glueUrl }: Exclude<WorkerRequest, string>) {
  // Pyodide takes its two files only through `fetch`. This also spares us hosts that do not know wasm's type.
  self.fetch = async (url) =>
    String(url).endsWith('.wasm')
      ? new Response(runtime, { headers: { 'Content-Type': 'application/wasm' } })
      : new Response(library)
  const pyodide = await loadPyodide({
    indexURL: '.',
    lockFileContents: { info, packages: {} } as Lockfile,
    createPyodideModule: (await import(/* @vite-ignore */ glueUrl)).default,
  })
  pyodide.unpackArchive(sources, 'zip')
  const answer: (request: string) => string = pyodide.pyimport('banmen.offline.bridge').answer

  self.onmessage = ({ data }: MessageEvent<string>) => {
    try {
      send({ text: answer(data) })
    } catch (error) {
      send({ failure: String(error), fatal: !(error instanceof pyodide.ffi.PythonError) })
    }
  }
  send({ text: null })
}

const fail = (error: unknown): void => send({ failure: String(error), fatal: true })
self.onmessage = ({ data }) => start(data).catch(fail)
// When the browser cannot run its WebAssembly, Pyodide only warns, and never finishes loading.
const instantiate = WebAssembly.instantiateStreaming
WebAssembly.instantiateStreaming = (...given) =>
  instantiate(...given).catch((error: unknown) => {
    fail(error)
    throw error
  })
