// The choice at an altar or an event. The game waits while it is open.

import type { CharmId } from '../../../content/charms/charms.ts';
import {
  CHARMS,
  CHARMS_FOR_BONUS,
  describeCharm,
  partnersOf,
  SCHOOLS,
} from '../../../content/charms/charms.ts';
import type { FloorEvent } from '../../../content/events/event.ts';
import { EVENTS } from '../../../content/events/index.ts';
import { hasEffect } from '../../../engine/actors/actor.ts';
import type { Choice } from '../../../engine/places.ts';
import { altarGoldAt } from '../../../run/altars.ts';
import { whyNotChoose } from '../../../run/offers.ts';
import type { Span } from '../../canvas.ts';
import { bold } from '../../canvas.ts';
import { choosesInMenu } from '../../input/keys.ts';
import { Ink } from '../../palette.ts';
import { capitalised } from '../../text/wording.ts';
import { wrap } from '../../text/wrap.ts';
import type { Row } from '../../widgets/menu.ts';
import { Menu, paragraph, plain } from '../../widgets/menu.ts';
import { bonusesOf, schoolProgress } from './goods.ts';
import type { LiveRun } from './live-run.ts';

export function offerMenu(live: LiveRun): Menu {
  const { app, world, hero } = live;
  const { from, options } = hero.offer as Choice;
  const event = from === 'event' && world.event ? EVENTS[world.event.id] : null;
  let answer: Span[] = [];
  const heading = (number: number, label: Span[], value: Span[] = []): Row => ({
    label: [[`${number}  `, Ink.faint], ...label],
    value,
    choose() {
      answer = live.command({ verb: 'choose', option: number }).slice(0, 1);
      if (!hero.offer) app.close();
    },
  });
  const indented = (text: string, width: number, ink: number): Row[] =>
    wrap(text, width - 3).map((line) => plain(`   ${line}`, ink));

  const charmRows = (id: CharmId, index: number, width: number): Row[] => {
    const { name, school, hasPrice, needs } = CHARMS[id];
    const partners = partnersOf(id, hero);
    const advice =
      partners.length > 0
        ? `Works with your ${partners.join(', ')}.`
        : needs
          ? `Nothing that you hold makes enemies ${CHARMS[id].wants.join(' or ')} yet.`
          : '';
    return [
      heading(
        index + 1,
        [
          [name, bold(SCHOOLS[school].colour)],
          [hasPrice ? '  has a price' : '', Ink.danger],
        ],
        hasEffect(hero, id) ? [['owned', Ink.dim]] : schoolProgress(hero, id),
      ),
      ...indented(describeCharm(id, hero), width, Ink.text),
      ...indented(advice, width, partners.length > 0 ? Ink.good : Ink.dim),
      ...bonusesOf(hero, id).flatMap((bonus) => indented(bonus, width, Ink.gold)),
      plain(''),
    ];
  };

  const eventRows = (
    { options: terms }: FloorEvent,
    option: string,
    index: number,
    width: number,
  ): Row[] => [
    heading(index + 1, [
      [capitalised(option), bold(whyNotChoose(world, hero, index + 1) ? Ink.dim : Ink.gold)],
    ]),
    ...indented(terms[option]?.terms(world, hero) ?? '', width, Ink.text),
    plain(''),
  ];

  const rows = (width: number): Row[] => {
    const body = event
      ? [
          ...paragraph(event.description, width, Ink.exit),
          plain(''),
          ...options.flatMap((option, index) => eventRows(event, option, index, width)),
        ]
      : [
          ...options.flatMap((id, index) => charmRows(id as CharmId, index, width)),
          heading(options.length + 1, [
            [`Take ${altarGoldAt(world.depth)} gold instead`, Ink.gold],
          ]),
        ];
    return answer.length > 0 ? [...body, { label: answer }] : body;
  };

  return new Menu(app, {
    title: event
      ? `${event.name} (you have $${hero.gold})`
      : `Altar: choose one (${CHARMS_FOR_BONUS} of a school bring a bonus)`,
    width: 78,
    keys: 'Up/Down select, Enter or digit take, Esc leave it for now',
    padKeys: 'Up/Down select, Enter take, Esc leave it for now',
    toggle: 'use',
    rows,
    onKey({ name }) {
      // The key that continued the run may still be down.
      if (choosesInMenu(app.settings.keys, name) && app.latestKey.isHeld) return true;
      const choices = rows(78).filter(({ choose }) => choose);
      const picked = /^[1-9]$/.test(name) ? choices[Number(name) - 1] : undefined;
      picked?.choose?.();
      return picked !== undefined;
    },
  });
}
