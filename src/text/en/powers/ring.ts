import type { PowerWords } from '../../power-words.ts';

export const ring: PowerWords<'ring'> = {
  name: 'Wear the Ring',
  how: 'Slip past anything to an empty square within two squares.',
  risk: () => 'The Ringbearer is revealed, and one wearing is spent.',
  deed: 'puts on the Ring',
  summary: 'The Ringbearer slips past anything.',
};
