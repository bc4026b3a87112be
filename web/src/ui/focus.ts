import { nextTick } from 'vue'

/** If the control that had the focus has gone, gives it to the board, or else to the page. */
export async function recoverFocus(): Promise<void> {
  await nextTick()
  if (document.activeElement !== document.body) return
  const board = document.querySelector<HTMLElement>('[role=grid] [tabindex="0"]')
  const target = board ?? document.querySelector('main')
  target?.focus({ preventScroll: true })
}
