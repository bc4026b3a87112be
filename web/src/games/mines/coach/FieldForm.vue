<script setup lang="ts">
/** A typed-in field's size and mines, and the field itself as text. */
import { computed, ref, useId, watch } from 'vue'
import { t } from '@/i18n'
import ChoiceField from '@/ui/ChoiceField.vue'
import { sizeName, SIZES } from '../sizes'
import { MOST_SIDE, readRows, resized } from './typed'

type Preset = keyof typeof SIZES

const rows = defineModel<string[]>('rows', { required: true })
const mines = defineModel<number>('mines', { required: true })
const id = useId()
const text = ref(rows.value.join('\n'))
const read = computed(() => readRows(text.value))
const fault = computed(() =>
  Array.isArray(read.value)
    ? undefined
    : t(`mines.typed.fault.${read.value.fault}`, { ...read.value, most: MOST_SIDE }),
)
const numbers = computed(() => ({
  width: rows.value[0]?.length ?? 0,
  height: rows.value.length,
  mines: mines.value,
}))
const preset = computed(() => sizeName(numbers.value) as Preset)

function apply(next: typeof numbers.value): void {
  rows.value = resized(rows.value, next.width, next.height)
  mines.value = next.mines
}

function change(name: keyof typeof numbers.value, { target }: Event): void {
  const field = target as HTMLInputElement
  if (field.reportValidity()) apply({ ...numbers.value, [name]: field.valueAsNumber })
}

const agree = (): boolean => Array.isArray(read.value) && read.value.join() === rows.value.join()
watch(read, (now) => Array.isArray(now) && !agree() && (rows.value = now))
// The visitor's own spelling stays for as long as it means the same.
watch(rows, (now) => agree() || (text.value = now.join('\n')))
</script>

<template>
  <ChoiceField
    :model-value="preset"
    :label="t('mines.size')"
    :choices="Object.keys(SIZES) as Preset[]"
    :text="(name) => t(`mines.sizeName.${name}`)"
    @update:model-value="$event && apply(SIZES[$event])"
  />
  <div class="numbers">
    <label v-for="(value, name) in numbers" :key="name" class="field">
      <span>{{ t(`mines.${name}`) }}</span>
      <input
        class="input"
        type="number"
        inputmode="numeric"
        required
        :min="name === 'mines' ? 0 : 1"
        :max="name === 'mines' ? numbers.width * numbers.height : MOST_SIDE"
        :value
        @change="change(name, $event)"
      />
    </label>
  </div>
  <div class="field">
    <span
      ><label :for="id">{{ t('mines.typed.text') }}</label></span
    >
    <textarea
      :id
      v-model="text"
      class="input"
      rows="6"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocorrect="off"
      :aria-invalid="!!fault"
      :aria-describedby="`${id}-note`"
    />
    <p :id="`${id}-note`" class="quiet" :class="{ fault }" role="status">
      {{ fault ?? t('mines.typed.legend') }}
    </p>
  </div>
  <button type="button" class="button" @click="rows = resized([], numbers.width, numbers.height)">
    {{ t('study.clear') }}
  </button>
</template>

<style scoped lang="scss">
.numbers {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 8px;
}

textarea {
  padding: 8px 12px;
  color: inherit;
  font:
    1rem/1.15 ui-monospace,
    monospace;
  letter-spacing: 0.2em;
  resize: vertical;
}

.quiet {
  font-size: 0.8rem;
}

.fault {
  color: var(--danger);
}
</style>
