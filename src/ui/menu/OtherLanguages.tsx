import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, LANGUAGES } from '../../text/catalog.ts';
import { useLanguage, usePage } from '../hooks.ts';
import { Button } from '../kit/Button.tsx';

export function OtherLanguages(): ReactNode {
  const { settings } = usePage();
  const language = useLanguage();
  return LANGUAGES.filter((other) => other !== language).map((other) => (
    <Button key={other} look="quiet" lang={other} onClick={() => settings.change({ language: other })}>
      {LANGUAGE_NAMES[other]}
    </Button>
  ));
}
