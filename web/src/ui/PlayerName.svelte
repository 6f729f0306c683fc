<!-- @component A name, which leads to a profile if it is an account's. -->
<script lang="ts">
  import { profilePath } from '../app/address';
  import Link from './Link.svelte';

  interface Props {
    name: string;
    id: string | null | undefined;
    account: boolean | undefined;
  }

  const { name, id, account }: Props = $props();
</script>

{#if account && id}<Link to={profilePath(id)}><bdi>{name}</bdi></Link>{:else}<bdi>{name}</bdi>{/if}
