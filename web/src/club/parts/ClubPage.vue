<script setup lang="ts">
/** The frame of a page that is not a game: a heading, a line under it, and cards. */
import { useTitle } from '@/ui/title'

const { title } = defineProps<{ title: string; about?: string; narrow?: boolean }>()
// The marks keep a right-to-left name from reordering the rest of the tab's title.
useTitle(() => `\u2068${title}\u2069`)
</script>

<template>
  <div class="page" :class="{ narrow }">
    <div class="heading">
      <slot name="emblem" />
      <div class="words">
        <h1>
          <bdi>{{ title }}</bdi>
        </h1>
        <p v-if="about">{{ about }}</p>
      </div>
      <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
    </div>
    <slot />
  </div>
</template>

<style scoped lang="scss">
.page {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(16px, 2.4vw, 28px);
  max-width: 1000px;
  margin: auto;
  padding: clamp(8px, 2.6vw, 36px) max(var(--gutter), 14px) 56px;
}

.narrow {
  max-width: 680px;
}

.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 14px 16px;
}

.words {
  flex: 1 1 220px;
  min-width: 0;

  p {
    margin-top: 0.25em;
    color: var(--ink-soft);
  }
}

h1 {
  overflow: hidden;
  font-size: clamp(1.7rem, 3.6vw, 2.4rem);
  letter-spacing: -0.02em;
  overflow-wrap: anywhere;
}

// What the pages put inside.
.page :deep() {
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
    padding: clamp(16px, 2.4vw, 24px);

    h2 {
      font-size: 1.3rem;
    }
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(330px, 100%), 1fr));
    align-items: start;
    gap: clamp(16px, 2.4vw, 24px);
  }

  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(16px, 2.4vw, 24px);
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }

  .empty {
    padding: 28px 20px;
    border: 1px dashed var(--line);
    border-radius: var(--radius-small);
    color: var(--ink-soft);
    text-align: center;
    text-wrap: balance;
  }

  .stale {
    display: flex;
    align-items: center;
    gap: 10px;
    color: var(--danger);
    font-weight: 600;
  }

  .link {
    color: var(--accent);
    font-weight: 600;
  }
}
</style>
