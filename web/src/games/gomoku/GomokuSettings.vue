<script setup lang="ts">
import { useId } from 'vue'
import type { Color } from '@/api/types'
import { t } from '@/i18n'
import ChoiceField from '@/ui/ChoiceField.vue'
import { COLORS } from '../duel/words'

const RULES = ['freestyle', 'standard', 'renju']
const OPENINGS = ['free', 'swap2']

const settings = defineModel<{ rule: string; size: number; first: Color; opening: string }>({
  required: true,
})
const sizeId = useId()

const blackOpens = ({ rule, opening }: typeof settings.value): boolean =>
  rule === 'renju' || opening === 'swap2'

function change(changes: Partial<typeof settings.value>): void {
  const next = { ...settings.value, ...changes }
  settings.value = blackOpens(next) ? { ...next, first: 'black' } : next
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
    :model-value="settings.opening"
    :label="t('swap2.opening')"
    :choices="OPENINGS"
    :text="(opening) => t(`swap2.name.${opening}`)"
    :hint="t(`swap2.hint.${settings.opening}`)"
    @update:model-value="change({ opening: $event })"
  />
  <ChoiceField
    v-if="!blackOpens(settings)"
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
