/** The dialogs that open over any screen. `Sheets.tsx` draws them. */
export type SheetName =
  | 'new-game'
  | 'more'
  | 'settings'
  | 'game-menu'
  | 'take-back'
  | 'chapters'
  | 'rules'
  | 'credits'
  | 'games'
  | 'results'
  | 'armies'
  | 'share'
  | 'online'
  | 'online-seat';

export interface SheetProps {
  onClose(): void;
}
