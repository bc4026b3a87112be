/** The page's side of the service worker: registering it, and hearing of a new release. */
import { release } from './release'
import serviceWorkerUrl from './service-worker?worker&url'
import { status } from './status'

export async function install(): Promise<void> {
  try {
    const workers = navigator.serviceWorker
    // Each side tells the other its release.
    const greet = (): void => workers.controller?.postMessage(release.id)
    workers.onmessage = ({ data }) => (status.newRelease = data !== release.id)
    workers.oncontrollerchange = greet
    greet()
    const registration = await workers.register(serviceWorkerUrl)
    // An installed site can stay open for weeks, and browsers look for a new release only when a page loads.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => undefined)
    })
  } catch {
    // Plain HTTP and some private windows have no service workers: the site then works, but not offline.
  }
}
