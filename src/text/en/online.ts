import type { Side } from '../../engine/index.ts';
import { counted } from './grammar.ts';
import { names } from './names.ts';

const timeSpan = (seconds: number): string =>
  seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');

export const online = {
  playOnline: 'Play online',
  invite: 'Invite a friend',
  inviteNote: 'Send a link, or show a QR code',
  bigTable: 'The big table',
  bigTableNote: 'This screen shows the board to the room; two people play on their phones',
  haveCode: 'Have a code?',
  join: 'Join',
  yourGames: 'Your online games',
  against: (name: string): string => `against ${name}`,
  noServer: 'No game server answers at this address, so online play is not available now.',
  yourName: 'Your name',
  clock: 'Clock: minutes each + seconds added each turn',
  noClock: 'None',

  waiting: 'Waiting for players',
  sendLink: 'Send this link to your friend. The first to open it takes the other seat.',
  waitingForPlayers: 'The game begins when both seats are taken.',
  scanToJoin: 'Scan to join',
  scanToPlay: (side: Side): string => `Scan to play ${names.side[side]}`,
  orCode: (address: string): string => `Or open ${address}, choose “Play online” and type the code`,
  tableHowTo: 'Two players scan a code each. Their tiles stay secret on their phones; the battles show here.',
  sitHere: 'Play on this device',
  seated: 'is at the table',
  invitation: 'Invitation link',
  copy: 'Copy',
  copied: 'Copied',
  share: 'Share',
  onlyHere:
    'This address works only on this computer. To let phones in, start the game with “npm run party” or “--host 0.0.0.0”.',

  you: 'You',
  host: 'Host',
  guest: 'Guest',
  presence: { free: 'free seat', present: 'connected', away: 'away' },
  ready: 'ready',
  timeLeft: 'Time left',
  watching: 'You are watching. Hidden tiles stay hidden until the game ends.',
  armiesForming: 'The players are setting up their armies.',
  unreachable: 'The server cannot be reached. Trying again…',
  nothingLost: 'Your setup and your game are kept.',
  away: 'Your opponent is not connected.',
  claimIn: (time: string): string => `You can claim the game in ${time}.`,
  claim: 'Claim the win',
  freeSeatIn: (time: string): string => `You can offer their seat to someone else in ${time}.`,
  freeSeat: 'Offer their seat to someone else',
  claimRule: (seconds: number): string =>
    `When a player has been away for ${timeSpan(seconds)} of play, the other may claim the game.`,
  rematchOffered: 'Your opponent wants a rematch, with the sides swapped.',
  rematchPending: 'Rematch offered…',
  acceptRematch: 'Accept the rematch',
  newTable: 'Next two players',
  call: { draw: 'Pick a hand', setup: 'Set up your army', play: 'Your turn' },

  seatAndLinks: 'Name, seat and links',
  spectators: 'Spectator link',
  spectatorsNote: 'It shows only what both players know. Open it on a large screen for the room.',
  moveSeat: 'Move to another device',
  moveNote: (minutes: number): string =>
    `It works once, within ${counted(minutes, 'minute')}. This browser then only watches.`,

  notice: {
    'seat-moved': 'Your seat has moved to another browser. This one now only watches.',
    'seats-taken': 'The seat is taken, so you are watching.',
    'rematch-declined': 'The rematch was declined.',
  },
  problem: {
    malformed: 'The server could not read that message.',
    'too-large': 'That message is too large for the server.',
    'too-fast': 'Too many messages at once. Wait a moment.',
    'too-many-games': 'Too many games have been started from this address. Try again in a few minutes.',
    'too-many-guesses': 'Too many wrong codes. Try again in a minute.',
    'too-many-connections': 'Too many connections are open from this address. Close some tabs, and reload.',
    outdated: 'The server runs another version of the game. Close its other tabs, and reload.',
    'no-such-game': 'There is no such game. The link may be cut short, or the game was idle for too long.',
    'bad-code': 'That code is wrong, used or out of date.',
    'not-seated': 'You have no seat in this game.',
    'not-now': 'That cannot be done at this point of the game.',
    'too-early': 'Your opponent has not been away for long enough.',
    'offered-already': 'You can offer a draw again after the next action.',
    'too-long': 'This game has reached its greatest length. Agree a draw, or resign.',
    unavailable: 'The server cannot store games just now. Trying again…',
    damaged: 'This game is damaged on the server, and cannot go on unless its host restores a backup.',
    cancelled: 'This game was cancelled.',
  },
};
