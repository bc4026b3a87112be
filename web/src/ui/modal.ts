import { onMounted, type ShallowRef } from 'vue'

/** Shows a dialog from the moment it is there. A press outside closes it, but not the rest of a double tap that opened it. */
export function useModal(dialog: Readonly<ShallowRef<HTMLDialogElement | null>>): void {
  let pressBeganHere = false

  function pressed(event: MouseEvent): void {
    pressBeganHere ||= event.detail <= 1
    if (!pressBeganHere) {
      event.preventDefault()
      event.stopPropagation()
    } else if (event.type === 'mousedown' && event.target === dialog.value) dialog.value?.close()
  }

  onMounted(() => {
    dialog.value?.addEventListener('mousedown', pressed, { capture: true })
    dialog.value?.addEventListener('click', pressed, { capture: true })
    dialog.value?.showModal()
  })
}
