// The second hero, in a guest's hands.

import type { GameEvent } from '../../engine/events.ts';
import type { Command } from '../../run/input.ts';
import { isTimeToLook, keysInView } from '../app/discoveries.ts';
import type { Screen } from '../app/station.ts';
import type { Span } from '../canvas.ts';
import { codexMenu } from '../screens/guides/codex.ts';
import { HeroScreen } from '../screens/play/hero-screen.ts';
import { panelsRow } from '../screens/play/panels.ts';
import type { Table } from '../screens/play/table.ts';
import { plain } from '../widgets/menu.ts';
import type { Guest } from './guest.ts';
import { guestEnding, guestMenu } from './guest-menus.ts';

export class GuestPlay extends HeroScreen {
  constructor(
    override readonly app: Guest,
    readonly table: Table,
  ) {
    super(app, table.run.world, 1, app.name);
    this.view.scene.mapKeeper = table.host.view.scene;
  }

  override observe(events: readonly GameEvent[]): void {
    const { app, world, hero, view } = this;
    super.observe(events);
    if (!isTimeToLook(world)) return;
    for (const key of keysInView(world, hero, view.scene.sightIn(world))) app.progress.met.add(key);
  }

  override idle(): void {
    super.idle();
    const { outcome } = this.table;
    if (outcome) this.app.open(guestEnding(this.app, this.world, this.hero, outcome));
  }

  /** What was typed at a frozen screen arrives all at once, and must spend no potion. */
  override command(command: Command): Span[] {
    return this.table.guest === this ? super.command(command) : [];
  }

  /** A guest who cannot see stops no one. Their hero is kept safe instead. */
  override interrupt(): void {
    this.letGo();
  }

  protected acceptsInput(): boolean {
    return this.world.outcome === 'playing';
  }

  protected pauseMenu(quitting: boolean): Screen {
    const { app } = this;
    return guestMenu(app, quitting, [
      panelsRow(app, this.panels),
      { ...plain('Codex'), choose: () => app.open(codexMenu(app)) },
    ]);
  }

  protected notices(): Span[] {
    return this.pauseNotices('.');
  }
}
