import { LANGUAGES, loadLanguage } from '../../src/text/catalog.ts';

await Promise.all(LANGUAGES.map(loadLanguage));
