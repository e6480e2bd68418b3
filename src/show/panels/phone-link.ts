import { isLoopback } from '../../ui/online/links.ts';

/** This page's address as a phone must write it, or `null` if only this machine can reach it. */
export const phoneLink = (serverAddress: string | null): string | null =>
  isLoopback() ? serverAddress : location.origin + location.pathname;
