<script setup lang="ts">
import { useId } from 'vue'
import type { Color } from '@/api/types'
import { t } from '@/i18n'
import ChoiceField from '@/ui/ChoiceField.vue'
import { COLORS } from '../duel/words'

const RULES = ['freestyle', 'standard', 'renju']

const settings = defineModel<{ rule: string; size: number; first: Color }>({ required: true })
const sizeId = useId()

function change(changes: Partial<typeof settings.value>): void {
  const next = { ...settings.value, ...changes }
  settings.value = next.rule === 'renju' ? { ...next, first: 'black' } : next
}
</script>

<template>
  <ChoiceField
    :model-value="settings.rule"
    :label="t('gomoku.rule')"
    :choices="RULES"
    :text="(rule) => t(`gomoku.ruleName.${rule}`)"
    :hint="t(`gomoku.ruleHint.${settings.rule}`)"
    @update:model-value="change({ rule: $event })"
  />
  <ChoiceField
    v-if="settings.rule !== 'renju'"
    :model-value="settings.first"
    :label="t('gomoku.firstMove')"
    :choices="COLORS"
    :text="(color) => t(`gomoku.first.${color}`)"
    @update:model-value="change({ first: $event })"
  />
  <div class="field size">
    <span
      ><label :for="sizeId">{{ t('gomoku.size') }}</label></span
    >
    <input
      :id="sizeId"
      type="range"
      min="5"
      max="20"
      :value="settings.size"
      @input="change({ size: ($event.target as HTMLInputElement).valueAsNumber })"
    />
    <span aria-hidden="true">{{ settings.size }} × {{ settings.size }}</span>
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
