/** Fetching Python's files, which are most of the site, with progress. */
import { cacheName } from './names'
import { release, siteUrl, type PythonPart } from './release'
import { status } from './status'

export type PythonFiles = Record<PythonPart, Uint8Array<ArrayBuffer>>

export async function downloadPython(): Promise<PythonFiles> {
  const totalBytes = Object.values(release.python).reduce((sum, { bytes }) => sum + bytes, 0)
  let arrivedBytes = 0

  async function download(part: PythonPart): Promise<Uint8Array<ArrayBuffer>> {
    const { path, bytes } = release.python[part]
    const url = new URL(path, siteUrl)
    const response = await fetch(url)
    if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`)
    const content = new Uint8Array(bytes)
    const reader = response.body.getReader()
    let filled = 0
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      content.set(piece.value, filled)
      filled += piece.value.length
      status.downloaded = (arrivedBytes += piece.value.length) / totalBytes
    }
    if (filled !== bytes) throw new Error(`${url} has ${filled} bytes, not ${bytes}`)
    await keep(url, content)
    return content
  }

  const [runtime, library, sources] = await Promise.all([
    download('runtime'),
    download('library'),
    download('sources'),
  ])
  return { runtime, library, sources }
}

/** Leaves a file where the service worker will look for it, so that it is fetched once whatever the host's headers. */
async function keep(url: URL, content: Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    const cache = await caches.open(cacheName(siteUrl, release.id))
    if (!(await cache.match(url))) await cache.put(url, new Response(content))
  } catch {
    // Plain HTTP has no caches, and storage may be full: the site then works, but not offline.
  }
}
