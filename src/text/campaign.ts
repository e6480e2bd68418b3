import { catalog } from './catalog.ts';

export const campaignWords = catalog('campaign');
