import { expect, test } from 'vitest';
import { armySquare, makeSquare } from '../../src/engine/index.ts';
import { mirrored } from '../../src/storage/armies.ts';
import { builtInArmies } from '../../src/storage/built-in-armies.ts';
import { makeSetup } from '../../src/storage/setup-file.ts';
import { button, downloaded, untilPhase, upload } from '../support/files.ts';
import { openMore, PHONE, useSite, view } from '../support/page.ts';

const site = useSite();

/** The army that a game began with. Evil's tiles stand still until the player moves one. */
async function evilArmy(page) {
  await page.locator('.prompt .button.primary').click();
  await untilPhase(page, 'play');
  const { evil } = await view(page);
  return Array.from({ length: 40 }, (_, index) => evil[makeSquare(armySquare('evil', index))]);
}

test('from the menu, an army is imported, mirrored, renamed, exported and played', async () => {
  const { army } = builtInArmies('evil')[3];
  const page = await site.open();
  await openMore(page);
  await button(page, 'Armies').click();
  await button(page, 'Import').click();
  await page
    .getByRole('textbox', { name: /paste/ })
    .fill(makeSetup(builtInArmies('good')[0].army).replace('rider', 'B'));
  await button(page, 'Add to my armies').click();
  expect(await page.getByRole('alert').innerText()).toMatch(
    /Row 4, column 4 .* 7 Strongholds, the army has 6/,
  );

  const sheet = Buffer.from(
    `\ufeffMy army\r\n${makeSetup(army).replaceAll(' ', '\t').toUpperCase()}`,
    'utf16le',
  );
  await upload(button(page, 'Choose a file'), { 'Hammer.txt': sheet });
  await page.getByText('Saved as “Hammer”.').waitFor();
  await button(page, 'Mirror').click();
  await button(page, 'Rename').click();
  await page.keyboard.type('<b>Āmurs/2');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: '<b>Āmurs/2', checked: true }).waitFor();
  expect(await downloaded(button(page, 'Export'))).toEqual({
    name: 'bĀmurs2.txt',
    text: makeSetup(mirrored(army)),
  });

  await button(page, 'Play with this army').click();
  await untilPhase(page, 'setup');
  expect(await evilArmy(page)).toEqual(mirrored(army));
});

test('in setup on a phone, an army is saved and deleted, a gated one refused, and a built-in one used', async () => {
  const page = await site.open('mode=ring&side=evil&seed=1', PHONE);
  await button(page, 'Armies').tap();
  await button(page, 'Save the army on the table').tap();
  await button(page, 'Save').tap();
  await page.getByRole('radio', { name: 'My army', checked: true }).waitFor();
  await button(page, 'Delete').tap();
  await button(page, 'Delete').tap();
  await page.getByRole('radio', { name: 'My army' }).waitFor({ state: 'detached' });

  await button(page, 'Import').tap();
  await page
    .getByRole('textbox', { name: /paste/ })
    .fill('10 9 8 8 7 7 7 6 6 6\n6 5 5 5 5 4 4 4 4 3\n3 3 3 3 2 2 2 2 2 2\n2 2 S B B B B B B F');
  await button(page, 'Add to my armies').tap();
  await page.getByText('may not stand on the gate g10').waitFor();
  expect(await button(page, 'Use this army').isDisabled()).toBe(true);

  await page.getByRole('radio', { name: 'The Black Gate' }).tap();
  await button(page, 'Use this army').tap();
  expect(await evilArmy(page)).toEqual(builtInArmies('evil')[2].army);
});
