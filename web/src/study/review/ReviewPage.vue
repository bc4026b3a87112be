<script setup lang="ts">
import { t } from '@/i18n'
import { useTitle } from '@/ui/title'
import { loadLine } from '../explorer'
import { useLoading } from '../loading'
import LoadNote from '../parts/LoadNote.vue'
import ReviewRoom from './ReviewRoom.vue'
import { loadSource, type Origin } from './source'

const { kind, id } = defineProps<Origin>()
const {
  value: found,
  failure,
  load,
} = useLoading(async () => {
  const source = await loadSource({ kind, id })
  return { source, explorer: await loadLine(source.record) }
})
useTitle(() =>
  [t('play.review'), found.value && t(`${found.value.source.record.game}.name`)].filter(Boolean).join(' · '),
)
</script>

<template>
  <ReviewRoom v-if="found" v-bind="found" />
  <LoadNote v-else :failure @retry="load" />
</template>
