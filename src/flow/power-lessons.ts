export { POWER_LESSONS, type Layout } from '../table/power-lessons.ts';
