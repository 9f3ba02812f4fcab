// The host's screen for guests: where to listen, the line to send, and who is there.

import type { Hosting, Invitation, NetworkAddress } from '../app/hosting.ts';
import type { Screen, Station } from '../app/station.ts';
import { bold, type Canvas } from '../canvas.ts';
import { Ink } from '../palette.ts';
import { Menu, orNotice, paragraph, plain, type Row } from '../widgets/menu.ts';

const TITLE = 'Invite a friend';
const CHOOSE = [
  'A friend joins with one ssh line, and installs nothing.',
  'Nothing listens yet. Which address should the game open?',
];
const SEND = 'Send your friend this line, to type in any terminal:';
const CHECK = 'The first time, ssh asks them to accept this fingerprint:';
const REACH = {
  local: 'Only this computer can call it, or a tunnel that ends here.',
  network: 'Whoever can reach this address can call it, but needs the code to come in.',
};

class InvitationMenu extends Menu {
  override draw(canvas: Canvas): void {
    canvas.showsSecret = true;
    super.draw(canvas);
  }
}

export function invitationScreen(app: Station, hosting: Hosting): Screen {
  const addresses = hosting.addresses();
  let isOpening = false;
  let listed = '';
  const addressRow = ({ address, network, isLocal }: NetworkAddress): Row => ({
    ...plain(address),
    value: [[isLocal ? 'this computer' : network, Ink.dim]],
    detail: REACH[isLocal ? 'local' : 'network'],
    choose() {
      if (isOpening) return;
      isOpening = true;
      void hosting
        .invite(address)
        .catch(orNotice(app, 'Cannot invite anyone'))
        .finally(() => {
          isOpening = false;
          app.host.wake();
        });
    },
  });
  const lineRows = ({ line, fingerprint, isLocal }: Invitation, width: number): Row[] => [
    ...paragraph(SEND, width),
    ...paragraph(line, width, bold(Ink.gold)),
    ...paragraph(CHECK, width),
    ...paragraph(fingerprint, width, Ink.exit),
    ...(isLocal ? paragraph(REACH.local, width, Ink.dim) : []),
    plain(''),
    {
      ...plain('Go on'),
      detail: 'The first to call plays. Up to eight more watch.',
      choose: () => app.close(),
    },
    {
      ...plain('Close the door'),
      detail: 'Stops listening, and ends this line. Whoever is in stays in.',
      choose: () => hosting.closeDoor(),
    },
  ];
  const guestRows = (): Row[] =>
    hosting.guests.map((guest) => ({
      ...plain(`Remove ${guest.name}`),
      value: [[`${guest.state}, from ${guest.address}`, Ink.dim]],
      detail: 'Hangs up on them. The line changes, so that they cannot come back.',
      choose: () => hosting.remove(guest),
    }));
  const menu: Menu = new InvitationMenu(app, {
    title: TITLE,
    width: 78,
    keys: 'Enter choose, Esc back',
    pauses: true,
    detailRows: 1,
    rows(width) {
      // When the list changes, an Enter must not open a network, or remove a guest, by chance.
      const listing = `${hosting.invitation?.line} ${hosting.guests.length}`;
      if (listing !== listed) menu.selectFirst();
      listed = listing;
      return [
        ...paragraph(hosting.news, width, bold(Ink.fire)),
        ...(hosting.invitation
          ? lineRows(hosting.invitation, width)
          : [
              ...CHOOSE.flatMap((text) => paragraph(text, width)),
              plain(''),
              ...addresses.map(addressRow),
            ]),
        ...guestRows(),
      ];
    },
  });
  return menu;
}

/** Its rows of the pause menu. */
export function hostingRows(app: Station, hosting: Hosting): Row[] {
  const { seated, guests, invitation } = hosting;
  const state = guests.length > 0 ? `${guests.length} here` : invitation ? 'open' : '';
  const invite: Row = {
    ...plain(TITLE),
    value: [[state, Ink.dim]],
    detail: 'They play the second hero, over ssh. This also lists who is there.',
    choose: () => app.open(invitationScreen(app, hosting)),
  };
  if (seated?.state !== 'paused') return [invite];
  const playOn: Row = {
    ...plain(`Play on without ${seated.name}`),
    detail: 'Their hero is safe until they resume.',
    choose() {
      hosting.playOn();
      app.close();
    },
  };
  return [playOn, invite];
}
