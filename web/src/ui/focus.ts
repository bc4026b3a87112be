import { nextTick } from 'vue'

/** If the control that had the focus has gone, gives it to the board or to `wanted`, or else to the page. */
export async function recoverFocus(wanted = '[role=grid] [tabindex="0"]'): Promise<void> {
  await nextTick()
  if (document.activeElement !== document.body) return
  const target = document.querySelector<HTMLElement>(wanted) ?? document.querySelector('main')
  target?.focus({ preventScroll: true })
}
