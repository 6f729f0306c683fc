import { Stage as AnyStage } from '../../motion/stage.svelte';
import type { Isle, IsleTable } from '../shapes';
import { actingOn } from './beats';

export class Stage extends AnyStage<Isle> {
  constructor(table: () => IsleTable) {
    super(table, actingOn(table().board));
  }
}
