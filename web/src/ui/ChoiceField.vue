<script setup lang="ts" generic="Value extends string | number">
import { useId } from 'vue'

defineProps<{
  label: string
  choices: readonly Value[]
  text: (choice: Value) => string
  hint?: string
  unlabelled?: boolean
}>()
const chosen = defineModel<Value | undefined>()
const name = useId()
</script>

<template>
  <fieldset class="field" :aria-describedby="hint && name">
    <legend :class="{ 'visually-hidden': unlabelled }">{{ label }}</legend>
    <div class="choices">
      <label v-for="choice in choices" :key="choice">
        <input v-model="chosen" type="radio" :name="name" :value="choice" />
        {{ text(choice) }}
      </label>
    </div>
    <p v-if="hint" :id="name" class="quiet">{{ hint }}</p>
  </fieldset>
</template>

<style scoped lang="scss">
.choices {
  display: flex;
  flex-wrap: wrap;
  padding: 3px;
  border-radius: 12px;
  background: var(--sunken);
}

label {
  position: relative;
  display: grid;
  flex: auto;
  place-items: center;
  min-height: 40px;
  padding: 0 6px;
  border: 1px solid transparent;
  border-radius: 9px;
  color: var(--ink-soft);
  font-size: 0.9rem;
  font-weight: 600;

  &:has(:checked) {
    border-color: var(--accent);
    background: var(--surface);
    color: var(--accent);
  }
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}
</style>
