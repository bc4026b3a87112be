<script setup lang="ts">
/** The layout of every study page. On a phone: `stage`, `lead`, `summary`, then the rest. */
import { computed } from 'vue'

const { board } = defineProps<{ board: string[] }>()
/** A wide board takes the summary's column too. */
const broad = computed(() => (board[0]?.length ?? 0) > 1.3 * board.length)
</script>

<template>
  <div class="study-room" :class="{ broad, summarised: $slots.summary }">
    <div class="stage"><slot name="stage" /></div>
    <div class="column lead"><slot name="lead" /></div>
    <div v-if="$slots.summary" class="column summary"><slot name="summary" /></div>
    <div v-if="$slots.default" class="column rest"><slot /></div>
  </div>
</template>

<style lang="scss" src="../tags.scss"></style>

<style scoped lang="scss">
@use '@/styles/layout';

$side: 320px;
$summary: 290px;
$gap: 24px;

@mixin two-columns {
  --board-width: calc(100vw - 2 * var(--gutter) - #{$side + $gap + 16px});
  grid-template: 'stage lead' min-content 'stage rest' 1fr 'summary rest' / auto $side;

  @each $area in stage, lead, summary, rest {
    > .#{$area} {
      grid-area: #{$area};
    }
  }
}

.study-room {
  // What the header and everything in the stage but the board take of the screen's height.
  --around-board: 132px;
  --board-width: min(100vw - 2 * var(--gutter), 640px);
  --board-size: min(var(--board-width), max(100svh - var(--around-board) - 130px, 344px));
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  justify-content: center;
  gap: 10px $gap;
  padding: 0 var(--gutter) 16px;

  &:has(.graph-slot) {
    --around-board: 224px;
  }

  @include layout.wide {
    @include two-columns;
    --board-size: min(var(--board-width), max(100svh - var(--around-board), 320px), 860px);
  }

  @include layout.sideways {
    @include two-columns;
    --board-size: min(var(--board-width), 100svh - 108px);
  }

  @media (min-width: 1180px) and (min-height: 500px) {
    &.summarised:not(.broad) {
      --board-width: calc(100vw - 2 * var(--gutter) - #{$side + $summary + 2 * $gap + 16px});
      grid-template: 'summary stage lead' min-content 'summary stage rest' 1fr / #{$summary} auto $side;
    }
  }
}

.stage,
.column {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-self: center;
}

.stage {
  width: var(--board-size);

  .broad > & {
    width: min(var(--board-width), 1100px);
  }
}

.column {
  gap: 10px;
  width: min(100%, 560px);
}

@include layout.wide {
  .lead,
  .summary {
    padding-top: 8px;
  }

  // Its content must not stretch the board's column.
  .summary {
    width: 0;
    min-width: 100%;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    align-items: start;
  }
}
</style>
