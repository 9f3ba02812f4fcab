// A run as a watcher sees it, from either hero's side.

import type { GameEvent } from '../../engine/events.ts';
import { partnerIn } from '../../run/party.ts';
import type { Screen } from '../app/station.ts';
import type { Canvas } from '../canvas.ts';
import { keyLine } from '../hud/key-line.ts';
import type { Key } from '../input/reports.ts';
import { Ink } from '../palette.ts';
import type { Onlooker, Table } from '../screens/play/table.ts';
import { View } from '../view.ts';
import type { Guest } from './guest.ts';
import { guestEnding, openMenuFor } from './guest-menus.ts';

export interface SecondSeat {
  isFree(): boolean;
  take(): void;
}

export class Spectating implements Screen, Onlooker {
  readonly view: View;

  constructor(
    readonly guest: Guest,
    readonly table: Table,
    readonly seat: SecondSeat,
  ) {
    // The settings are read afresh through this, but hints are for those who play.
    this.view = new View(Object.create(guest.settings, { hints: { value: false } }));
    this.view.scene.mapKeeper = table.host.view.scene;
  }

  observe(events: readonly GameEvent[]): void {
    this.view.observe(this.table.run.world, events);
  }

  idle(): void {
    const { guest, table, view } = this;
    const { world } = table.run;
    view.animations.advance();
    if (table.outcome)
      guest.open(guestEnding(guest, world, view.scene.heroIn(world), table.outcome));
  }

  onKey(key: Key): void {
    const { scene } = this.view;
    if (key.phase !== 'press') return;
    if (key.name === 'tab') scene.seat = 1 - scene.seat;
    else if (key.name === 'enter') this.seat.take();
    else openMenuFor(this.guest, key);
  }

  draw(canvas: Canvas): void {
    const { run, pausedBy } = this.table;
    const keys = [
      ...(this.seat.isFree() ? ['Enter play the second hero'] : []),
      ...(partnerIn(run.world) ? ['Tab other hero'] : []),
      'Esc menu',
      'Q leave',
    ];
    this.view.draw(canvas, run.world, keyLine(keys.join(', ')));
    const status = pausedBy ? `Watching. Paused by ${pausedBy.name}.` : 'Watching.';
    canvas.text(1, canvas.height - 3, status, Ink.exit);
  }
}
