import { plan } from '../phrasing.ts';

/** The built-in armies. */
export const armyPlans = {
  'helms-deep': plan("Helm's Deep", 'The Flag sits in a corner behind two walls, with guards between them.'),
  rohirrim: plan(
    'Ride of the Rohirrim',
    'All eight Riders scout at once, and the captains strike what they find.',
  ),
  fellowship: plan('The Fellowship', 'Gandalf and Aragorn clear one wing for Frodo, with Sam at his side.'),
  lorien: plan(
    'Bows of Lórien',
    'Six archers hold the front, and the Elves shoot from behind the Forbidden Zones.',
  ),
  feint: plan(
    "Aragorn's Feint",
    'Strongholds guard a corner with no Flag in it. The Flag stands open on the far wing.',
  ),
  'minas-tirith': plan(
    'Minas Tirith',
    'Both outer lanes are walled up, so the war is fought where your best stand.',
  ),
  'ring-goes-south': plan(
    'The Ring Goes South',
    'For the Hunt. Frodo and Sam follow the four strongest down the middle lane, with Éowyn ready for the Witch-king.',
  ),
  'cirith-ungol': plan(
    'Cirith Ungol',
    'For the Hunt. Frodo waits on one edge behind three who can face a Ringwraith, far from Gandalf and the Flag.',
  ),
  'barad-dur': plan(
    'Barad-dûr',
    'A deep corner fortress, with a Berserker and a Haradrim waiting for Soldiers.',
  ),
  'warg-hunt': plan('The Warg Hunt', 'Eight Wargs run out first to find Frodo before he can move.'),
  'black-gate': plan(
    'The Black Gate',
    'Both Ringwraiths stay on the gates of Mount Doom. The Ring shall not pass.',
  ),
  isengard: plan('Fist of Isengard', 'The Uruk-hai and both lords storm one wing. The other is walled up.'),
  'red-tide': plan(
    'The Red Tide',
    'Berserkers head every lane, and Haradrim shoot from behind the Forbidden Zones.',
  ),
  shelob: plan(
    "Shelob's Lair",
    'The Flag hides in the front row, where nobody looks. The back rows are a trap.',
  ),
  'black-riders': plan(
    'The Black Riders',
    'For the Hunt. A Nazgûl sweeps each lane, while Uruk-hai hold the gates.',
  ),
  'minas-morgul': plan(
    'Minas Morgul',
    'For the Hunt. Both Ringwraiths ride down the middle, and two rows of guards hold the gates.',
  ),
};
