<script setup lang="ts">
/** A form with one button, which runs `step` and shows why if the hall refuses. */
import { shallowRef } from 'vue'
import { errorText } from '@/i18n'
import { vSteady } from '@/play/steady'
import { useStep } from '../requests'

const { step, look = 'primary' } = defineProps<{
  step: () => unknown
  label: string
  look?: 'primary' | 'danger' | 'ordinary'
  /** The button stands beside the one field. */
  inline?: boolean
  /** The step cannot be taken back, and there is nothing to fill in first. */
  final?: boolean
}>()
const failure = shallowRef<unknown>()
const { busy, run } = useStep((error) => (failure.value = error))

function submit(): void {
  failure.value = undefined
  void run(step)
}
</script>

<template>
  <form :class="{ inline }" @submit.prevent="submit" @input="failure = undefined">
    <slot />
    <p v-if="failure" class="failure" role="alert">{{ errorText(failure) }}</p>
    <button v-steady="final && label" class="button" :class="look" :aria-busy="busy">
      <i v-if="busy" class="spinner" />{{ label }}
    </button>
  </form>
</template>

<style scoped lang="scss">
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
}

.inline {
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 8px;

  .failure {
    grid-area: 2 / span 2;
  }
}
</style>
