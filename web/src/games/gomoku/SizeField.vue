<script setup lang="ts">
import { useId } from 'vue'
import { t } from '@/i18n'

const size = defineModel<number>({ required: true })
const id = useId()
</script>

<template>
  <div class="field size">
    <span
      ><label :for="id">{{ t('gomoku.size') }}</label></span
    >
    <input :id v-model.number="size" type="range" min="5" max="20" />
    <span aria-hidden="true">{{ size }} × {{ size }}</span>
  </div>
</template>

<style scoped lang="scss">
.size {
  grid-template-columns: auto minmax(0, 1fr) 3.8em;
  align-items: center;
  gap: 12px;
  text-align: right;

  input {
    height: 32px;
    accent-color: var(--accent);
  }
}
</style>
