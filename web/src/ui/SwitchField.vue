<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; hint: string; disabled?: boolean }>()
const on = defineModel<boolean>()
const id = useId()
</script>

<template>
  <div class="switch">
    <label :for="id">{{ label }}</label>
    <input :id="id" v-model="on" type="checkbox" role="switch" :disabled :aria-describedby="`${id}-hint`" />
    <p :id="`${id}-hint`" class="quiet">{{ hint }}</p>
  </div>
</template>

<style scoped lang="scss">
.switch {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  column-gap: 14px;
  font-size: 0.9rem;
  line-height: 1.3;
}

label {
  font-weight: 600;

  // The whole row is the target.
  &::after {
    content: '';
    position: absolute;
    inset: 0;
  }
}

input {
  position: relative;
  grid-row: span 2;
  width: 46px;
  height: 28px;
  margin: 0;
  border: 1px solid var(--ink-soft);
  border-radius: 14px;
  background: var(--sunken);
  appearance: none;
  cursor: pointer;
  transition: background-color 0.15s;
  forced-color-adjust: none;

  &::before {
    content: '';
    position: absolute;
    top: 4px;
    left: 4px;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--ink-soft);
    transition: translate 0.15s;
  }

  &:checked {
    border-color: transparent;
    background: var(--accent);

    &::before {
      background: var(--on-accent);
      translate: 18px;
    }
  }

  &:disabled {
    opacity: 0.35;
    cursor: default;
  }
}
</style>
