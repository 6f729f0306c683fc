import { Stage as AnyStage } from '../../motion/stage.svelte';
import type { Tycoon, TycoonTable } from '../shapes';
import { actingOn } from './beats';

export class Stage extends AnyStage<Tycoon> {
  constructor(table: () => TycoonTable) {
    super(table, actingOn(table().board.squares.length));
  }
}
