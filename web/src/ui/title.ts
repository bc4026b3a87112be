import { watchEffect } from 'vue'

/** Keeps the tab's title in step with the page. */
export function useTitle(title: () => string | undefined): void {
  watchEffect(() => (document.title = [title(), 'Banmen'].filter(Boolean).join(' · ')))
}
