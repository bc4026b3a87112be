<script setup lang="ts">
/** Asks before a game in progress is given up for a new board. The press that opened it cannot answer it. */
import { onMounted, onUnmounted, ref, useTemplateRef } from 'vue'
import { t } from '@/i18n'

/** Longer than the gap in a double tap or a double click. */
const DEAF_MS = 600

const emit = defineEmits<{ confirm: []; close: [] }>()
const dialog = useTemplateRef('dialog')
const listening = ref(false)
let timer: ReturnType<typeof setTimeout> | undefined

function wait(): void {
  clearTimeout(timer)
  timer = setTimeout(() => (listening.value = true), DEAF_MS)
}

/** However long a run of quick presses goes on, none of them answers. */
function answer(giveUp: boolean): void {
  if (!listening.value) return wait()
  dialog.value?.close()
  if (giveUp) emit('confirm')
}

onMounted(() => {
  dialog.value?.showModal()
  wait()
})
onUnmounted(() => clearTimeout(timer))
</script>

<template>
  <dialog
    ref="dialog"
    class="card"
    role="alertdialog"
    aria-labelledby="give-up"
    aria-describedby="give-up-why"
    @close="emit('close')"
    @click.self="answer(false)"
    @keydown.f2.stop="$event.repeat || answer(true)"
  >
    <div>
      <h2 id="give-up">{{ t('mines.giveUp.ask') }}</h2>
      <p id="give-up-why" class="quiet">{{ t('mines.giveUp.why') }}</p>
      <p class="buttons">
        <button type="button" class="button primary" autofocus @click="dialog?.close()">
          {{ t('mines.giveUp.no') }}
        </button>
        <button
          type="button"
          class="button danger"
          aria-keyshortcuts="F2"
          :aria-disabled="!listening"
          @click="answer(true)"
        >
          {{ t('mines.giveUp.yes') }}
        </button>
      </p>
    </div>
  </dialog>
</template>

<style scoped lang="scss">
dialog {
  width: 340px;

  > div {
    display: grid;
    gap: 8px;
    padding: 18px;
  }
}

h2 {
  font-size: 1.25rem;
}

.buttons {
  display: flex;
  gap: 8px;
  margin-top: 6px;

  > * {
    flex: auto;
  }
}
</style>
