<script setup lang="ts">
import { transport } from '#transport'
import { computed, shallowRef } from 'vue'
import { HallError } from '@/api/transport'
import type { View } from '@/api/types'
import { findGame } from '@/games/registry'
import { errorText, t } from '@/i18n'
import { useHall } from '@/stores/hall'
import { useNotices } from '@/stores/notices'
import MissingPage from '@/ui/MissingPage.vue'
import GameRoom from './GameRoom.vue'

const { id } = defineProps<{ id: string }>()
const hall = useHall()
const notices = useNotices()
const view = shallowRef<View>()
const failure = shallowRef<unknown>()
const game = computed(() => view.value && findGame(view.value.game))
const hasCode = (error: unknown, code: string): boolean => error instanceof HallError && error.code === code

async function takeSeat(): Promise<View> {
  try {
    return await transport.join(id)
  } catch (error) {
    if (!hasCode(error, 'seats-taken')) throw error
    notices.showError(error)
    return transport.getGame(id)
  }
}

async function enter(): Promise<void> {
  failure.value = undefined
  try {
    await hall.load()
    const found = await transport.getGame(id)
    view.value = found.actions.includes('join') ? await takeSeat() : found
  } catch (error) {
    failure.value = error
  }
}

void enter()
</script>

<template>
  <GameRoom v-if="view && game" :first="view" :game="game" />
  <MissingPage v-else-if="view || hasCode(failure, 'not-found')" />
  <div v-else-if="failure" class="wait">
    <p role="alert">{{ errorText(failure) }}</p>
    <button type="button" class="button primary" @click="enter">{{ t('app.retry') }}</button>
  </div>
  <p v-else class="wait quiet" role="status"><i class="spinner" />{{ t('app.loading') }}</p>
</template>

<style scoped>
.wait {
  display: grid;
  justify-items: center;
  gap: 14px;
  padding: 28vh 20px 0;
  text-align: center;
}
</style>
