import { expect, test } from 'vitest';
import { typedRequestOf } from '../../src/flow/online.ts';

test.each([
  ['abc 234', { type: 'code', code: 'abc 234' }],
  ['https://example.org/play/?game=0a1b', { type: 'join', game: '0a1b', name: 'Bo' }],
  ['Up for a game? 192.168.1.2:8080/?game=0a1b&side=evil.', { type: 'join', game: '0a1b', side: 'evil' }],
  ['(http://example.org/?lang=lv&watch=77ff)', { type: 'watch', watch: '77ff' }],
  ['http://example.org/?code=ABC234DEF567', { type: 'code', code: 'ABC234DEF567' }],
  ['http://example.org/?table=1', { type: 'code' }],
])('%s, typed as a code', (typed, request) => expect(typedRequestOf(typed, 'Bo')).toMatchObject(request));
