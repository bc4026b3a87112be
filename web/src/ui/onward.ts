import { useRouter, type RouteLocationRaw } from 'vue-router'

/**
 * For a step that takes time and gives the page to go on to. A visitor who has set off elsewhere in the meantime is
 * left there. Whether they were taken on is the answer.
 */
export function useOnward() {
  const router = useRouter()
  return async (
    step: () => Promise<RouteLocationRaw | undefined>,
    how: 'push' | 'replace' = 'push',
  ): Promise<boolean> => {
    const { path } = router.currentRoute.value
    // Not the current route, which stays the same while another page is being fetched.
    let boundFor = path
    const unwatch = router.beforeEach((to) => void (boundFor = to.path))
    const next = await step().finally(unwatch)
    if (!next || boundFor !== path) return false
    await router[how](next)
    return true
  }
}
