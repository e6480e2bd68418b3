import type { PowerWords } from '../../power-words.ts';

export const ring: PowerWords<'ring'> = {
  name: 'Uzvilkt Gredzenu',
  how: 'Aizslīdi uz tukšu lauciņu divu lauciņu attālumā, garām jebkam.',
  risk: () => 'Gredzena nesējs tiek atklāts, un viena uzvilkšanas reize ir iztērēta.',
  deed: 'uzvelk Gredzenu',
  summary: 'Gredzena nesējs aizslīd garām jebkam.',
};
