import { catalog } from './catalog.ts';

export const armyPlans = catalog('armyPlans');

export type Plan = keyof typeof armyPlans.en;
