import type { BossId } from '../../content/enemies/bestiary.ts';
import type { Phase } from '../../engine/actors/fight.ts';
import type { EnemyId } from '../../engine/ids.ts';

/** Rows from the top, facing right, all as wide as each other. `o` is an eye. */
type Figure = readonly string[];

interface Costume {
  /** Two frames of breathing, and the pose of a telegraph. */
  idle: readonly [Figure, Figure];
  poised: Figure;
  ink: number;
  eye: string;
}

/** Splits a drawing of three figures, side by side and parted by `!`, into a costume. */
function costume(ink: number, eye: string, drawing: string): Costume {
  const rows = drawing.split('\n').slice(1, -1);
  const figure = (index: number): Figure => rows.map((row) => row.split('!')[index + 1] as string);
  return { idle: [figure(0), figure(1)], poised: figure(2), ink, eye };
}

const WARDEN = String.raw`
!  _nn_  !  _nn_  !8 _nn_ 8!
! [ oo ] ! [ oo ] !\[ oo ]/!
!/|####|8!||####|8! |####| !
! _|  |_F! _/  |_F! _/  \_ !
`;

const WARDEN_BROKEN = String.raw`
!  _n ,  !  , n_  !8 _n , 8!
! [ oo/  !  \oo ] !\[ oo/ /!
!/|#/##|8!||##\#|8! |#/##| !
! _|  |_F! _/  |_F! _/  \_ !
`;

const TITHE = String.raw`
!   /\   !   /\   !u  /\  u!
!.-(oo)-.!_.(oo)-'!'-(oo)-'!
!u /$$\ u!u /$$\ u!  /$$\  !
! /~~~~\ ! /-~~-\ ! /~~~~\ !
`;

const TITHE_RAGGED = String.raw`
!  \/\/  !  \/\/  !$ \/\/ $!
!.-(oo)-.!'-(oo)._!'-(oo)-'!
!$ }$$\ $!$ /$$( $!  }$$(  !
! /'/\'\ ! /\''/\ ! /'/\'\ !
`;

const VITIUM_CROWNED = String.raw`
!  \ /\ /  !  \ /\ /  !w \ /\ / w!
!  .(oo).  !  .(oo).  !\ .(oo). /!
! //|><|\\ ! /||><||\ ! \\|><|// !
! m |##| m ! m |##| m !   |##|   !
!  _/  \_  !  _/  \_  !  _/  \_  !
`;

const VITIUM_WINGED = String.raw`
!/\ \/\/ /\!   \/\/   !\\ \/\/ //!
!\ \(oo)/ /!/\_(oo)_/\! \\(oo)// !
! \/|vv|\/ !\/||vv||\/!  \|VV|/  !
! m |/#| m ! m |/#| m !   |/#|   !
!  _/  \_  !  _/  \_  !  _/  \_  !
`;

const VITIUM_BROKEN = String.raw`
!) \)\/(/ (!( )\/\/( )!\)\)\/(/(/!
!\\<oooo>//!))<oooo>((! \<oooo>/ !
! }|VVVV|{ ! {|vVVv|} !  |V  V|  !
!m /* *#\ m!m /#* *\ m!  /*^^*\  !
! _/ /\ \_ ! _\ \/ /_ ! _/ /\ \_ !
`;

const COSTUMES: Record<BossId, readonly [Costume, Costume, Costume]> = {
  warden: [costume(250, 'o', WARDEN), costume(222, 'O', WARDEN), costume(209, 'O', WARDEN_BROKEN)],
  tithe: [costume(86, 'o', TITHE), costume(191, '$', TITHE), costume(220, '$', TITHE_RAGGED)],
  vitium: [
    costume(141, 'o', VITIUM_CROWNED),
    costume(207, 'O', VITIUM_WINGED),
    costume(203, '0', VITIUM_BROKEN),
  ],
};

const isBoss = (type: EnemyId): type is BossId => type in COSTUMES;

export const costumeOf = (type: EnemyId, phase: Phase): Costume | undefined =>
  isBoss(type) ? COSTUMES[type][phase - 1] : undefined;
