<script setup lang="ts">
import type { Color } from '@/api/types'
import { t } from '@/i18n'
import ChoiceField from '@/ui/ChoiceField.vue'
import { COLORS } from '../duel/words'
import { RULES } from './rules'
import SizeField from './SizeField.vue'

const OPENINGS = ['free', 'swap2']

const settings = defineModel<{ rule: string; size: number; first: Color; opening: string }>({
  required: true,
})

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
  <SizeField :model-value="settings.size" @update:model-value="change({ size: $event })" />
</template>
