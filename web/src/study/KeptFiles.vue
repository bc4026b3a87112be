<script setup lang="ts">
/** The files that this browser has opened for review, newest first. */
import { findGame } from '@/games/registry'
import { languageTag, t } from '@/i18n'
import { recoverFocus } from '@/ui/focus'
import IconButton from '@/ui/IconButton.vue'
import { agoText } from '@/ui/time'
import { lineKey, type GameRecord } from './line'
import { useLoading } from './loading'
import { discard, recallAll } from './shelf'

const { value: files, load } = useLoading(async () =>
  (await recallAll<GameRecord>('records')).filter(({ value }) => findGame(value.game)),
)

const title = ({ game, players = [] }: GameRecord): string =>
  players.flatMap(({ name }) => name || []).join(' – ') || t(`${game}.name`)

async function forget(key: string, record: GameRecord): Promise<void> {
  await Promise.all([discard('records', key), discard('reviews', lineKey(record))])
  await load()
  await recoverFocus()
}
</script>

<template>
  <section v-if="files?.length" class="shelf" data-kept>
    <h2>{{ t('study.kept') }}</h2>
    <ul class="entries">
      <li v-for="{ key, value, savedMs } in files" :key class="card">
        <RouterLink :to="`/review/file/${key}`">
          <strong>{{ title(value) }}</strong>
          <span class="quiet">
            {{ t(`${value.game}.name`) }} · {{ t('study.moveCount', value.moves.length) }} ·
            {{ agoText(savedMs, Date.now(), languageTag()) }}
          </span>
        </RouterLink>
        <IconButton
          class="plain"
          icon="close"
          :label="t('study.forget', { name: title(value) })"
          @click="forget(key, value)"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped lang="scss">
li {
  display: flex;
  align-items: center;
  padding-right: 6px;

  &:has(a:hover) {
    border-color: var(--accent);
  }
}

a {
  display: grid;
  flex: 1;
  padding: 10px 14px;
  border-radius: var(--radius);
  overflow-wrap: anywhere;
  text-decoration: none;
}
</style>
