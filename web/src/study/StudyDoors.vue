<script setup lang="ts">
/** On the home page, under the games: the ways to study them. */
import { computed } from 'vue'
import { t } from '@/i18n'
import DoorList from '@/ui/DoorList.vue'
import { dueCards } from './practice/deck'

const ICONS = { analysis: 'search', practice: 'target', import: 'upload' } as const

const due = dueCards().length
const doors = computed(() =>
  Object.entries(ICONS).map(([door, icon]) => {
    const calls = door === 'practice' && due > 0
    const about = calls ? t('doors.practiceDue', due) : t(`doors.${door}About`)
    return { to: `/${door}`, icon, name: t(`doors.${door}`), about, calls }
  }),
)
</script>

<template>
  <DoorList :doors />
</template>
