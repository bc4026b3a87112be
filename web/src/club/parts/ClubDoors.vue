<script setup lang="ts">
/** On the home page, under the games: the ways to other people. */
import DoorList from '@/ui/DoorList.vue'
import { places } from '../places'
</script>

<template>
  <DoorList :doors="places()" />
</template>
